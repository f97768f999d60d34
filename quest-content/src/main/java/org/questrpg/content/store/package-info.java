/** The stored forms of a game, for those who write a frontend. Start from {@link org.questrpg.content.store.SaveFormat} for a save, and {@link org.questrpg.content.store.Journal} for a game that is stored after every action. */
@NullMarked
package org.questrpg.content.store;

import org.jspecify.annotations.NullMarked;
