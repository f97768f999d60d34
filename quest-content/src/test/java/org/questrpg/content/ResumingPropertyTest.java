package org.questrpg.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.content.store.SampleGames.assertSameGame;
import static org.questrpg.content.store.SampleGames.board;
import static org.questrpg.content.store.SampleGames.play;
import static org.questrpg.content.store.SampleGames.quest;

import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Action;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.bot.Session;

/** Saves and loads at random points of random games, and compares each with the game that was never interrupted. */
class ResumingPropertyTest {
    /** A party that moves at random may never win. */
    private static final int LONGEST_GAME = 6000;

    @Property(tries = 25, seed = "1")
    void theQuestEndsAsTheUnbrokenGameDoes(
            @ForAll long seed, @ForAll("bot") String bot, @ForAll("stretches") List<Integer> stretches)
            throws SaveException {
        check(Saves.quest(), () -> quest(seed, bot), stretches);
    }

    @Property(tries = 40, seed = "2")
    void theBoardGameEndsAsTheUnbrokenGameDoes(
            @ForAll long seed, @ForAll("table") List<String> bots, @ForAll("stretches") List<Integer> stretches)
            throws SaveException {
        check(Saves.board(), () -> board(seed, bots.toArray(String[]::new)), stretches);
    }

    @Test
    void theSearchBotGoesOnAsItWouldHave() throws SaveException {
        Session<BoardAction, BoardView> saved = play(board(4, "search", "greedy"), 20);
        Session<BoardAction, BoardView> resumed =
                Saves.board().fromJson(Saves.board().toJson(saved));

        assertSameGame(play(resumed, 20), play(saved, 20));
    }

    private static <A extends Action, V> void check(
            Saves<A, V> saves, Supplier<Session<A, V>> newGame, List<Integer> stretches) throws SaveException {
        Session<A, V> broken = newGame.get();
        for (int stretch : stretches) {
            broken = saves.fromJson(saves.toJson(play(broken, stretch)));
        }
        play(broken, LONGEST_GAME - broken.match().step());
        Session<A, V> unbroken = play(newGame.get(), LONGEST_GAME);

        assertThat(broken.match().hash()).isEqualTo(unbroken.match().hash());
        assertSameGame(broken, unbroken);
    }

    @Provide
    Arbitrary<String> bot() {
        return Arbitraries.of("greedy", "random");
    }

    @Provide
    Arbitrary<List<String>> table() {
        return bot().list().ofMinSize(2).ofMaxSize(4);
    }

    @Provide
    Arbitrary<List<Integer>> stretches() {
        return Arbitraries.integers().between(0, 500).list().ofMinSize(3).ofMaxSize(8);
    }
}
