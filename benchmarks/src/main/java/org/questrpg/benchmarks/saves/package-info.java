/** How the cost of saving grows with a game's length. */
@NullMarked
package org.questrpg.benchmarks.saves;

import org.jspecify.annotations.NullMarked;
