package org.questrpg.benchmarks.engine;

import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.questrpg.content.Catalogs;
import org.questrpg.core.Action;
import org.questrpg.core.Bot;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestGame;

/** The two things that a search does most: take a step, and fork. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(2)
public class EngineBenchmark {
    private static final int STEPS_BEFORE_A_FORK = 100;

    @Param({"quest", "board"})
    String game = "";

    private Table<?, ?> table = quest();

    /** Plays into a fight, where a state is at its largest. */
    @Setup
    public void start() {
        table = game.equals("quest") ? quest() : board();
        while (table.match.step() < STEPS_BEFORE_A_FORK || !table.match.inFight()) {
            table.step();
        }
    }

    /** The greedy bot's choice and all that follows from it, over whole games and their starts. */
    @Benchmark
    public Object step() {
        return table.step();
    }

    /** A copy of a match in mid-fight, on new dice. */
    @Benchmark
    public Object fork() {
        return table.match.fork(Dice.seeded(table.seed++));
    }

    private static Table<?, ?> quest() {
        QuestGame quest = new QuestGame(Catalogs.quest());
        return new Table<>(quest, quest.defaultParty());
    }

    private static Table<?, ?> board() {
        return new Table<>(new BoardGame(Catalogs.board()), BoardSetup.of("Ann", "Bo"));
    }

    private static final class Table<A extends Action, V> {
        private final Function<Dice, Match<A, V>> starter;
        private final Bot<A, V> bot;
        private Match<A, V> match;
        private long seed;

        <S> Table(Game<S, A, V> game, S setup) {
            starter = game.starter(setup);
            bot = game.bot("greedy");
            match = starter.apply(Dice.seeded(seed++));
        }

        Match<A, V> step() {
            if (match.outcome().isPresent()) {
                match = starter.apply(Dice.seeded(seed++));
            }
            match.apply(bot.choose(match.turn()));
            return match;
        }
    }
}
