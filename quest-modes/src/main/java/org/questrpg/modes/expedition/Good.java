package org.questrpg.modes.expedition;

import java.util.List;
import org.questrpg.core.Entry;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.Usable;

/** Something that a market sells. */
public sealed interface Good extends Entry {
    /** What it costs before a tier's {@code pricePercent}. */
    int price();

    /** Whether it takes another's place. A hero has one weapon, one armor and one spell of each element (E9). */
    default boolean replaces(Good other) {
        return this instanceof Spell spell
                ? other instanceof Spell known && known.element() == spell.element()
                : !(this instanceof Potion) && getClass() == other.getClass();
    }

    /** Adds its damage to every blow of its bearer's but a spell. */
    record Weapon(
            String id,
            String name,
            @Range int price,
            @Range int damage,
            @Omittable List<String> statuses) implements Good {
        /** Copies the list. */
        public Weapon {
            statuses = List.copyOf(statuses);
        }
    }

    /** Takes its reduction off every blow. */
    record Armor(
            String id,
            String name,
            @Range int price,
            @Range int reduction,
            @Omittable List<String> statuses) implements Good {
        /** Copies the list. */
        public Armor {
            statuses = List.copyOf(statuses);
        }
    }

    /** Goes into the party's bag, and is drunk in a fight. */
    record Potion(
            String id,
            String name,
            @Range int price,
            @Key("do") List<Effect> effects) implements Good, Usable {
        /** Copies the list. */
        public Potion {
            effects = List.copyOf(effects);
        }
    }

    /** What a spell is made of. */
    enum Element {
        /** The built-in spells of fire remove Shell. */
        FIRE,
        /** Those of ice remove Inhaling. */
        ICE,
        /** Those of lightning remove Phased. */
        LIGHTNING
    }

    /** Strikes by dexterity. A hero knows one of each element, and nothing else depends on the element. */
    record Spell(
            String id,
            String name,
            Element element,
            @Range int price,
            @Range int mana,
            @Key("do") List<Effect> effects) implements Good, Usable {
        /** Copies the list. */
        public Spell {
            effects = List.copyOf(effects);
        }
    }
}
