package org.questrpg.terminal.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.GameModule;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.dice.Dice;
import org.questrpg.terminal.program.SetupFlags;
import picocli.CommandLine;

/** A game whose command is under test, and what the contracts that both commands keep need to know of it. */
public abstract class CommandContract {
    @TempDir
    protected Path folder;

    /** The game. */
    protected abstract GameModule<?, ?, ?, ?> module();

    /** Flags for a short game that people play, without a seed. */
    protected abstract String cast();

    /** The bare command. */
    protected final Cli command() {
        return Cli.of(module(), folder.resolve("data"));
    }

    /** The command with a game that is ready to play. */
    protected final Cli game() {
        return command().flags(cast() + " --seed 42");
    }

    /** The actions with which the greedy bot finishes {@link #game()}. */
    protected final List<String> wholeGame() {
        return playedByGreedy(module());
    }

    private <S, A extends Action, V> List<String> playedByGreedy(GameModule<?, S, A, V> module) {
        SetupFlags flags = new SetupFlags();
        new CommandLine(flags.mixin(module)).parseArgs(cast().split(" "));
        Game<S, A, V> game = module.game();
        Match<A, V> match = game.start(flags.form(module, game).lineup().setup(), Dice.seeded(42));
        while (match.outcome().isEmpty()) {
            match.apply(game.bot("greedy").choose(match.turn()));
        }
        return match.history().actions();
    }

    /** The first actions of {@link #wholeGame()}, up to the first one that starts with these letters. */
    protected final List<String> upTo(String verb) {
        List<String> all = wholeGame();
        List<String> before =
                all.stream().takeWhile(action -> !action.startsWith(verb)).toList();
        assertThat(before).as("the game has a %s", verb).hasSizeLessThan(all.size());
        return before;
    }

    /** Some lines and then some more. */
    protected static List<String> then(List<String> first, String... more) {
        return Stream.concat(first.stream(), Stream.of(more)).toList();
    }

    /** Writes a script. */
    protected final Path script(List<String> lines) throws IOException {
        return Files.write(folder.resolve("game.txt"), lines);
    }
}
