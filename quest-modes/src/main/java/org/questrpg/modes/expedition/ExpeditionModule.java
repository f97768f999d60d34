package org.questrpg.modes.expedition;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.GameModule;
import org.questrpg.content.scene.Field;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Presentation;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.Match;

/** The module of Expedition. */
public final class ExpeditionModule
        extends GameModule<ExpeditionCatalog, ExpeditionSetup, ExpeditionAction, ExpeditionView> {
    /** The one instance, so that the built-in catalog is read once. */
    public static final ExpeditionModule INSTANCE = new ExpeditionModule();

    private ExpeditionModule() {
        super(ExpeditionGame.ID, "Expedition", ExpeditionCatalog.class, ExpeditionSetup.class);
    }

    @Override
    public ExpeditionGame game(ExpeditionCatalog catalog) {
        return new ExpeditionGame(catalog);
    }

    @Override
    public Presentation<ExpeditionAction, ExpeditionView> present(Match<ExpeditionAction, ExpeditionView> match) {
        return new ExpeditionPresentation(match);
    }

    @Override
    public List<Class<? extends Event>> events() {
        return List.of(ExpeditionEvent.class);
    }

    @Override
    public String pitch() {
        return Introduction.PITCH;
    }

    @Override
    public Guide guide(Game<?, ExpeditionAction, ExpeditionView> game) {
        return Introduction.GUIDE;
    }

    @Override
    public List<Field> fields(Game<ExpeditionSetup, ExpeditionAction, ExpeditionView> game) {
        return Introduction.fields(((ExpeditionGame) game).content);
    }

    @Override
    public List<String> banner() {
        return Introduction.BANNER;
    }

    @Override
    public List<Picture> cover() {
        return Introduction.COVER;
    }

    @Override
    public List<String> art() {
        return List.of("expedition.svg");
    }

    @Override
    public List<String> styles() {
        return List.of("expedition.css");
    }

    /** The dice draw the party. */
    @Override
    public Optional<ExpeditionSetup> daily(ExpeditionSetup chosen) {
        return Optional.of(ExpeditionSetup.of(chosen.tier()));
    }

    @Override
    public boolean isSuggested() {
        return true;
    }
}
