/**
 * Expedition: three heroes cross three regions in a run that can be lost. Start from {@link
 * org.questrpg.modes.expedition.ExpeditionModule}. Comments cite the rules of {@code docs/expedition.md} by number.
 */
@NullMarked
package org.questrpg.modes.expedition;

import org.jspecify.annotations.NullMarked;
