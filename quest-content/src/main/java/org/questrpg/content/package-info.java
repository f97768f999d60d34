/** Reads and writes catalogs and saves. Start from {@link org.questrpg.content.Catalogs}, or for a game of your own from
 * {@link org.questrpg.content.GameModule}. */
@NullMarked
package org.questrpg.content;

import org.jspecify.annotations.NullMarked;
