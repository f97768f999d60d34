package org.questrpg.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.questrpg.content.GameModule;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.State;
import org.questrpg.core.dice.Dice;

/** What the built-in games promise besides: their dice matter, from the opening on. Other games need roll none. */
public abstract class GameOfChanceContract<S, A extends Action, V> extends GameContract<S, A, V> {
    private final S setup;

    protected GameOfChanceContract(GameModule<?, S, A, V> module, Class<? extends State<A, V>> state, List<S> setups) {
        super(module, state, setups);
        setup = setups.get(0);
    }

    @Test
    void gamesOnOtherSeedsHaveOtherHashes() {
        assertThat(game().start(setup, Dice.seeded(1)).hash())
                .matches("[0-9a-f]{16}")
                .isNotEqualTo(game().start(setup, Dice.seeded(2)).hash());
    }

    @Test
    void otherDiceGiveOtherEvents() {
        assertThat(events(Dice.seeded(7))).isNotEqualTo(events(Dice.seeded(8)));
        assertThat(events(Dice.from(new SplittableRandom(5)))).isNotEqualTo(events(Dice.from(new SplittableRandom(6))));
    }

    private List<Event> events(Dice dice) {
        Match<A, V> match = game().start(setup, dice);
        List<Event> events = new ArrayList<>();
        match.onEvent(events::add);
        while (match.outcome().isEmpty() && match.step() < 250) {
            match.apply(game().bot("random").choose(match.turn()));
        }
        return events;
    }
}
