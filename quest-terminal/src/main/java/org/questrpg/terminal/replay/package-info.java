/** The {@code replay} subcommand. {@link org.questrpg.content.store.Replay} plays a save again and verifies it. */
@NullMarked
package org.questrpg.terminal.replay;

import org.jspecify.annotations.NullMarked;
