package org.questrpg.content.store;

import java.util.List;
import java.util.Map;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.SeededDice;
import org.questrpg.core.internal.Engine;
import org.questrpg.core.internal.StateHash;

/**
 * Where a game stands: all that an action can change, besides the history.
 *
 * @param bots the name of the bot in each seat that has one
 * @param draws how many numbers each stream of the dice has given
 * @param state the game's snapshot
 */
public record Position(Map<Integer, String> bots, List<Long> draws, Record state) {
    /** Where a session stands now. */
    public static Position of(Session<?, ?> session) {
        Engine<?, ?> engine = Engine.of(session.match());
        return new Position(session.bots(), dice(engine).draws(), engine.state().snapshot());
    }

    static SeededDice dice(Engine<?, ?> engine) {
        if (engine.dice() instanceof SeededDice seeded) {
            return seeded;
        }
        throw new IllegalArgumentException("only a match on seeded dice can be saved");
    }

    /** The hash that the match had here. */
    public String hash() {
        return StateHash.of(state);
    }
}
