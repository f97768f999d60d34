package org.questrpg.core.grid;

import org.questrpg.core.Event;
import org.questrpg.core.Meter;
import org.questrpg.core.Scorecard;

/** Tells the lab of faints and exhaustion. */
record QuestMeter(Scorecard card) implements Meter<QuestAction> {
    @Override
    public void headline(Event event) {
        if (event instanceof QuestEvent.Revived revived) {
            card.fainted(revived.who());
        } else if (event instanceof QuestEvent.Exhausted) {
            card.exhausted();
        }
    }
}
