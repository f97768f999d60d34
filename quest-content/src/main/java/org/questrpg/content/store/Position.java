package org.questrpg.content.store;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import org.questrpg.content.internal.json.Binder;
import org.questrpg.core.authoring.Restorable;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.SeededDice;
import org.questrpg.core.internal.Engine;
import org.questrpg.core.internal.StateHash;

/**
 * Where a game stands: all that an action can change, besides the history.
 *
 * @param bots the name of the bot in each seat that has one
 * @param helped whether a person has had a hint or an errand
 * @param draws how many numbers each stream of the dice has given
 * @param state the game's snapshot, or {@link ByReplay} if it cannot be restored from that
 */
record Position(Map<Integer, String> bots, boolean helped, List<Long> draws, Record state) {
    /** Stands for a state that is reached by playing the actions again, and shows whether it was. */
    record ByReplay(String hashAfterReplay) {
        static final String KEY = "hashAfterReplay";
    }

    static Position read(
            List<SeatedBot> bots,
            boolean helped,
            List<Long> draws,
            JsonObject state,
            Class<? extends Record> stateType) {
        return new Position(SeatedBot.bySeat(bots), helped, draws, Binder.bind(state, stateType, "state"));
    }

    /** Where a session stands now. */
    static Position of(Session<?, ?> session) {
        Engine<?, ?> engine = Engine.of(session.match());
        Record state = engine.state() instanceof Restorable ? engine.state().snapshot() : new ByReplay(engine.hash());
        return new Position(session.bots(), session.wasHelped(), dice(engine).draws(), state);
    }

    static SeededDice dice(Engine<?, ?> engine) {
        if (engine.dice() instanceof SeededDice seeded) {
            return seeded;
        }
        throw new IllegalArgumentException(
                "only a match on seeded dice can be saved: one with fixed draws cannot be played again from its seed");
    }

    /** The hash that the match had here. */
    String hash() {
        return state instanceof ByReplay replayed ? replayed.hashAfterReplay() : StateHash.of(state);
    }
}
