package org.questrpg.core.combat;

import java.util.List;
import org.questrpg.core.Who;

/**
 * What a choice or a monster's move would do to one fighter. It leaves out what triggers would add.
 *
 * @param target the fighter
 * @param chance in hundredths of a percent, that the fighter is hit or hurt; with no damage, that the first thing happens
 * @param damage the HP then lost: at the least, and if every blow lands on a middling roll and on the best
 * @param expectedDamage the usual damage of each blow, weighed by its chance
 * @param healing the HP regained
 * @param gives the names of the statuses given
 * @param removes the names of the statuses removed, among those that the fighter has
 */
public record Impact(
        Who target,
        int chance,
        Damage damage,
        long expectedDamage,
        long healing,
        List<String> gives,
        List<String> removes) {

    boolean isOnlyDamage() {
        return healing == 0 && gives.isEmpty() && removes.isEmpty();
    }
}
