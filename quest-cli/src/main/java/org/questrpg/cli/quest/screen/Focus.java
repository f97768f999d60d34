package org.questrpg.cli.quest.screen;

import org.questrpg.terminal.screen.Cursor;

/**
 * Where the player is looking.
 *
 * @param panel what is open
 * @param hero whose bag or purse is shown
 * @param cursor the market's shelf or, in a fight, the target; and the menu's row
 */
record Focus(Panel panel, int hero, Cursor cursor) {
    static final Focus START = new Focus(Panel.MAIN, 0, Cursor.START);

    enum Panel {
        /** The map, or the fight if there is one. */
        MAIN,
        /** The map during a fight. */
        MAP,
        MARKET,
        BAG
    }

    int tab() {
        return cursor.tab();
    }

    int row() {
        return cursor.row();
    }

    Focus open(Panel other) {
        return new Focus(other, hero, cursor);
    }

    Focus at(Cursor other) {
        return new Focus(panel, hero, other);
    }

    Focus of(int otherHero) {
        return new Focus(panel, otherHero, cursor);
    }
}
