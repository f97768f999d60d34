package org.questrpg.content.quest;

import org.questrpg.content.GameModule;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestCatalog;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;

/** The module of The Quest. */
public final class QuestModule extends GameModule<QuestCatalog, QuestSetup, QuestAction, QuestView> {
    /** The one instance, so that the built-in catalog is read once. */
    public static final QuestModule INSTANCE = new QuestModule();

    private QuestModule() {
        super("quest", "The Quest", QuestCatalog.class, QuestSetup.class);
    }

    @Override
    public QuestGame game(QuestCatalog catalog) {
        return new QuestGame(catalog);
    }
}
