/** The {@code simulate} command: it runs the core's lab on every core, and reports as a table, JSON or a page. */
@NullMarked
package org.questrpg.terminal.simulate;

import org.jspecify.annotations.NullMarked;
