/** The {@code replay} subcommand. {@link org.questrpg.terminal.replay.Replay} plays a save again and verifies it. */
@NullMarked
package org.questrpg.terminal.replay;

import org.jspecify.annotations.NullMarked;
