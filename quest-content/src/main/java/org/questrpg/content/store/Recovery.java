package org.questrpg.content.store;

import java.util.Optional;
import org.questrpg.content.SaveException;
import org.questrpg.content.text.Figures;
import org.questrpg.core.Action;
import org.questrpg.core.bot.Session;

/** As much of an automatic save as can be read: all of it, or the game up to a journal's damaged line. */
record Recovery<A extends Action, V>(Session<A, V> session, Optional<Damage> damage) {
    /**
     * The first line of a journal that is not as it was written, though more follow it.
     *
     * @param line counted from 1
     * @param laterActions how many actions the whole lines after it hold
     */
    record Damage(int line, int laterActions) {}

    static <A extends Action, V> Recovery<A, V> of(byte[] bytes, String source, SaveFormat<A, V> format)
            throws SaveException {
        return Envelope.of(bytes) == Envelope.JOURNAL
                ? JournalReader.recover(bytes, source, format)
                : new Recovery<>(format.decode(bytes, source), Optional.empty());
    }

    /** What is missing, as a sentence for the player. */
    Optional<String> loss() {
        return damage.map(found -> "Line " + found.line + " of this game's file is damaged: it goes on from action "
                + Figures.of(session.match().step()) + ", and loses "
                + (found.laterActions == 0
                        ? "whatever came later."
                        : "at least " + Figures.count(found.laterActions, "later action") + "."));
    }
}
