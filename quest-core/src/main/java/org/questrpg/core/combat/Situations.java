package org.questrpg.core.combat;

import com.google.common.collect.Lists;
import java.util.List;
import org.questrpg.core.Entry;
import org.questrpg.core.Game;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.text.Spelling;

/**
 * What setups that begin in a fight have in common. A game calls the checks from {@link Game#check}. In {@link
 * Game#open} it gives the {@link #statuses}, and starts the battle on {@link Stage#unheard}.
 */
public final class Situations {
    private Situations() {}

    /** Checks the ids under a setup's key {@code fight}: at most so many, and each a monster's. One may be repeated. */
    public static void checkFight(List<String> fight, List<? extends Entry> monsters, int most, Checks checks) {
        if (fight.size() > most) {
            checks.fail("fight", "a fight has at most " + most + " monsters, not " + fight.size());
        } else {
            checkIds("fight", "monster", fight, Lists.transform(monsters, Entry::id), checks);
        }
    }

    /**
     * Checks the ids under a fighter's key {@code statuses}.
     *
     * @param path where the fighter is in the setup
     * @param fights whether the fighter begins in a fight, outside which no such status holds
     */
    public static void checkStatuses(
            String path, List<String> statuses, boolean fights, Mechanics mechanics, Checks checks) {
        String key = path + ".statuses";
        checks.require(
                fights || statuses.isEmpty(), key, "only somebody who begins in the \"fight\" can bear a status");
        if (checks.fits(key, statuses)) {
            checkIds(key, "status", statuses, mechanics.ids(Status.class), checks);
        }
    }

    /** Has a fighter bear statuses for the whole of the fight that is about to start. A repeated id adds a stack. */
    public static void statuses(Role fighter, List<String> statuses, Mechanics mechanics) {
        fighter.statusesToCome = mechanics.statuses(statuses);
    }

    private static void checkIds(String path, String noun, List<String> ids, List<String> known, Checks checks) {
        for (int i = 0; i < ids.size(); i++) {
            if (!known.contains(ids.get(i))) {
                checks.fail(Checks.at(path, i), Spelling.unknown(noun, ids.get(i), known));
            }
        }
    }
}
