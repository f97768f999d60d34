package org.questrpg.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.core.Action;
import org.questrpg.core.Bot;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.Refusal;
import org.questrpg.core.State;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.SeededDice;
import org.questrpg.core.economy.Item;
import org.questrpg.core.internal.Engine;

/** The promises of {@link Match}, checked at every step of seeded random play. A game's test says what to play. */
public abstract class GameContract<S, A extends Action, V> {
    private static final int SEEDS = 6;
    private static final int STEPS = 250;
    private static final long LARGEST_EXACT_IN_JSON = 1L << 53;

    private final Set<Class<?>> listTypesTried = new HashSet<>();

    protected abstract Game<S, A, V> game();

    /** The same game with the largest figures that a catalog may hold. */
    protected abstract Game<S, A, V> extremeGame();

    /** Setups that between them soon reach every kind of choice. The first gives a short game. */
    protected abstract List<S> setups();

    /** Every action that could be tried, with some that name nothing. */
    protected abstract List<A> playingActions();

    /** The ways to give up, which are accepted but never listed. */
    protected List<A> unlistedActions() {
        return List.of();
    }

    @Test
    void exactlyTheListedActionsAreAccepted() {
        atEveryStep(game(), (setup, match) -> {
            List<A> legal = match.legalActions();
            List<A> accepted = playingActions().stream()
                    .filter(action -> match.check(action).isEmpty())
                    .toList();

            assertThat(legal).containsExactlyInAnyOrderElementsOf(accepted).isEqualTo(match.legalActions());
            assertThat(legal.isEmpty()).isEqualTo(match.outcome().isPresent());
            for (A action : legal) {
                Match<A, V> fork = match.fork(Dice.seeded(match.step()));
                fork.apply(action);
                assertThat(fork.step()).isEqualTo(match.step() + 1);
            }
        });
    }

    @Test
    void aTurnShowsTheMatchAsItStands() {
        atEveryStep(game(), (setup, match) -> {
            if (match.outcome().isEmpty()) {
                assertThat(match.turn().seat()).isEqualTo(match.seat());
                assertThat(match.turn().inFight()).isEqualTo(match.inFight());
            }
        });
    }

    @Test
    void gamesOnOtherSeedsHaveOtherHashes() {
        S setup = setups().get(0);

        assertThat(game().start(setup, Dice.seeded(1)).hash())
                .matches("[0-9a-f]{16}")
                .isNotEqualTo(game().start(setup, Dice.seeded(2)).hash());
    }

    @Test
    void anActionsTextIsReadBackAsThatAction() {
        atEveryStep(game(), (setup, match) -> {
            for (A action : match.legalActions()) {
                assertThat(match.parse(action.text())).isEqualTo(action);
                assertThat(Command.of(action.text()).verb()).isIn(game().verbs());
            }
        });
    }

    @Test
    void aRefusedActionNamesItsReasonAndChangesNothingNotEvenTheDice() {
        atEveryStep(game(), (setup, match) -> {
            List<A> illegal = playingActions().stream()
                    .filter(action -> match.check(action).isPresent())
                    .toList();
            A action = illegal.get(match.step() * 7 % illegal.size());
            Refusal expected = match.check(action).orElseThrow();
            List<Object> before = everythingAbout(match);

            var refusal = catchThrowableOfType(IllegalActionException.class, () -> match.apply(action));

            assertThat(refusal.reason()).isEqualTo(expected.reason());
            assertThat(refusal.getMessage()).startsWith(expected.message());
            assertThat(everythingAbout(match)).isEqualTo(before);
        });
    }

    @Test
    void lookingAndAskingBotsChangesNothing() {
        atEveryStep(game(), (setup, match) -> {
            List<Object> before = everythingAbout(match);

            match.view();
            match.score(match.seat());
            if (match.outcome().isEmpty()) {
                assertThat(game().bot("greedy").choose(match.turn()))
                        .isIn(match.turn().legalActions());
            }

            assertThat(everythingAbout(match)).isEqualTo(before);
        });
    }

