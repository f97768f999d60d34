/** Experience and levels for any game. Start from {@link org.questrpg.core.progression.Experience}. */
@NullMarked
package org.questrpg.core.progression;

import org.jspecify.annotations.NullMarked;
