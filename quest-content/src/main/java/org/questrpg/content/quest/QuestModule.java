package org.questrpg.content.quest;

import java.util.List;
import java.util.Map;
import org.questrpg.content.GameModule;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Field;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Presentation;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestCatalog;
import org.questrpg.core.grid.QuestEvent;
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

    @Override
    public Presentation<QuestAction, QuestView> present(Match<QuestAction, QuestView> match) {
        return new QuestPresentation(match);
    }

    @Override
    public List<Class<? extends Event>> events() {
        return List.of(QuestEvent.class);
    }

    @Override
    public String pitch() {
        return QuestIntroduction.PITCH;
    }

    @Override
    public Guide guide(Game<?, QuestAction, QuestView> game) {
        return QuestIntroduction.GUIDE.withAbilities(catalog(game).classes().stream()
                .anyMatch(heroClass -> !heroClass.abilities().isEmpty()));
    }

    @Override
    public List<Field> fields(Game<QuestSetup, QuestAction, QuestView> game) {
        return QuestIntroduction.fields((QuestGame) game);
    }

    @Override
    public Map<String, Object> releasedChoices(Game<QuestSetup, QuestAction, QuestView> game) {
        return Json.fields(ReleasedChoices.of((QuestGame) game));
    }

    @Override
    public List<String> banner() {
        return QuestIntroduction.BANNER;
    }

    @Override
    public List<Picture> cover() {
        return QuestIntroduction.COVER;
    }
}
