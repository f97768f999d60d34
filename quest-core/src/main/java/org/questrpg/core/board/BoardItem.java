package org.questrpg.core.board;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Escape;
import org.questrpg.core.combat.Figure;
import org.questrpg.core.combat.Hurt;
import org.questrpg.core.combat.Pick;
import org.questrpg.core.combat.Target;
import org.questrpg.core.combat.Usable;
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
        DAMAGE,
        /** Nothing but the item's further effects. */
        NONE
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
        AGILITY;

        Figure figure() {
            return Figure.valueOf(name());
        }
    }

    /** Adds its bonuses, which may be negative, to the player who holds it, and lends its statuses and abilities. */
    record Weapon(
            String id,
            String name,
            @Range int price,
            @Range(min = -1_000_000) int strength,
            @Range(min = -1_000_000) int defense,
            @Range(min = -1_000_000) int agility,
            Ability ability,
            @Range(max = 100) int power,
            @Omittable List<String> statuses,
            @Omittable List<String> abilities)
            implements BoardItem {
        /** Copies the lists. */
        public Weapon {
            statuses = List.copyOf(statuses);
            abilities = List.copyOf(abilities);
        }

        /** A weapon with no statuses or abilities. */
        public Weapon(
                String id, String name, int price, int strength, int defense, int agility, Ability ability, int power) {
            this(id, name, price, strength, defense, agility, ability, power, List.of(), List.of());
        }

        @Override
        public Kind kind() {
            return Kind.WEAPON;
        }

        @Override
        public int stackLimit() {
            return 1;
        }
    }

    /** Is used up. A rare one comes only from the chest. Only a boost has a {@code stat}. Its further effects run after its own. */
    record Consumable(
            String id,
            String name,
            @Range int price,
            boolean rare,
            @Omittable Effect effect,
            Optional<Boost> stat,
            @Range(min = 1) Optional<Integer> amount,
            @Omittable @Key("do") List<org.questrpg.core.combat.Effect> furtherEffects)
            implements BoardItem, Usable {
        private static final int MOST_CARRIED = 9;
        private static final List<org.questrpg.core.combat.Effect> ESCAPES = List.of(new Escape());

        /** Copies the list. */
        public Consumable {
            furtherEffects = List.copyOf(furtherEffects);
        }

        /** An item with no further effects. */
        public Consumable(
                String id,
                String name,
                int price,
                boolean rare,
                Effect effect,
                Optional<Boost> stat,
                Optional<Integer> amount) {
            this(id, name, price, rare, effect, stat, amount, List.of());
        }

        /** All but its own healing or boost, which have events of their own. Nothing runs after an escape, so that is last. */
        @Override
        public List<org.questrpg.core.combat.Effect> effects() {
            return switch (effect) {
                case DAMAGE -> join(List.of(new Hurt(power(), Target.FOES)), furtherEffects);
                case ESCAPE -> join(furtherEffects, ESCAPES);
                case HEAL, BOOST, NONE -> furtherEffects;
            };
        }

        private static <T> List<T> join(List<T> first, List<T> second) {
            return first.isEmpty()
                    ? second
                    : second.isEmpty()
                            ? first
                            : Stream.concat(first.stream(), second.stream()).toList();
        }

        /** A player's only ally is that player, so there is none to pick. */
        @Override
        public Pick pick() {
            return Pick.of(furtherEffects) == Pick.FOE ? Pick.FOE : Pick.NOBODY;
        }

        @Override
        public boolean needsFight() {
            return effect == Effect.DAMAGE
                    || effect == Effect.ESCAPE
                    || (!furtherEffects.isEmpty() && Usable.super.needsFight());
        }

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

        long healing(long fullHp) {
            return Amounts.percent(fullHp, power());
        }

        int power() {
            return amount.orElse(0);
        }
    }
}
