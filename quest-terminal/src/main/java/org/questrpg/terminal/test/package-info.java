/** The subcommand that runs scripts as tests. Start from {@link org.questrpg.terminal.test.TestCommand}. */
@NullMarked
package org.questrpg.terminal.test;

import org.jspecify.annotations.NullMarked;
