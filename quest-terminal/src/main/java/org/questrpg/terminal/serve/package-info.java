/** The {@code serve} subcommand: its flags, and what it tells the user. */
@NullMarked
package org.questrpg.terminal.serve;

import org.jspecify.annotations.NullMarked;
