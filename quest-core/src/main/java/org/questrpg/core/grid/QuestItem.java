package org.questrpg.core.grid;

import java.util.List;
import org.questrpg.core.Range;
import org.questrpg.core.economy.Item;

/** Something that a market sells. Its level is the one that a buyer needs. */
public sealed interface QuestItem extends Item {
    /** Which of the four sorts it is. */
    Kind kind();

    @Override
    default int stackLimit() {
        return 1;
    }

    /** The sorts of item, in the order in which a market lists them. */
    enum Kind {
        /** A {@link Weapon}. */
        WEAPON,
        /** An {@link Armor}. */
        ARMOR,
        /** A {@link Potion}. */
        POTION,
        /** A {@link Spell}. */
        SPELL
    }

    /** Adds its damage to a hero's strength in an attack. The hands are only shown. */
    record Weapon(
            String id,
            String name,
            @Range int price,
            @Range(min = 1, max = Hero.TOP_LEVEL) int level,
            @Range int damage,
            @Range(min = 1, max = 2) int hands)
            implements QuestItem {
        @Override
        public Kind kind() {
            return Kind.WEAPON;
        }
    }

    /** Takes its reduction off each blow. */
    record Armor(
            String id,
            String name,
            @Range int price,
            @Range(min = 1, max = Hero.TOP_LEVEL) int level,
            @Range int reduction)
            implements QuestItem {
        @Override
        public Kind kind() {
            return Kind.ARMOR;
        }
    }

    /** Is used up, and adds its amount for good to everything that it raises. */
    record Potion(
            String id,
            String name,
            @Range int price,
            @Range(min = 1, max = Hero.TOP_LEVEL) int level,
            List<Attribute> raises,
            @Range(min = 1) int amount)
            implements QuestItem {
        private static final int MOST_CARRIED = 99;

        /** Copies the list. */
        public Potion {
            raises = List.copyOf(raises);
        }

        @Override
        public Kind kind() {
            return Kind.POTION;
        }

        @Override
        public int stackLimit() {
            return MOST_CARRIED;
        }

        boolean onlyHeals() {
            return raises.size() == 1 && raises.get(0) == Attribute.HP;
        }

        boolean raisesASkill() {
            for (Attribute attribute : raises) {
                if (attribute.isSkill()) {
                    return true;
                }
            }
            return false;
        }
    }

    /** Is kept, costs its mana each time, and weakens the monster that it hits. */
    record Spell(
            String id,
            String name,
            Element element,
            @Range int price,
            @Range(min = 1, max = Hero.TOP_LEVEL) int level,
            @Range int minDamage,
            @Range int maxDamage,
            @Range int mana)
            implements QuestItem {
        @Override
        public Kind kind() {
            return Kind.SPELL;
        }
    }
}