    @Test
    void playingAForkLeavesTheMatchAlone() {
        atEveryStep(game(), (setup, match) -> {
            List<Object> before = everythingAbout(match);

            playOn(match.fork(Dice.seeded(match.step())), "random", 12);

            assertThat(everythingAbout(match)).isEqualTo(before);
        });
    }

    @Test
    void aForkAndARestoredMatchHoldEveryFieldOfTheOriginal() {
        atEveryStep(game(), (setup, match) -> {
            State<A, V> state = Engine.of(match).state();
            Match<A, V> fork = match.fork(Dice.seeded(1));
            Match<A, V> restored = restore(setup, match);

            assertThat(Fields.differences(state, Engine.of(fork).state())).isEmpty();
            assertThat(restored.view()).isEqualTo(match.view()).isEqualTo(fork.view());
            assertThat(everythingAbout(restored)).isEqualTo(everythingAbout(match));
        });
    }

    @Test
    void aMatchRestoredAfterEveryActionIsTheSameGame() {
        for (S setup : setups()) {
            Match<A, V> straight = game().start(setup, Dice.seeded(3));
            List<Event> expected = playOn(straight, "random", STEPS);
            Match<A, V> interrupted = game().start(setup, Dice.seeded(3));
            List<Event> events = new ArrayList<>();

            while (interrupted.step() < straight.step()) {
                interrupted = restore(setup, interrupted);
                events.addAll(playOn(interrupted, "random", 1));
            }

            assertThat(events).isEqualTo(expected);
            assertThat(interrupted.history()).isEqualTo(straight.history());
        }
    }

    @Test
    void theSameSeedGivesTheSameEventsWhateverWasPlayedBefore() {
        List<Event> first = eventsOf(7);

        assertThat(eventsOf(8)).isNotEqualTo(first);
        assertThat(eventsOf(7)).isEqualTo(first);
    }

    @Test
    void matchesSteppedInTurnDoNotDisturbEachOtherEvenOnOneSetOfDice() {
        Dice dice = Dice.seeded(7);
        Match<A, V> one = game().start(setups().get(0), dice);
        Match<A, V> other = game().start(setups().get(0), dice);
        List<Event> ones = new ArrayList<>();
        List<Event> others = new ArrayList<>();
        one.onEvent(ones::add);
        other.onEvent(others::add);

        for (int step = 0; step < STEPS; step++) {
            playQuietly(one, "random", 1);
            playQuietly(other, "random", 1);
        }

        assertThat(ones).isEqualTo(others).isEqualTo(eventsOf(7));
    }

