package org.questrpg.core.combat;

import com.google.common.base.Preconditions;
import java.util.Arrays;
import java.util.Set;
import org.questrpg.core.State;

/** Tells whether a fork may share rules that are the real match's state. */
final class SharedRules {
    private static final Set<String> FORMULAS = Set.of("hitChance", "rollDamage", "rollBlow", "blowRange");

    private static final ClassValue<Boolean> HARMLESS = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return Arrays.stream(CombatRules.class.getMethods())
                    .allMatch(hook -> FORMULAS.contains(hook.getName())
                            || Arrays.asList(type.getMethods()).contains(hook));
        }
    };

    private SharedRules() {}

    /** It may if they override nothing but the formulas, which have no business changing a match. */
    static void check(CombatRules rules) {
        Preconditions.checkState(
                !(rules instanceof State) || areHarmless(rules.getClass()),
                "these rules are the match's own state, so call copy(rules, attackers, defenders) with the fork's");
    }

    static boolean areHarmless(Class<?> type) {
        return HARMLESS.get(type);
    }
}
