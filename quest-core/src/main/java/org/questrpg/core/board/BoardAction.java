package org.questrpg.core.board;

import org.questrpg.core.Action;
import org.questrpg.core.authoring.Aimed;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Pick;

/** A decision in Monopoly RPG, by the seat that is to act. Items go by id. */
public sealed interface BoardAction extends Action {
    /** Rolls the die and moves. */
    record Roll() implements BoardAction {
        @Override
        public String text() {
            return "roll";
        }
    }

    /** In a shop, buys an item, or a weapon that is then taken in hand. */
    record Buy(String item) implements BoardAction {
        @Override
        public String text() {
            return "buy " + item;
        }
    }

    /** In a shop, sells an item or a spare weapon. */
    record Sell(String item) implements BoardAction {
        @Override
        public String text() {
            return "sell " + item;
        }
    }

    /** In a shop, upgrades the weapon in hand. */
    record Upgrade() implements BoardAction {
        @Override
        public String text() {
            return "upgrade";
        }
    }

    /** In a shop or at rest, changes weapon. */
    record Equip(String item) implements BoardAction {
        @Override
        public String text() {
            return "equip " + item;
        }
    }

    /** At rest or in a battle, uses an item. Only one whose effects {@link Pick pick} a foe has a target, from 0. */
    record Use(String item, int target) implements BoardAction {
        /** Uses an item that takes no target. */
        public Use(String item) {
            this(item, Battle.NO_TARGET);
        }

        @Override
        public String text() {
            return Aimed.text("use " + item, target);
        }
    }

    /** In a battle, uses an ability of the weapon in hand, on a target from 0 or on {@link Battle#NO_TARGET}. */
    record UseAbility(String ability, int target) implements BoardAction {
        @Override
        public String text() {
            return Aimed.text("use " + ability, target);
        }
    }

    /** Leaves a shop or ends a rest, and so the turn. */
    record Done() implements BoardAction {
        @Override
        public String text() {
            return "done";
        }
    }

    /** Attacks an opponent, counted from 0. The text counts from 1. */
    record Attack(int target) implements BoardAction {
        @Override
        public String text() {
            return "attack " + (target + 1L);
        }
    }

    /** Tries to get away from monsters. */
    record Flee() implements BoardAction {
        @Override
        public String text() {
            return "flee";
        }
    }

    /** Leaves the game. It is always accepted, and never listed as legal. */
    record Resign() implements BoardAction {
        @Override
        public String text() {
            return "resign";
        }
    }

    /** Asks the others to end the game now. It is never listed as legal. */
    record ProposeEnd() implements BoardAction {
        @Override
        public String text() {
            return "propose-end";
        }
    }

    /** Agrees to end the game. */
    record Agree() implements BoardAction {
        @Override
        public String text() {
            return "agree";
        }
    }

    /** Refuses to end the game. */
    record Refuse() implements BoardAction {
        @Override
        public String text() {
            return "refuse";
        }
    }
}
