/** Money, bags and trade for any game. Start from {@link org.questrpg.core.economy.Shop}. */
@NullMarked
package org.questrpg.core.economy;

import org.jspecify.annotations.NullMarked;