    @Test
    void aHistoryTypedInCapitalsUnderATurkishLocaleGivesTheSameGame() {
        S setup = Iterables.getLast(setups());
        Match<A, V> original = game().start(setup, Dice.seeded(7));
        List<Event> expected = playOn(original, "random", STEPS);
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            Match<A, V> replay = game().start(setup, Dice.seeded(7));
            List<Event> events = new ArrayList<>();
            replay.onEvent(events::add);

            original.history().actions().forEach(text -> replay.apply(text.toUpperCase(Locale.ROOT)));

            assertThat(events).isEqualTo(expected);
            assertThat(replay.history()).isEqualTo(original.history());
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void listeningAndRecordingChangeNothing() {
        Match<A, V> heard = game().start(setups().get(0), Dice.seeded(7));
        Match<A, V> quiet = game().starter(setups().get(0)).apply(Dice.seeded(7));

        playOn(heard, "greedy", STEPS);
        playQuietly(quiet, "greedy", STEPS);

        assertThat(quiet.hash()).isEqualTo(heard.hash());
    }

    @Test
    void viewsAndEventsAreImmutableAndNoQuantityIsNegativeOrWraps() {
        for (Game<S, A, V> game : List.of(game(), extremeGame())) {
            atEveryStep(game, (setup, match) -> {
                if (match.step() == 0) {
                    match.onEvent(this::checkFigures);
                }
                checkFigures(match.view());
                assertThat(match.score(match.seat())).isFinite();
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "greedy"})
    void aBotsGameEnds(String bot) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            Match<A, V> match = game().start(setups().get(0), Dice.seeded(seed));

            playQuietly(match, bot, 100_000);

            assertThat(match.outcome().orElseThrow().winners()).isNotEmpty().allMatch(seat -> seat < match.seats());
            assertThat(match.inFight()).isFalse();
            assertThat(match.legalActions()).isEmpty();
            assertThat(restore(setups().get(0), match).outcome()).isEqualTo(match.outcome());
            assertThat(match.fork(Dice.seeded(1)).outcome()).isEqualTo(match.outcome());
        }
    }

    @Test
    void anInjectedGeneratorIsAllTheChanceThatAMatchHas() {
        List<List<Event>> games = IntStream.of(5, 5, 6)
                .mapToObj(seed -> game().start(setups().get(0), Dice.from(new SplittableRandom(seed))))
                .map(match -> playOn(match, "random", STEPS))
                .toList();

        assertThat(games.get(0)).isEqualTo(games.get(1)).isNotEqualTo(games.get(2));
    }

    /** Random play alone seldom gets far, so every other game is mostly greedy. Now and then somebody gives up. */
    private void atEveryStep(Game<S, A, V> game, BiConsumer<S, Match<A, V>> check) {
        for (int seed = 0; seed < SEEDS; seed++) {
            S setup = setups().get(seed % setups().size());
            Match<A, V> match = game.start(setup, Dice.seeded(seed));
            SplittableRandom whim = new SplittableRandom(seed);
            Bot<A, V> usual = game.bot(seed % 2 == 0 ? "random" : "greedy");
            check.accept(setup, match);
            while (match.outcome().isEmpty() && match.step() < STEPS) {
                List<A> options = new ArrayList<>(match.legalActions());
                if (whim.nextInt(10) == 0) {
                    unlistedActions().stream()
                            .filter(action -> match.check(action).isEmpty())
                            .forEach(options::add);
                }
                match.apply(
                        whim.nextInt(3) == 0
                                        || options.size() > match.legalActions().size()
                                ? options.get(whim.nextInt(options.size()))
                                : usual.choose(match.turn()));
                check.accept(setup, match);
            }
        }
    }

    private List<Event> eventsOf(long seed) {
        return playOn(game().start(setups().get(0), Dice.seeded(seed)), "random", STEPS);
    }

    private List<Event> playOn(Match<A, V> match, String bot, int steps) {
        List<Event> events = new ArrayList<>();
        match.onEvent(events::add);
        playQuietly(match, bot, steps);
        return events;
    }

    private void playQuietly(Match<A, V> match, String botName, int steps) {
        Bot<A, V> bot = game().bot(botName);
        for (int step = 0; step < steps && match.outcome().isEmpty(); step++) {
            match.apply(bot.choose(match.turn()));
        }
    }

    private Match<A, V> restore(S setup, Match<A, V> match) {
        SeededDice dice = (SeededDice) Engine.of(match).dice();
        return Engine.restore(
                game(),
                setup,
                Engine.of(match).state().snapshot(),
                SeededDice.resume(dice.seed(), dice.draws()),
                match.history());
    }

    private List<Object> everythingAbout(Match<A, V> match) {
        return List.of(
                match.hash(),
                match.step(),
                match.history(),
                ((SeededDice) Engine.of(match).dice()).draws());
    }

    private void checkFigures(Object value) {
        if (value instanceof Number number && (number.longValue() < 0 || number.longValue() > LARGEST_EXACT_IN_JSON)) {
            throw new AssertionError("out of range: " + number);
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(this::checkFigures);
        } else if (value instanceof List<?> list) {
            list.forEach(this::checkFigures);
            if (!list.isEmpty() && listTypesTried.add(list.getClass())) {
                assertThatThrownBy(() -> list.remove(0)).isInstanceOf(UnsupportedOperationException.class);
            }
        } else if (value instanceof Record record && !(value instanceof Item)) { // A weapon's bonus may be negative.
            Edits.components(record).forEach(this::checkFigures);
        }
    }
}
