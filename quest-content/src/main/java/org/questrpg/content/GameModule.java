package org.questrpg.content;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.internal.catalog.CatalogType;
import org.questrpg.content.internal.json.GsonTree;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.JsonTree;
import org.questrpg.content.scene.Field;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Presentation;
import org.questrpg.core.Action;
import org.questrpg.core.CatalogGame;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Match;
import org.questrpg.core.text.Names;

/**
 * All that catalog files, saves and frontends need to know of a game. It is thread-safe, and reads nothing until asked.
 *
 * <pre>{@code
 * public final class ArenaModule extends GameModule<Roster, Setup, Move, View> {
 *     public ArenaModule() {
 *         super("arena", "The Arena", Roster.class, Setup.class);
 *     }
 *
 *     public Arena game(Roster catalog) {
 *         return new Arena(catalog);
 *     }
 * }
 * }</pre>
 *
 * <p>The built-in catalog is the resource {@code ID.json} in the package of the subclass. An optional {@code
 * ID.properties} beside it describes keys for the schema, by {@code RECORD.KEY} or a bare {@code KEY}. A named Java
 * module {@code opens} that package, and those of its records.
 *
 * @param <C> the game's catalog
 * @param <S> the game's setup, which is a record
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public abstract class GameModule<C extends Record, S, A extends Action, V> {
    private final CatalogType<C> catalogType;
    private final CatalogFormat<C> catalogs;
    private final Class<S> setupType;

    /**
     * Describes a game.
     *
     * @param id the same as its {@link Game#id()}: lower-case letters, digits and hyphens
     * @param title its name, for people
     */
    protected GameModule(String id, String title, Class<C> catalogType, Class<S> setupType) {
        Names.idProblem(id).ifPresent(problem -> {
            throw new IllegalArgumentException("the game's id: " + problem);
        });
        if (!setupType.isRecord()) {
            throw new IllegalArgumentException("a setup must be a record, and " + setupType.getName() + " is not");
        }
        this.catalogType = new CatalogType<>(id, title, catalogType, getClass());
        this.catalogs = new CatalogFormat<>(this.catalogType);
        this.setupType = setupType;
    }

    /** The game on a catalog. */
    public abstract CatalogGame<C, S, A, V> game(C catalog);

    /** The game on the built-in catalog. */
    public final Game<S, A, V> game() {
        return game(catalogs.builtIn());
    }

    /** The words and pictures of a match. By default, its legal actions and its events as they are. */
    public Presentation<A, V> present(Match<A, V> match) {
        return new BarePresentation<>(match);
    }

    /**
     * The game's own events: records, or sealed interfaces of them. A script needs them to tell an event that did not
     * happen from a mistyped one. Those of combat, trade and levels are always known. By default, the events that are
     * nested in the game's class.
     */
    public List<Class<? extends Event>> events() {
        return Arrays.stream(game().getClass().getNestMembers())
                .filter(Event.class::isAssignableFrom)
                .<Class<? extends Event>>map(type -> type.asSubclass(Event.class))
                .toList();
    }

    /** One sentence on what the game is. By default, none. */
    public String pitch() {
        return "";
    }

    /** How a game is played. By default, the pitch and the game's verbs. */
    public Guide guide(Game<?, A, V> game) {
        return new Guide(
                List.of(pitch()),
                game.verbs().stream().map(verb -> new Guide.Usage(verb, "")).toList());
    }

    /** What is chosen before a game. By default nothing, so every component of the setup must be one to leave out. */
    public List<Field> fields(Game<S, A, V> game) {
        return List.of();
    }

    /** The title in block letters, up to 8 lines of 76 columns, for a terminal. By default it is the plain title. */
    public List<String> banner() {
        return List.of(title());
    }

    /** A few drawings that stand for the game on a start page. By default, none. */
    public List<Picture> cover() {
        return List.of();
    }

    /** Whether a newcomer should try this game first, where a command holds several. By default, not. */
    public boolean isSuggested() {
        return false;
    }

    /** The names of SVG files beside the subclass, whose symbols a page adds to its drawings. By default, none. */
    public List<String> art() {
        return List.of();
    }

    /** The names of CSS files beside the subclass, which a page adds to its own. By default, none. */
    public List<String> styles() {
        return List.of();
    }

    /** The {@code choices} that a server told of this game before it had {@link #fields}. A new game has none. */
    public Map<String, Object> releasedChoices(Game<S, A, V> game) {
        return Map.of();
    }

    /**
     * Reads the {@link #art} and the {@link #styles}, by name.
     *
     * @throws IOException if one is missing, or its name is not a plain one with the right ending
     */
    public final Map<String, byte[]> pageFiles() throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (String name : art()) {
            files.put(name, pageFile(name, "svg"));
        }
        for (String name : styles()) {
            files.put(name, pageFile(name, "css"));
        }
        return files;
    }

    private byte[] pageFile(String name, String ending) throws IOException {
        String place = title() + " lists " + Names.quote(name);
        if (!name.matches("[\\w-]+\\." + ending)) {
            throw new IOException(place + ", which is not a name such as " + id() + "." + ending + ".");
        }
        try (InputStream in = getClass().getResourceAsStream(name)) {
            if (in == null) {
                throw new IOException(place + ", which is not a resource in the package "
                        + getClass().getPackageName() + ".");
            }
            return in.readAllBytes();
        }
    }

    /**
     * A setup as it is for today's run, in which the date's seed decides all that is not a matter of difficulty. A game that
     * has such a run takes an empty party to mean one that the dice draw. By default it has none.
     */
    public Optional<S> daily(S chosen) {
        return Optional.empty();
    }

    /** The word for the game in files and on the command line. */
    public final String id() {
        return catalogType.game();
    }

    /** The game's name. */
    public final String title() {
        return catalogType.title();
    }

    /** The record of what is chosen before play. */
    public final Class<S> setupType() {
        return setupType;
    }

    /** The game's catalog files. */
    public final CatalogFormat<C> catalogs() {
        return catalogs;
    }

    /**
     * The game on a stack of catalog files, or with none on the built-in catalog.
     *
     * @throws CatalogException with every problem in them
     */
    public final Game<S, A, V> load(List<Path> files) throws CatalogException {
        return game(catalogs.read(files));
    }

    /**
     * The catalog that a game was made with.
     *
     * @throws IllegalArgumentException if it is not this module's game
     */
    public final C catalog(Game<?, A, V> game) {
        if (game instanceof CatalogGame<?, ?, A, V> ours && game.id().equals(id())) {
            return catalogType.record().cast(ours.catalog());
        }
        throw new IllegalArgumentException("the game \"" + game.id() + "\" is not that of the module \"" + id() + "\"");
    }

    /** Whether a game's catalog equals the built-in one. */
    public final boolean isBuiltIn(Game<?, A, V> game) {
        return catalog(game).equals(catalogs.builtIn());
    }

    /** The setup that a match of this game was started with. */
    public final S setup(Match<?, ?> match) {
        return setupType.cast(match.setup());
    }

    /** A game's whole catalog as a file would hold it, for {@link Json} to write. */
    public final Map<String, Object> catalogJson(Game<?, A, V> game) {
        return catalogType.toTree(catalog(game));
    }

    /**
     * The game on a catalog that {@link #catalogJson} gave.
     *
     * @param path where the catalog is in its file, to start each problem's path
     * @throws InvalidDataException with every problem in it
     */
    public final Game<S, A, V> readGame(JsonTree catalog, String path) {
        return game(catalogType.fromTree(((GsonTree) catalog).object(), path));
    }

    /**
     * Reads a setup. Starting a match checks it further.
     *
     * @throws InvalidDataException with every problem in it
     */
    public final S readSetup(JsonTree setup, String path) {
        return setup.as(setupType, path);
    }
}
