package org.questrpg.core.grid;

import org.questrpg.core.Action;
import org.questrpg.core.authoring.Aimed;
import org.questrpg.core.combat.Battle;

/** A decision in The Quest. Heroes and items go by id; a target is a fighter's place in its side, from 0, or {@link
 * Battle#NO_TARGET}. */
public sealed interface QuestAction extends Action {
    /** The party takes one step. */
    record Move(Direction direction) implements QuestAction {
        @Override
        public String text() {
            return "move " + direction.word();
        }
    }

    /** At a market, a hero buys an item. */
    record Buy(String hero, String item) implements QuestAction {
        @Override
        public String text() {
            return "buy " + hero + " " + item;
        }
    }

    /** At a market, a hero sells an item. */
    record Sell(String hero, String item) implements QuestAction {
        @Override
        public String text() {
            return "sell " + hero + " " + item;
        }
    }

    /** A hero changes weapon or armor. In a fight, it is that hero's action. */
    record Equip(String hero, String item) implements QuestAction {
        @Override
        public String text() {
            return "equip " + hero + " " + item;
        }
    }

    /** A hero drinks a potion. In a fight, it is that hero's action. */
    record Drink(String hero, String item) implements QuestAction {
        @Override
        public String text() {
            return "drink " + hero + " " + item;
        }
    }

    /** The hero whose turn it is attacks. The text counts monsters from 1. */
    record Attack(int target) implements QuestAction {
        @Override
        public String text() {
            return "attack " + (target + 1L);
        }
    }

    /** The hero whose turn it is casts a spell. The text counts targets from 1. */
    record Cast(String spell, int target) implements QuestAction {
        @Override
        public String text() {
            return Aimed.text("cast " + spell, target);
        }
    }

    /** The hero whose turn it is uses an ability of their class. The text counts targets from 1. */
    record Use(String ability, int target) implements QuestAction {
        @Override
        public String text() {
            return Aimed.text("use " + ability, target);
        }
    }
}
