/** The {@code serve} subcommand: its flags, and what it tells the user. The server itself is handed in. */
@NullMarked
package org.questrpg.terminal.serve;

import org.jspecify.annotations.NullMarked;
