package org.questrpg.core;

import java.util.function.Supplier;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.internal.LiveStage;

/** What the rules act with while they perform an action: the dice, and a way to say what happens. */
public sealed interface Stage permits LiveStage {
    /** A stage for what happens as a game opens, such as the start of a fight. Nobody can be listening yet. */
    static Stage unheard(Dice dice) {
        return new LiveStage(dice);
    }

    /** The match's dice. */
    Dice dice();

    /** Reports an event. It is built at once if somebody listens, and otherwise never. */
    void announce(Supplier<? extends Event> event);

    /** Reports one of the few events that {@link Match#onHeadline} listeners hear too. */
    void headline(Supplier<? extends Event> event);
}
