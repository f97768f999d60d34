/** The {@code board} command: Monopoly RPG's flags, wording and panels. */
@NullMarked
package org.questrpg.cli.board;

import org.jspecify.annotations.NullMarked;
