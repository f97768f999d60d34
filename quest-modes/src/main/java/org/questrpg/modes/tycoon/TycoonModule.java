package org.questrpg.modes.tycoon;

import java.util.List;
import org.questrpg.content.GameModule;
import org.questrpg.content.scene.Field;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Presentation;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardEvent;

/** The module of Tycoon. */
public final class TycoonModule extends GameModule<TycoonCatalog, TycoonSetup, TycoonAction, TycoonView> {
    /** The one instance, so that the built-in catalog is read once. */
    public static final TycoonModule INSTANCE = new TycoonModule();

    private TycoonModule() {
        super("tycoon", "Tycoon", TycoonCatalog.class, TycoonSetup.class);
    }

    @Override
    public TycoonGame game(TycoonCatalog catalog) {
        return new TycoonGame(catalog);
    }

    @Override
    public Presentation<TycoonAction, TycoonView> present(Match<TycoonAction, TycoonView> match) {
        return new TycoonPresentation(match);
    }

    @Override
    public List<Class<? extends Event>> events() {
        return List.of(TycoonEvent.class, BoardEvent.class);
    }

    @Override
    public String pitch() {
        return TycoonIntroduction.PITCH;
    }

    @Override
    public Guide guide(Game<?, TycoonAction, TycoonView> game) {
        return TycoonIntroduction.guide(catalog(game).rules());
    }

    @Override
    public List<Field> fields(Game<TycoonSetup, TycoonAction, TycoonView> game) {
        return TycoonIntroduction.FIELDS;
    }

    @Override
    public List<String> banner() {
        return TycoonIntroduction.BANNER;
    }

    @Override
    public List<Picture> cover() {
        return TycoonIntroduction.COVER;
    }

    @Override
    public boolean isSuggested() {
        return true;
    }

    @Override
    public List<String> art() {
        return List.of("tycoon.svg");
    }

    @Override
    public List<String> styles() {
        return List.of("tycoon.css");
    }
}
