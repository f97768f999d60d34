/**
 * Plays seeded games with bots, to measure balance. A {@link org.questrpg.core.lab.Lab} plays a range of games on the
 * calling thread into a {@link org.questrpg.core.lab.Tally}, and tallies can be merged.
 */
@NullMarked
package org.questrpg.core.lab;

import org.jspecify.annotations.NullMarked;
