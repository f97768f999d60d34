package org.questrpg.content.script;

import com.google.common.collect.Lists;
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
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.ScriptedDice;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/**
 * The lines before a script's first command that say which game it is for, so that it stands alone. Each is optional.
 * The {@code dice} lines among them are in force as the game is laid out. A line at fault is a {@link ScriptException}.
 *
 * <pre>
 * game quest
 * seed 42
 * setup {"heroes":[{"id":"bram"}],"goalLevel":3}
 * </pre>
 */
public final class Header {
    /** Why a header line is refused after a command. */
    public static final String TOO_LATE = "A header line comes before the first command, in a file given to --script.";

    private static final String GAME = "game";
    private static final String SEED = "seed";
    private static final String SETUP = "setup";
    private static final String CATALOG = "catalog";
    static final List<String> WORDS = List.of(GAME, SEED, SETUP, CATALOG);

    private final Map<String, ScriptLine> lines = new HashMap<>();
    private final List<ScriptLine> diceLines = new ArrayList<>();

    private Header() {}

    /** The header of a script that plays a match again. It seats no bot, so the script gives every seat's actions. */
    public static <A extends Action, V> List<String> lines(GameModule<?, ?, A, V> module, Match<A, V> match) {
        List<String> header = new ArrayList<>();
        header.add(GAME + " " + module.id());
        header.add(SEED + " " + match.seed().orElseThrow());
        header.add(SETUP + " " + Json.write(match.setup()));
        if (!module.isBuiltIn(match.game())) {
            header.add(CATALOG + " " + Json.write(module.catalogJson(match.game())));
        }
        return header;
    }

    /** Takes the header, which may be empty, from the start of a script. */
    public static Header read(ScriptReader reader) {
        Header header = new Header();
        Optional<ScriptLine> next = reader.nextCommand();
        while (next.isPresent() && header.takes(next.get())) {
            next = reader.nextCommand();
        }
        next.ifPresent(reader::pushBack);
        return header;
    }

    private boolean takes(ScriptLine line) {
        if (line.kind() == ScriptLine.Kind.DICE) {
            return diceLines.add(line);
        } else if (line.kind() != ScriptLine.Kind.HEADER) {
            return false;
        } else if (lines.put(line.words().first(), line) != null) {
            throw line.stop("The header has a " + line.words().first() + " line already. Keep one of them.");
        }
        return true;
    }

    /** The one of these modules that the script is for: the first, unless it names another. */
    public GameModule<?, ?, ?, ?> module(List<? extends GameModule<?, ?, ?, ?>> modules) {
        ScriptLine line = lines.get(GAME);
        if (line == null) {
            return modules.get(0);
        }
        String name = line.words().rest();
        for (GameModule<?, ?, ?, ?> module : modules) {
            if (module.id().equalsIgnoreCase(name)) {
                return module;
            }
        }
        throw new ScriptException(
                line.place(),
                "This script is for " + Names.quote(name) + ", and this command is "
                        + Names.quote(modules.get(0).id()) + "."
                        + Spelling.didYouMean(name, Lists.transform(modules, GameModule::id)),
                name);
    }

    /** The game on the header's own catalog, if it has one. */
    public <S, A extends Action, V> Optional<Game<S, A, V>> game(GameModule<?, S, A, V> module) {
        return value(CATALOG, json -> module.readGame(object(CATALOG, json), CATALOG));
    }

    /** The header's seed, if it has one. */
    public Optional<Long> seed() {
        return value(
                SEED,
                word -> Optional.ofNullable(Longs.tryParse(word))
                        .orElseThrow(() -> new IllegalArgumentException(
                                "A seed is a whole number that fits in 64 bits, not " + Names.quote(word) + ".")));
    }

    /**
     * Starts the script's game.
     *
     * @param form answers that overrule the header's setup: each setting by itself, and a party or players as a whole
     */
    public <S, A extends Action, V> Script<A, V> start(
            GameModule<?, S, A, V> module, Game<S, A, V> game, SetupForm<S, A, V> form, long seed) {
        Dice dice = diceLines.isEmpty() ? Dice.seeded(seed) : Dice.scripted(seed);
        DiceLines fixed = new DiceLines();
        diceLines.forEach(line -> fixed.add(line, () -> (ScriptedDice) dice));
        Function<Lineup<S>, Session<A, V>> starter =
                lineup -> new Session<>(fixed.draw(() -> game.start(lineup.setup(), dice)), lineup.bots());
        // The flags of the game that a script was made from may name bots, whose actions the script holds too.
        Optional<Session<A, V>> own = value(SETUP, json -> {
            S setup = form.adjust(module.readSetup(object(SETUP, json), SETUP));
            boolean overruled = form.namesCast() && !form.lineup().setup().equals(setup);
            return starter.apply(overruled ? form.lineup() : Lineup.of(setup));
        });
        return new Script<>(module, own.orElseGet(() -> starter.apply(form.lineup())), fixed);
    }

    /** Has the script go on with a saved game, of which the header may say nothing but which game it is. */
    public <A extends Action, V> Script<A, V> resume(GameModule<?, ?, A, V> module, Session<A, V> saved) {
        for (String word : List.of(SEED, SETUP, CATALOG)) {
            ScriptLine line = lines.get(word);
            if (line != null) {
                throw line.stop("A saved game has its own " + word + ". Remove this line, or --load.");
            }
        }
        Script<A, V> script = new Script<>(module, saved);
        diceLines.forEach(script::fix);
        return script;
    }

    private <T> Optional<T> value(String word, Function<String, T> reader) {
        ScriptLine line = lines.get(word);
        if (line == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(reader.apply(line.words().rest()));
        } catch (IllegalArgumentException e) {
            throw line.stop(String.valueOf(e.getMessage()));
        }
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
