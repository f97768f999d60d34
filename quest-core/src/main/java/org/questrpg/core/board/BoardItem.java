package org.questrpg.core.board;

import java.util.Optional;
import org.questrpg.core.Range;
import org.questrpg.core.economy.Item;

/** Something that a player carries. */
public sealed interface BoardItem extends Item {
    /** Which of the two sorts it is. */
    Kind kind();

    /** The sorts of item, in the order in which a shop lists them. */
    enum Kind {
        /** A {@link Weapon}. */
        WEAPON,
        /** A {@link Consumable}. */
        CONSUMABLE
    }

    /** What a weapon does on a hit, with P its power (B24). */
    enum Ability {
        /** Nothing more. */
        NONE,
        /** Costs the target its next action, with chance P%. */
        STUN,
        /** Ignores P% of the target's defense. */
        PIERCE,
        /** Also deals P% of the damage to every other opponent. */
        CLEAVE,
        /** Doubles the damage, with chance P%. */
        CRITICAL
    }

    /** What using an item does (B25). */
    enum Effect {
        /** Restores its amount, as a percentage of maximum HP. */
        HEAL,
        /** Raises a statistic by its amount, for good. */
        BOOST,
        /** Ends a battle. It has no amount. */
        ESCAPE,
        /** Takes its amount in HP from every opponent in a battle. */
        DAMAGE
    }

    /** What a boost can raise. */
    enum Boost {
        /** Maximum HP, and HP with it. */
        HP,
        /** Strength. */
        STRENGTH,
        /** Defense. */
        DEFENSE,
        /** Agility. */
        AGILITY
    }

    /** Adds its bonuses, which may be negative, to the player who holds it. */
    record Weapon(
            String id,
            String name,
            @Range int price,
            @Range(min = -1_000_000) int strength,
            @Range(min = -1_000_000) int defense,
            @Range(min = -1_000_000) int agility,
            Ability ability,
            @Range(max = 100) int power)
            implements BoardItem {
        @Override
        public Kind kind() {
            return Kind.WEAPON;
        }

        @Override
        public int stackLimit() {
            return 1;
        }
    }

    /** Is used up. A rare one comes only from the chest. Only a boost has a {@code stat}. */
    record Consumable(
            String id,
            String name,
            @Range int price,
            boolean rare,
            Effect effect,
            Optional<Boost> stat,
            @Range(min = 1) Optional<Integer> amount)
            implements BoardItem {
        private static final int MOST_CARRIED = 9;

        @Override
        public Kind kind() {
            return Kind.CONSUMABLE;
        }

        @Override
        public int stackLimit() {
            return MOST_CARRIED;
        }

        @Override
        public boolean forSale() {
            return !rare;
        }

        int power() {
            return amount.orElse(0);
        }
    }
}
