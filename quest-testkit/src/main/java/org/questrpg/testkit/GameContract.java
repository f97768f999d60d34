package org.questrpg.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.base.Preconditions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.questrpg.content.GameModule;
import org.questrpg.content.SaveException;
import org.questrpg.content.Saves;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.Messages;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.store.Replay;
import org.questrpg.core.Action;
import org.questrpg.core.Bot;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.Outcome;
import org.questrpg.core.Refusal;
import org.questrpg.core.State;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.authoring.OwnState;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.economy.Item;

/**
 * The promises of {@link Match}, of saves, of replays and of the presentation, checked at every step of seeded random play. A game's test
 * says what to play:
 *
 * <pre>{@code
 * class ArenaTest extends GameContract<Setup, Move, View> {
 *     ArenaTest() {
 *         super(new ArenaModule(), ArenaState.class, List.of(new Setup("Ann")));
 *     }
 * }
 * }</pre>
 *
 * @param <S> the game's setup
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public abstract class GameContract<S, A extends Action, V> {
    private static final int SEEDS = 6;
    private static final int STEPS = 250;
    private static final int LONGEST_GAME = 100_000;

    private final GameModule<?, S, A, V> module;
    private final Class<? extends State<A, V>> stateType;
    private final List<S> setups;

    /**
     * Says what to play.
     *
     * @param stateType the class of the game's state, whose fields are compared with those of its copies
     * @param setups setups that between them soon reach every kind of choice; the first gives a short game
     */
    protected GameContract(GameModule<?, S, A, V> module, Class<? extends State<A, V>> stateType, List<S> setups) {
        Preconditions.checkArgument(!setups.isEmpty(), "give at least one setup");
        this.module = module;
        this.stateType = stateType;
        this.setups = List.copyOf(setups);
    }

    /** The game to play. By default, the one on the built-in catalog. */
    protected Game<S, A, V> game() {
        return onBuiltInCatalog(module);
    }

    private <C extends Record> Game<S, A, V> onBuiltInCatalog(GameModule<C, S, A, V> typed) {
        return typed.game(typed.catalogs().builtIn());
    }

    /** The same game with the largest figures that a catalog may hold, if you have made one. */
    protected Optional<Game<S, A, V>> extremeGame() {
        return Optional.empty();
    }

    /** Actions to try at every step besides those that were ever listed, such as some that name nothing. */
    protected List<A> playingActions() {
        return List.of();
    }

    /** Whether the numbers in a part of a view or an event may be below 0. By default only an item's bonuses may. */
    protected boolean mayBeNegative(Record part) {
        return part instanceof Item;
    }

    /** The ways to give up, which are accepted but never listed. */
    protected List<A> unlistedActions() {
        return List.of();
    }

    @Test
    void exactlyTheListedActionsAreAccepted() {
        Set<A> known = new LinkedHashSet<>(playingActions());
        atEveryStep(game(), (setup, match) -> {
            List<A> legal = match.legalActions();
            known.addAll(legal);
            List<A> accepted = known.stream()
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
    void theHashStandsForAllThatTheViewShows() {
        Map<List<Object>, V> views = new HashMap<>();
        atEveryStep(game(), (setup, match) -> {
            V view = match.view();
            assertThat(views.computeIfAbsent(List.of(setup, match.hash()), hash -> view))
                    .as("two views with one hash")
                    .isEqualTo(view);
        });
    }

    @Test
    void anActionsTextIsReadBackAsThatAction() {
        atEveryStep(game(), (setup, match) -> {
            for (A action : match.legalActions()) {
                assertThat(match.parse(action.text())).isEqualTo(action);
                if (!match.game().verbs().isEmpty()) {
                    assertThat(Command.of(action.text()).verb())
                            .isIn(match.game().verbs());
                }
            }
        });
    }

    @Test
    void aRefusedActionNamesItsReasonAndChangesNothingNotEvenTheDice() {
        Set<A> known = new LinkedHashSet<>(playingActions());
        atEveryCountedStep((match, everything) -> {
            known.addAll(match.legalActions());
            List<A> illegal = known.stream()
                    .filter(action -> match.check(action).isPresent())
                    .toList();
            if (illegal.isEmpty()) {
                return;
            }
            A action = illegal.get(match.step() * 7 % illegal.size());
            Refusal expected = match.check(action).orElseThrow();
            List<Object> before = everything.get();

            var refusal = catchThrowableOfType(IllegalActionException.class, () -> match.apply(action));

            assertThat(refusal.reason()).isEqualTo(expected.reason());
            assertThat(refusal.getMessage()).startsWith(expected.message());
            assertThat(everything.get()).isEqualTo(before);
        });
    }

    @Test
    void lookingAndAskingBotsChangesNothing() {
        atEveryCountedStep((match, everything) -> {
            List<Object> before = everything.get();

            match.view();
            match.score(match.seat());
            if (match.outcome().isEmpty()) {
                assertThat(match.game().bot(usualBot()).choose(match.turn()))
                        .isIn(match.turn().legalActions());
            }

            assertThat(everything.get()).isEqualTo(before);
        });
    }

    @Test
    void playingAForkLeavesTheMatchAlone() {
        atEveryCountedStep((match, everything) -> {
            List<Object> before = everything.get();

            playOn(match.fork(Dice.seeded(match.step())), "random", 12);

            assertThat(everything.get()).isEqualTo(before);
        });
    }

    @Test
    void aForkHoldsEveryFieldOfTheOriginal() {
        atEveryStep(game(), (setup, match) -> {
            Match<A, V> fork = match.fork(Dice.seeded(1));

            assertThat(Fields.differences(OwnState.of(match, stateType), OwnState.of(fork, stateType)))
                    .as("the fields that copy() has missed")
                    .isEmpty();
            assertThat(fork.view()).isEqualTo(match.view());
        });
    }

    @Test
    void aSaveOpensAsTheGameThatItWas() {
        atEveryStep(game(), (setup, match) -> {
            Match<A, V> opened = savedAndOpened(match);

            assertThat(opened.view()).isEqualTo(match.view());
            assertThat(opened.hash()).isEqualTo(match.hash());
            assertThat(opened.history()).isEqualTo(match.history());
            assertThat(opened.setup()).isEqualTo(setup);
        });
    }

    @Test
    void aSaveIsReplayedWithTheSameEvents() {
        for (S setup : setups) {
            Match<A, V> match = game().start(setup, Dice.seeded(5));
            List<Event> expected = playOn(match, usualBot(), STEPS);
            Replay<A, V> replay = Replay.of(new Session<>(savedAndOpened(match), Map.of()));
            List<Event> events = new ArrayList<>();

            for (var step = replay.forward(); step.isPresent(); step = replay.forward()) {
                events.addAll(step.get().events());
            }

            assertThat(replay.difference()).isEmpty();
            assertThat(events).isEqualTo(expected);
        }
    }

    @Test
    void viewsAndEventsCanBeWrittenAsJson() {
        atEveryStep(game(), (setup, match) -> {
            if (match.step() == 0) {
                match.onEvent(event -> assertThatNoException().isThrownBy(() -> Json.write(Messages.event(event))));
            }
            assertThatNoException().isThrownBy(() -> Json.write(Messages.prompt(match)));
        });
    }

    @Test
    void aMatchSavedAfterEveryActionIsTheSameGame() {
        for (S setup : setups) {
            Match<A, V> straight = game().start(setup, Dice.seeded(3));
            List<Event> expected = playOn(straight, "random", STEPS);
            Match<A, V> interrupted = game().start(setup, Dice.seeded(3));
            List<Event> events = new ArrayList<>();

            while (interrupted.step() < straight.step()) {
                interrupted = savedAndOpened(interrupted);
                events.addAll(playOn(interrupted, "random", 1));
            }

            assertThat(events).isEqualTo(expected);
            assertThat(interrupted.history()).isEqualTo(straight.history());
        }
    }

    @Test
    void theSameSeedGivesTheSameEventsWhateverWasPlayedBefore() {
        List<Event> first = eventsOf(7);

        eventsOf(8);
        assertThat(eventsOf(7)).isEqualTo(first);
    }

    @Test
    void matchesSteppedInTurnDoNotDisturbEachOtherEvenOnOneSetOfDice() {
        Dice dice = Dice.seeded(7);
        Match<A, V> one = game().start(setups.get(0), dice);
        Match<A, V> other = game().start(setups.get(0), dice);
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
        S setup = setups.get(setups.size() - 1);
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
        Match<A, V> heard = game().start(setups.get(0), Dice.seeded(7));
        Match<A, V> quiet = game().starter(setups.get(0)).apply(Dice.seeded(7));

        playOn(heard, usualBot(), STEPS);
        playQuietly(quiet, usualBot(), STEPS);

        assertThat(quiet.hash()).isEqualTo(heard.hash());
    }

    @Test
    void viewsAndEventsAreImmutableAndNoQuantityIsNegativeOrWraps() {
        Figures figures = new Figures(this::mayBeNegative);
        for (Game<S, A, V> game :
                Stream.concat(Stream.of(game()), extremeGame().stream()).toList()) {
            atEveryStep(game, (setup, match) -> {
                if (match.step() == 0) {
                    match.onEvent(figures::check);
                }
                figures.check(match.view());
                assertThat(match.score(match.seat())).isFinite();
            });
        }
    }

    @Test
    void everyEventHasWords() {
        Stream.concat(Stream.of(game()), extremeGame().stream())
                .forEach(game -> atEveryStep(game, (setup, match) -> {
                    if (match.step() == 0) {
                        Presentation<A, V> words = module.present(match);
                        match.onEvent(event -> assertThat(words.tell(event))
                                .as("the lines for %s", event)
                                .isNotEmpty()
                                .noneMatch(line -> line.text().isEmpty()));
                    }
                }));
    }

    @Test
    void aSceneOffersJustWhatIsAcceptedAndHasASheetForAllWhomItNames() {
        atEveryCountedStep((match, everything) -> {
            List<Object> before = everything.get();
            SceneChecks<A, V> checks =
                    new SceneChecks<>(match, module.present(match).scene());

            checks.choices();
            checks.sheets();
            checks.result();
            assertThat(everything.get()).isEqualTo(before);
        });
    }

    @Test
    void aBotsGameEnds() {
        Stream.of("random", usualBot()).distinct().forEach(this::playToTheEnd);
    }

    private void playToTheEnd(String bot) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            Match<A, V> match = game().start(setups.get(0), Dice.seeded(seed));

            playQuietly(match, bot, LONGEST_GAME);

            assertThat(match.outcome())
                    .as("the outcome after %s actions of %s", LONGEST_GAME, bot)
                    .isPresent();
            Outcome outcome = match.outcome().orElseThrow();
            assertThat(outcome.winners()).allMatch(seat -> seat >= 0 && seat < match.seats());
            assertThat(outcome.winners().isEmpty())
                    .as("whether nobody won")
                    .isEqualTo(outcome.ending() == Outcome.Ending.DEFEATED);
            assertThat(match.inFight()).isFalse();
            assertThat(match.legalActions()).isEmpty();
            assertThat(savedAndOpened(match).outcome()).isEqualTo(match.outcome());
            assertThat(match.fork(Dice.seeded(1)).outcome()).isEqualTo(match.outcome());
        }
    }

    @Test
    void anInjectedGeneratorIsAllTheChanceThatAMatchHas() {
        List<List<Event>> games = IntStream.of(5, 5)
                .mapToObj(seed -> game().start(setups.get(0), Dice.from(new SplittableRandom(seed))))
                .map(match -> playOn(match, "random", STEPS))
                .toList();

        assertThat(games.get(0)).isEqualTo(games.get(1));
    }

    /** Plays some games, and shows each with its setup to a check: before the first action, and after every one. */
    protected final void atEveryStep(Game<S, A, V> game, BiConsumer<S, Match<A, V>> check) {
        for (int seed = 0; seed < SEEDS; seed++) {
            S setup = setups.get(seed % setups.size());
            Match<A, V> match = game.start(setup, Dice.seeded(seed));
            wander(match, seed, () -> check.accept(setup, match));
        }
    }

    /** The same for a check that nothing changes. It is given a way to sum up the match, with its dice. */
    private void atEveryCountedStep(BiConsumer<Match<A, V>, Supplier<List<Object>>> check) {
        for (int seed = 0; seed < SEEDS; seed++) {
            CountingGenerator chance = new CountingGenerator(seed);
            Match<A, V> match = game().start(setups.get(seed % setups.size()), Dice.from(chance));
            wander(
                    match,
                    seed,
                    () -> check.accept(
                            match, () -> List.of(match.hash(), match.step(), match.history(), chance.draws())));
        }
    }

    /** Random play alone seldom gets far, so every other game is mostly greedy. Now and then somebody gives up. */
    private void wander(Match<A, V> match, int seed, Runnable check) {
        SplittableRandom whim = new SplittableRandom(seed);
        Bot<A, V> usual = match.game().bot(seed % 2 == 0 ? "random" : usualBot());
        check.run();
        while (match.outcome().isEmpty() && match.step() < STEPS) {
            List<A> options = new ArrayList<>(match.legalActions());
            if (whim.nextInt(10) == 0) {
                unlistedActions().stream()
                        .filter(action -> match.check(action).isEmpty())
                        .forEach(options::add);
            }
            boolean byWhim = whim.nextInt(3) == 0
                    || options.size() > match.legalActions().size();
            match.apply(byWhim ? options.get(whim.nextInt(options.size())) : usual.choose(match.turn()));
            check.run();
        }
    }

    private String usualBot() {
        return game().botNames().contains("greedy") ? "greedy" : "random";
    }

    private List<Event> eventsOf(long seed) {
        return playOn(game().start(setups.get(0), Dice.seeded(seed)), "random", STEPS);
    }

    private List<Event> playOn(Match<A, V> match, String bot, int steps) {
        List<Event> events = new ArrayList<>();
        match.onEvent(events::add);
        playQuietly(match, bot, steps);
        return events;
    }

    private void playQuietly(Match<A, V> match, String botName, int steps) {
        Bot<A, V> bot = match.game().bot(botName);
        for (int step = 0; step < steps && match.outcome().isEmpty(); step++) {
            match.apply(bot.choose(match.turn()));
        }
    }

    private Match<A, V> savedAndOpened(Match<A, V> match) {
        Saves<A, V> saves = Saves.of(module);
        try {
            return saves.fromJson(saves.toJson(new Session<>(match, Map.of()))).match();
        } catch (SaveException e) {
            throw new AssertionError("the save after action " + match.step() + " does not open: " + e.getMessage(), e);
        }
    }
}
