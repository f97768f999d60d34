package org.questrpg.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.questrpg.content.GameModule;
import org.questrpg.content.SaveException;
import org.questrpg.content.Saves;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.content.scene.Presentation;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.economy.Item;

/** The whole contract is slow, and runs on a few random catalogs. These are its chief promises, on many more. */
class RandomModsTest {
    private static final int STEPS = 120;
    private static final int MOST_EVENTS_IN_AN_ACTION = 20_000;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("catalogs", 60));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theQuestPlaysForksAndSaves(long seed) throws SaveException {
        play(
                QuestModule.INSTANCE,
                RandomMods.quest(seed).start(RandomMods.questSetups().get(1), Dice.seeded(seed)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theBoardGamePlaysForksAndSaves(long seed) throws SaveException {
        play(
                BoardModule.INSTANCE,
                RandomMods.board(seed).start(RandomMods.boardSetups().get(1), Dice.seeded(seed)));
    }

    private static <S, A extends Action, V> void play(GameModule<?, S, A, V> module, Match<A, V> match)
            throws SaveException {
        Figures figures = new Figures(Item.class::isInstance);
        Presentation<A, V> words = module.present(match);
        Saves<A, V> saves = Saves.of(module);
        List<Event> events = new ArrayList<>();
        match.onEvent(events::add);
        while (match.outcome().isEmpty() && match.step() < STEPS) {
            events.clear();
            match.apply(match.game()
                    .bot(match.step() % 3 == 0 ? "random" : "greedy")
                    .choose(match.turn()));

            assertThat(events.size()).isLessThan(MOST_EVENTS_IN_AN_ACTION);
            events.forEach(figures::check);
            events.forEach(words::tell);
            V view = match.view();
            figures.check(view);
            assertThat(match.fork(Dice.seeded(1)).view()).isEqualTo(view);
            if (match.step() % 40 == 0) {
                new SceneChecks<>(match, words.scene()).choices();
                Match<A, V> opened = saves.fromJson(saves.toJson(new Session<>(match, Map.of())))
                        .match();
                assertThat(opened.view()).isEqualTo(view);
                assertThat(opened.hash()).isEqualTo(match.hash());
            }
        }
    }
}
