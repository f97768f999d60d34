/**
 * One battle loop for any game. Start from {@link org.questrpg.core.combat.Battle}: fighters extend
 * {@link org.questrpg.core.combat.Role}, and a game supplies its formulas as
 * {@link org.questrpg.core.combat.CombatRules}.
 */
@NullMarked
package org.questrpg.core.combat;

import org.jspecify.annotations.NullMarked;
