package org.questrpg.web.room;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.GameModule;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** The games that a server offers. */
public final class Modes {
    /** By id, the default first. */
    private final Map<String, Mode<?, ?, ?>> modes = new LinkedHashMap<>();

    private final Mode<?, ?, ?> usual;
    /** A room that was stored before there were modes is of its command's first game, whatever the default is now. */
    private final String original;

    private final boolean picked;

    /** Offers these modules. The default is the one of this game, and the others have their built-in catalogs. */
    public Modes(List<? extends GameModule<?, ?, ?, ?>> modules, Game<?, ?, ?> game, boolean picked)
            throws IOException {
        this.picked = picked;
        original = modules.get(0).id();
        GameModule<?, ?, ?, ?> own = modules.stream()
                .filter(module -> module.id().equals(game.id()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no module has the game \"" + game.id() + "\""));
        usual = pair(own, game);
        modes.put(game.id(), usual);
        for (GameModule<?, ?, ?, ?> module : modules) {
            if (!modes.containsKey(module.id())) {
                modes.put(module.id(), pair(module, module.load(List.of())));
            }
        }
    }

    @SuppressWarnings("unchecked") // A module and a game with one id have the same types.
    private static <S, A extends Action, V> Mode<S, A, V> pair(GameModule<?, S, A, V> module, Game<?, ?, ?> game) {
        return new Mode<>(module, (Game<S, A, V>) game);
    }

    /** What can be chosen before a game, in a map that may be changed. */
    public Map<String, Object> description() {
        Map<String, Object> description = new LinkedHashMap<>(usual.releasedDescription());
        description.put("modes", modes.values().stream().map(Mode::description).toList());
        description.put("picked", picked);
        return description;
    }

    /** The modules' own art and styles, by their paths. */
    public Map<String, byte[]> files() throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (Mode<?, ?, ?> mode : modes.values()) {
            mode.module().pageFiles().forEach((name, bytes) -> files.put(mode.url(name), bytes));
        }
        return files;
    }

    /** The mode that a client asks for, or else the default. */
    Mode<?, ?, ?> named(Optional<String> id) {
        Mode<?, ?, ?> mode = id.isEmpty() ? usual : modes.get(id.get());
        if (mode == null) {
            throw new Refused(Code.BAD_REQUEST, "mode: " + Spelling.unknown("mode", id.orElseThrow(), modes.keySet()));
        }
        return mode;
    }

    Mode<?, ?, ?> of(Roster roster) {
        String id = roster.mode().orElse(original);
        Refused.unless(offers(id), Code.ROOM_BROKEN, "This server no longer has the game " + Names.quote(id) + ".");
        return named(Optional.of(id));
    }

    boolean offers(String id) {
        return modes.containsKey(id);
    }
}
