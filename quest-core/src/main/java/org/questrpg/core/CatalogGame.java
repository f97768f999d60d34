package org.questrpg.core;

import org.questrpg.core.combat.Mechanics;

/**
 * A game whose content is one record, its catalog. A save can hold that record, and a file can change it.
 *
 * @param <C> the game's catalog
 * @param <S> what is chosen before play
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public abstract class CatalogGame<C extends Record, S, A extends Action, V> extends Game<S, A, V> {
    private final C catalog;

    /** The game with the given content. */
    protected CatalogGame(C catalog) {
        this.catalog = catalog;
    }

    /** The game's content. */
    public C catalog() {
        return catalog;
    }

    /** The catalog's statuses and abilities, which also describe whatever has effects. By default there are none. */
    public Mechanics mechanics() {
        return Mechanics.NONE;
    }
}
