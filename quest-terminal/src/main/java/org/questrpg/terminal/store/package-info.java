/**
 * The terminal's part in keeping games: the flags, passphrases and the age cipher. Start from
 * {@link org.questrpg.terminal.store.SaveOptions}.
 */
@NullMarked
package org.questrpg.terminal.store;

import org.jspecify.annotations.NullMarked;
