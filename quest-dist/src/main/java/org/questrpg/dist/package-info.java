/** Tools that the package script runs. */
@NullMarked
package org.questrpg.dist;

import org.jspecify.annotations.NullMarked;
