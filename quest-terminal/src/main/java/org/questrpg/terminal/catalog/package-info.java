/** The {@code catalog} subcommand of both games. Start from {@link CatalogCommand}. */
@NullMarked
package org.questrpg.terminal.catalog;

import org.jspecify.annotations.NullMarked;
