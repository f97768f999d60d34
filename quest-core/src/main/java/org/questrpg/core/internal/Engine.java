package org.questrpg.core.internal;

import com.google.common.base.Preconditions;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.History;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Match;
import org.questrpg.core.Outcome;
import org.questrpg.core.Refusal;
import org.questrpg.core.State;
import org.questrpg.core.Turn;
import org.questrpg.core.authoring.Restorable;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.dice.ScriptedDice;
import org.questrpg.core.dice.SeededDice;

/** The one implementation of a match: it checks actions, hands them to the rules, and keeps the record. */
public final class Engine<A extends Action, V> implements Match<A, V> {
    private final Game<?, A, V> game;
    private final Object setup;
    private final State<A, V> state;
    private final LiveStage stage;
    private final long preferenceSeed;
    private final long scratchSeed;
    private final @Nullable Recorder recorder;
    private @Nullable LiveTurn<A, V> turn;
    private int step;

    private Engine(
            Game<?, A, V> game,
            Object setup,
            State<A, V> state,
            Dice dice,
            long preferenceSeed,
            long scratchSeed,
            @Nullable Recorder recorder) {
        this.game = game;
        this.setup = setup;
        this.state = state;
        this.stage = new LiveStage(dice);
        this.preferenceSeed = preferenceSeed;
        this.scratchSeed = scratchSeed;
        this.recorder = recorder;
    }

    /** Starts a match on the state that {@code opener} lays out. */
    public static <S, A extends Action, V> Engine<A, V> start(
            Game<S, A, V> game, S setup, Dice dice, BiFunction<S, Dice, State<A, V>> opener, boolean recorded) {
        Dice own = ownCopy(dice);
        State<A, V> state = opener.apply(setup, own);
        long botSeed = own.seed(Purpose.CHOICE);
        return new Engine<>(game, setup, state, own, botSeed, botSeed, recorded ? new Recorder() : null);
    }

    /**
     * Opens a stored match from its state, without playing its actions again.
     *
     * @throws InvalidDataException if the setup or the snapshot is impossible; paths are relative to that record
     */
    public static <S, A extends Action, V> Match<A, V> restore(
            Game<S, A, V> game, S setup, Record snapshot, SeededDice dice, History history) {
        Engine<A, V> fresh = of(game.starter(setup).apply(dice));
        State<A, V> state = ((Restorable<A, V>) fresh.state).restore(snapshot);
        Engine<A, V> restored =
                new Engine<>(game, setup, state, dice, fresh.preferenceSeed, fresh.scratchSeed, new Recorder(history));
        restored.step = history.actions().size();
        return restored;
    }

    /** The engine behind a match. */
    public static <A extends Action, V> Engine<A, V> of(Match<A, V> match) {
        return (Engine<A, V>) match;
    }

    private static Dice ownCopy(Dice dice) {
        return dice instanceof SeededDice seeded ? Dice.seeded(seeded.seed()) : dice;
    }

    @Override
    public Object setup() {
        return setup;
    }

    @Override
    public OptionalLong seed() {
        if (dice() instanceof ScriptedDice scripted) {
            return OptionalLong.of(scripted.seed());
        }
        return dice() instanceof SeededDice seeded ? OptionalLong.of(seeded.seed()) : OptionalLong.empty();
    }

    /** The live state, for a game's own bots. */
    public State<A, V> state() {
        return state;
    }

    /** The match's own dice, for saves. */
    public Dice dice() {
        return stage.dice();
    }

    /** Lets a script fix draws from now on, after which the match cannot be saved. */
    public ScriptedDice scriptedDice() {
        if (dice() instanceof SeededDice seeded) {
            stage.setDice(seeded.scripted());
        }
        Preconditions.checkState(dice() instanceof ScriptedDice, "only seeded dice can be fixed");
        return (ScriptedDice) dice();
    }

    /** The text of the actions from a step on, at a cost that does not grow with those before it. */
    public List<String> actionsSince(int firstStep) {
        return recorder().actionsSince(firstStep);
    }

    /** The hashes that were taken after a step, at a cost that does not grow with those before it. */
    public List<String> hashesSince(int firstStep) {
        return recorder().hashesSince(firstStep);
    }

    long preferenceSeed() {
        return preferenceSeed;
    }

    long scratchSeed() {
        return scratchSeed;
    }

    @Override
    public Game<?, A, V> game() {
        return game;
    }

    @Override
    public V view() {
        return state.view();
    }

    @Override
    public int seats() {
        return state.seats();
    }

    @Override
    public int seat() {
        return state.seat();
    }

    @Override
    public int step() {
        return step;
    }

    @Override
    public boolean inFight() {
        return !isOver() && state.inFight();
    }

    @Override
    public Optional<Outcome> outcome() {
        return state.outcome();
    }

    private boolean isOver() {
        return state.outcome().isPresent();
    }

    @Override
    public List<A> legalActions() {
        return isOver() ? List.of() : Collections.unmodifiableList(state.legalActions());
    }

    @Override
    public Optional<Refusal> check(A action) {
        return isOver() ? Optional.of(Advice.GAME_OVER) : state.check(action);
    }

    @Override
    public A parse(String text) {
        if (isOver()) {
            throw new IllegalActionException(Advice.GAME_OVER.reason(), Advice.GAME_OVER.message());
        }
        return state.parse(text);
    }

    @Override
    public void apply(A action) {
        Preconditions.checkState(!stage.isDelivering(), "a listener cannot apply an action");
        Optional<Refusal> refusal = check(action);
        if (refusal.isPresent()) {
            throw Advice.refuse(refusal.get(), action.text(), legalActions());
        }
        state.perform(action, stage);
        step++;
        if (recorder != null) {
            recorder.record(action, this);
        }
        stage.deliver();
    }

    @Override
    public void onEvent(Consumer<? super Event> listener) {
        stage.listen(listener, true);
    }

    @Override
    public void onHeadline(Consumer<? super Event> listener) {
        stage.listen(listener, false);
    }

    @Override
    public Turn<A, V> turn() {
        Preconditions.checkState(!isOver(), "the match is over");
        // A turn of an earlier step is no longer valid, so it can serve again. Two of one step need their own dice.
        if (turn == null || !turn.renew()) {
            turn = new LiveTurn<>(this);
        }
        return turn;
    }

    @Override
    public Match<A, V> fork(Dice dice) {
        // In a future that is tried out, bots keep their preferences but toss other coins: no search can foresee a
        // toss.
        Dice own = ownCopy(dice);
        long tosses = own instanceof SeededDice ? own.seed(Purpose.CHOICE) : scratchSeed;
        Engine<A, V> fork = new Engine<>(game, setup, state.copy(), own, preferenceSeed, tosses, null);
        fork.step = step;
        return fork;
    }

    @Override
    public double score(int seat) {
        return state.score(Objects.checkIndex(seat, seats()));
    }

    @Override
    public String hash() {
        return StateHash.of(state.snapshot());
    }

    @Override
    public History history() {
        return recorder().history();
    }

    private Recorder recorder() {
        if (recorder == null) {
            throw new IllegalStateException("a fork or an unrecorded match has no history");
        }
        return recorder;
    }
}
