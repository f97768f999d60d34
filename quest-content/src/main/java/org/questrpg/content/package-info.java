/** Reads and writes both games' catalogs and saves. Start from {@link org.questrpg.content.Catalogs}. */
@NullMarked
package org.questrpg.content;

import org.jspecify.annotations.NullMarked;
