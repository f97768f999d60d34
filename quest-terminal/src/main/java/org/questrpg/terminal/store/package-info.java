/**
 * Keeps a player's games: saving, loading, automatic saves and encryption. Start from
 * {@link org.questrpg.terminal.store.GameStore}.
 */
@NullMarked
package org.questrpg.terminal.store;

import org.jspecify.annotations.NullMarked;
