/** What both games use and the engine has no need of. Each game is in a package of its own below this one. */
@NullMarked
package org.questrpg.modes;

import org.jspecify.annotations.NullMarked;
