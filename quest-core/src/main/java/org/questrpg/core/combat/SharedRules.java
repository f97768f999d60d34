package org.questrpg.core.combat;

import java.util.Arrays;
import java.util.Set;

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

    /** They are if they override nothing but the formulas, which have no business changing a match. */
    static boolean areHarmless(CombatRules rules) {
        return HARMLESS.get(rules.getClass());
    }
}
