package org.questrpg.terminal.line;

import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.questrpg.content.GameModule;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.JsonTree;
import org.questrpg.content.play.Lineup;
import org.questrpg.content.play.SetupForm;
import org.questrpg.content.play.Words;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.core.text.Names;
import org.questrpg.terminal.Launch;

/**
 * The lines before a script's first command that say which game it is for, so that it stands alone. Each is optional,
 * and a flag overrules it.
 *
 * <pre>
 * game quest
 * seed 42
 * setup {"heroes":[{"id":"bram","level":1,"items":[]}],"goalLevel":3}
 * </pre>
 */
public final class Header {
    static final String TOO_LATE = "A header line comes before the first command, in a file given to --script.";

    private static final String GAME = "game";
    private static final String SEED = "seed";
    private static final String SETUP = "setup";
    private static final String CATALOG = "catalog";

    private final Map<String, Line> lines;

    private Header(Map<String, Line> lines) {
        this.lines = lines;
    }

    /** The header of a script that plays a match again. It seats no bot, so the script gives every seat's actions. */
    public static <A extends Action, V> List<String> lines(GameModule<?, ?, A, V> kind, Match<A, V> match) {
        List<String> header = new ArrayList<>();
        header.add(GAME + " " + kind.id());
        header.add(SEED + " " + Launch.seedOf(match));
        header.add(SETUP + " " + Json.write(match.setup()));
        if (!kind.isBuiltIn(match.game())) {
            header.add(CATALOG + " " + Json.write(kind.catalogJson(match.game())));
        }
        return header;
    }

    static boolean holds(Line line) {
        Words words = line.words();
        return List.of(GAME, SEED, SETUP, CATALOG).contains(words.first())
                && !words.rest().isEmpty();
    }

    /** Takes the header, if there is one, from the start of the input. */
    static Header read(Input input) {
        Map<String, Line> lines = new HashMap<>();
        Optional<Line> next = input.nextCommand();
        for (; next.isPresent() && holds(next.get()); next = input.nextCommand()) {
            Line line = next.get();
            if (lines.put(line.words().first(), line) != null) {
                throw line.stop("The header has a " + line.words().first() + " line already. Keep one of them.");
            }
        }
        next.ifPresent(input::pushBack);
        return new Header(lines);
    }

    /** Starts the game that the flags and this header describe together. */
    <S, A extends Action, V> Session<A, V> start(Launch<S, A, V> flags, boolean hasCatalogFlag) {
        GameModule<?, S, A, V> kind = flags.program().module();
        refuseOtherGames(kind.id());
        if (flags.loaded().isPresent()) {
            for (String word : List.of(SEED, SETUP, CATALOG)) {
                read(word, text -> {
                    throw new IllegalArgumentException(
                            "A saved game has its own " + word + ". Remove this line, or --load.");
                });
            }
            return flags.loaded().get();
        }
        Optional<Game<S, A, V>> own = hasCatalogFlag
                ? Optional.empty()
                : read(CATALOG, json -> kind.readGame(object(CATALOG, json), CATALOG));
        Game<S, A, V> game = own.orElse(flags.game());
        Launch<S, A, V> launch = flags.with(game, flags.seed().or(() -> read(SEED, Header::seed)));
        SetupForm<S, A, V> options = launch.form();
        // The flags of the game that a script was made from may name bots, whose actions the script holds too.
        Optional<Session<A, V>> scripted = read(SETUP, json -> {
            S setup = options.adjust(kind.readSetup(object(SETUP, json), SETUP));
            boolean overruled = options.namesCast() && !options.lineup().setup().equals(setup);
            return overruled ? launch.startAsFlagged() : launch.start(Lineup.of(setup));
        });
        return scripted.orElseGet(launch::startAsFlagged);
    }

    private <T> Optional<T> read(String word, Function<String, T> reader) {
        Line line = lines.get(word);
        if (line == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(reader.apply(line.words().rest()));
        } catch (IllegalArgumentException e) {
            throw line.stop(String.valueOf(e.getMessage()));
        }
    }

    private void refuseOtherGames(String id) {
        Line line = lines.get(GAME);
        String name = line == null ? id : line.words().rest();
        if (line != null && !name.equalsIgnoreCase(id)) {
            throw line.stop("This script is for " + Names.quote(name) + ", and this command is " + Names.quote(id)
                            + ".")
                    .meantFor(name);
        }
    }

    private static long seed(String word) {
        Long seed = Longs.tryParse(word);
        if (seed == null) {
            throw new IllegalArgumentException(
                    "A seed is a whole number that fits in 64 bits, not " + Names.quote(word) + ".");
        }
        return seed;
    }

    private static JsonTree object(String word, String json) {
        if (!json.startsWith("{")) {
            throw new IllegalArgumentException(
                    "A " + word
                            + " line holds one JSON object, as \"replay --to-script\" writes it. Or leave the line out and use flags.");
        }
        return JsonTree.parse(json);
    }
}
