/**
 * Plays one line at a time: for a pipe, a script, a program speaking JSON, or a person who asks for {@code --plain}.
 * Start from {@link org.questrpg.terminal.line.LineMode}.
 */
@NullMarked
package org.questrpg.terminal.line;

import org.jspecify.annotations.NullMarked;
