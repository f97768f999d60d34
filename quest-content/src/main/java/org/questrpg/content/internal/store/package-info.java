/**
 * The stored forms of a game: {@link org.questrpg.content.internal.store.SaveFormat} for a save, and
 * {@link org.questrpg.content.internal.store.Journal} for a game that is stored after every action. Not part of the
 * promised API, though the formats are.
 */
@NullMarked
package org.questrpg.content.internal.store;

import org.jspecify.annotations.NullMarked;
