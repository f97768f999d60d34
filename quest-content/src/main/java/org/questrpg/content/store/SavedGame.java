package org.questrpg.content.store;

import com.google.gson.JsonObject;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.History;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Match;
import org.questrpg.core.State;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.authoring.Restorable;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.SeededDice;
import org.questrpg.core.internal.Engine;

/**
 * What a save holds. It is immutable, so any thread may write it.
 *
 * @param game the rules, with their catalog
 * @param setup the game's setup record
 * @param seed the seed of the dice
 * @param history the actions so far, and their hashes
 * @param position where they led
 * @param <A> the game's actions
 * @param <V> the game's view
 */
record SavedGame<A extends Action, V>(Game<?, A, V> game, Object setup, long seed, History history, Position position) {

    /** A session as it is now. */
    static <A extends Action, V> SavedGame<A, V> of(Session<A, V> session) {
        Engine<A, V> engine = Engine.of(session.match());
        return new SavedGame<>(
                engine.game(), engine.setup(), Position.dice(engine).seed(), engine.history(), Position.of(session));
    }

    /** The record that a stored state is to be read as. A new game's snapshot shows it, so no game declares it. */
    static <A extends Action, V> Class<? extends Record> stateType(
            Game<?, A, V> game, Object setup, JsonObject stored) {
        Match<A, V> fresh =
                Problems.under("setup", () -> untyped(game).starter(setup).apply(Dice.seeded(0)));
        State<A, V> state = Engine.of(fresh).state();
        return state instanceof Restorable && !stored.has(Position.ByReplay.KEY)
                ? state.snapshot().getClass()
                : Position.ByReplay.class;
    }

    /** The same game at another point. */
    SavedGame<A, V> at(History otherHistory, Position otherPosition) {
        return new SavedGame<>(game, setup, seed, otherHistory, otherPosition);
    }

    /**
     * The same game before its first action, with the same bots.
     *
     * @throws InvalidDataException if the setup is impossible
     */
    Session<A, V> restart() {
        return seatBots(Problems.under("setup", () -> untyped(game).start(setup, Dice.seeded(seed))));
    }

    /**
     * Opens the game from its state if that was stored, and otherwise by playing the actions again.
     *
     * @throws InvalidDataException if the setup, the state, the dice or the bots are impossible
     */
    Session<A, V> resume() {
        // Restoring checks the setup too, but could not say which of the two a problem is in.
        Problems.under("setup", () -> untyped(game).starter(setup));
        checkAgainstHistory();
        if (position.state() instanceof Position.ByReplay) {
            return playAgain();
        }
        SeededDice dice = Problems.under("draws", () -> SeededDice.resume(seed, position.draws()));
        return seatBots(
                Problems.under("state", () -> Engine.restore(untyped(game), setup, position.state(), dice, history)));
    }

    private Session<A, V> playAgain() {
        Session<A, V> session = restart();
        Match<A, V> match = session.match();
        String cause = "The game's rules may have changed since it was saved.";
        try {
            history.actions().forEach(match::apply);
        } catch (IllegalActionException e) {
            throw Problems.at(Checks.at("actions", match.step()), e.getMessage() + " " + cause);
        }
        if (!match.hash().equals(position.hash())
                || !Position.of(session).draws().equals(position.draws())) {
            throw Problems.at("state", "playing the actions again leads to another position. " + cause);
        }
        return session;
    }

    private void checkAgainstHistory() {
        // No action comes near this many draws. The bound grows with the game, so that no count can ever wrap.
        long mostDraws = (history.actions().size() + 1L) << Integer.SIZE;
        if (position.draws().stream().anyMatch(draws -> draws > mostDraws)) {
            throw Problems.at("draws", "there are more than the game's actions could have made");
        }
        int expected = history.actions().size() / History.HASH_INTERVAL;
        if (history.hashes().size() != expected) {
            throw Problems.at(
                    "hashes",
                    "expected " + expected + " for " + history.actions().size() + " actions, found "
                            + history.hashes().size());
        }
    }

    private Session<A, V> seatBots(Match<A, V> match) {
        Session<A, V> session = Problems.under("bots", () -> new Session<>(match, position.bots()));
        if (position.helped()) {
            session.markHelped();
        }
        return session;
    }

    @SuppressWarnings("unchecked") // The setup came from a match of this game, or was read as this game's setup type.
    private static <A extends Action, V> Game<Object, A, V> untyped(Game<?, A, V> game) {
        return (Game<Object, A, V>) game;
    }
}
