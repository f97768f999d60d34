/** The screens that fill in a game's fields. Start from {@link org.questrpg.terminal.screen.setup.SetupScreen}. */
@NullMarked
package org.questrpg.terminal.screen.setup;

import org.jspecify.annotations.NullMarked;
