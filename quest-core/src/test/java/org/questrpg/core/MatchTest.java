package org.questrpg.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.verifyNoMoreInteractions;
import static org.mockito.Mockito.when;

import com.google.common.base.Preconditions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mockito.Answers;
import org.mockito.InOrder;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.internal.Engine;
import org.questrpg.core.testing.Scene;

/** What the engine does for any game, on one that has no rules. */
class MatchTest {
    private record Note(String text) implements Event {}

    private static final Note DETAIL = new Note("detail");
    private static final Note HEADLINE = new Note("headline");

    private final Consumer<Event> listener = mock();
    private final Match<Action, Scene.Picture> match = Scene.match(stage -> {
        stage.announce(() -> DETAIL);
        stage.headline(() -> HEADLINE);
    });

    @Test
    void aListenerHearsEveryEventInOrderAndAHeadlineListenerOnlyHeadlines() {
        Consumer<Event> skimmer = mock();
        match.onEvent(listener);
        match.onHeadline(skimmer);

        match.apply("go on");

        InOrder order = inOrder(listener);
        order.verify(listener).accept(DETAIL);
        order.verify(listener).accept(HEADLINE);
        verify(skimmer).accept(HEADLINE);
        verifyNoMoreInteractions(listener, skimmer);
    }

    @Test
    void anEventThatNobodyListensForIsNeverBuilt() {
        Supplier<Event> detail = mock();
        Supplier<Event> headline = mock();
        var quiet = Scene.match(stage -> {
            stage.announce(detail);
            stage.headline(headline);
        });

        quiet.apply("go on");
        verifyNoInteractions(detail, headline);

        quiet.onHeadline(listener);
        quiet.apply("go on");
        verify(headline).get();
        verifyNoInteractions(detail);
    }

    @Test
    void listenersAreToldOnceTheActionIsComplete() {
        List<Integer> steps = new ArrayList<>();
        match.onEvent(event -> steps.add(match.history().actions().size()));

        match.apply("go on");

        assertThat(steps).containsExactly(1, 1);
    }

    @Test
    void aListenerCannotApplyAnActionOrAddAListener() {
        List<Throwable> refusals = new ArrayList<>();
        match.onHeadline(event -> {
            refusals.add(catchThrowable(() -> match.apply("go on")));
            refusals.add(catchThrowable(() -> match.onEvent(listener)));
        });

        match.apply("go on");

        assertThat(refusals)
                .extracting(Throwable::getMessage)
                .containsExactly("a listener cannot apply an action", "a listener cannot add another");
    }

    @Test
    void aListenerThatThrowsLeavesTheMatchPlayable() {
        List<Event> heard = new ArrayList<>();
        match.onEvent(event -> {
            Preconditions.checkState(match.step() > 1, "not ready");
            heard.add(event);
        });
        assertThatThrownBy(() -> match.apply("go on")).hasMessage("not ready");

        match.apply("go on");

        assertThat(heard).containsExactly(DETAIL, HEADLINE);
    }

    @Test
    void aForkHasNoListenerAndNoHistory() {
        match.onEvent(listener);
        var fork = match.fork(Dice.seeded(2));

        fork.apply("go on");

        verifyNoInteractions(listener);
        assertThatIllegalStateException()
                .isThrownBy(fork::history)
                .withMessage("a fork or an unrecorded match has no history");
    }

    @Test
    void theHistoryHoldsEachActionsOwnTextAndAHashEveryHundredActions() {
        IntStream.range(0, 299).forEach(step -> match.apply("  GO   on "));

        assertThat(match.history())
                .isEqualTo(new History(Collections.nCopies(299, "go on"), List.of(match.hash(), match.hash())));
        assertThat(Engine.of(match).actionsSince(297)).hasSize(2);
        assertThat(Engine.of(match).hashesSince(199)).hasSize(1);
        assertThat(Engine.of(match).hashesSince(200)).isEmpty();
    }

    @Test
    void byDefaultAGameAcceptsOnlyItsLegalActions() {
        assertThatThrownBy(() -> match.apply("stop")).hasMessage("That is not a command that works now. Try: go on.");
        assertThatThrownBy(() -> match.apply(() -> "stop")).hasMessage("That cannot be done now. Try: go on.");
    }

    @Test
    void anyGameHasTheRandomAndSearchBotsAndGivesHints() {
        Session<Action, Scene.Picture> session = new Session<>(match, Map.of(0, "random"));

        assertThat(match.game().botNames()).containsExactly("random", "search");
        assertThat(session.automaticAction()).hasValue(session.hint());
        assertThat(session.forecast()).isEmpty();
    }

    @Test
    void aBotsScratchDiceDependOnTheStepAndItsTasteDoesNot() {
        long scratch = match.turn().dice().seed(Purpose.CHOICE);
        int taste = match.turn().taste(1_000_000);
        assertThat(match.turn().dice().seed(Purpose.CHOICE)).isEqualTo(scratch);

        match.apply("go on");

        assertThat(match.turn().dice().seed(Purpose.CHOICE)).isNotEqualTo(scratch);
        assertThat(match.turn().taste(1_000_000))
                .isEqualTo(taste)
                .isEqualTo(match.turn().fork().turn().taste(1_000_000));
    }

    @Test
    void aBotsForksKnowNothingOfTheRealDice() {
        List<Integer> rolls = new ArrayList<>();
        var rolling = Scene.match(stage -> rolls.add(stage.dice().index(Purpose.MOVE, 1_000_000)));
        var turn = rolling.turn();

        Stream.of(turn.fork(), turn.fork(), rolling).forEach(future -> future.apply("go on"));

        assertThat(rolls).doesNotHaveDuplicates().endsWith(Dice.seeded(1).index(Purpose.MOVE, 1_000_000));
    }

    @Test
    void aGameWhoseStateCannotBeHashedFailsAtItsStart() {
        record Weather(double warmth) {}
        State<Action, Object> state = mock(Answers.CALLS_REAL_METHODS);
        when(state.view()).thenReturn("a picture", new Weather(0.5));
        Game<String, Action, Object> game = new Game<>() {
            @Override
            public String id() {
                return "weather";
            }

            @Override
            protected State<Action, Object> open(String setup, Dice dice) {
                return state;
            }
        };

        assertThatThrownBy(() -> game.start("", Dice.seeded(1))).hasMessageContaining("the view is not a record");
        assertThatThrownBy(() -> game.start("", Dice.seeded(1)))
                .hasMessage("a snapshot cannot hold a java.lang.Double");
    }

    @Test
    void thereIsNoScoreForASeatThatDoesNotExist() {
        assertThatThrownBy(() -> match.score(1)).isInstanceOf(IndexOutOfBoundsException.class);
    }
}
