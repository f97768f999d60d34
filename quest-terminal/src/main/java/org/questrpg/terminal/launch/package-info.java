/** Reads the command line, runs what it asks for, and turns whatever goes wrong into a message and an exit status. */
@NullMarked
package org.questrpg.terminal.launch;

import org.jspecify.annotations.NullMarked;
