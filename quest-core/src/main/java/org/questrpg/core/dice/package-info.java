/** The only source of chance. Start from {@link org.questrpg.core.dice.Dice}. */
@NullMarked
package org.questrpg.core.dice;

import org.jspecify.annotations.NullMarked;
