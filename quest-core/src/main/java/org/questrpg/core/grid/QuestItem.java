package org.questrpg.core.grid;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.Pick;
import org.questrpg.core.combat.Usable;
import org.questrpg.core.economy.Item;

/** Something that a market sells. Its level is the one that a buyer needs. */
public sealed interface QuestItem extends Item {
    /** What a figure is when the item has effects in its place. */
    int NO_FIGURE = -1;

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

    /** Adds its damage to a hero's strength in an attack. The hands are only shown. Its statuses hold while it is in use. */
    record Weapon(
            String id,
            String name,
            @Range int price,
            @Range(min = 1, max = Hero.TOP_LEVEL) int level,
            @Range int damage,
            @Range(min = 1, max = 2) int hands,
            @Omittable List<String> statuses)
            implements QuestItem {
        /** Copies the list. */
        public Weapon {
            statuses = List.copyOf(statuses);
        }

        /** A weapon with no statuses. */
        public Weapon(String id, String name, int price, int level, int damage, int hands) {
            this(id, name, price, level, damage, hands, List.of());
        }

        @Override
        public Kind kind() {
            return Kind.WEAPON;
        }
    }

    /** Takes its reduction off each blow. Its statuses hold while it is worn. */
    record Armor(
            String id,
            String name,
            @Range int price,
            @Range(min = 1, max = Hero.TOP_LEVEL) int level,
            @Range int reduction,
            @Omittable List<String> statuses)
            implements QuestItem {
        /** Copies the list. */
        public Armor {
            statuses = List.copyOf(statuses);
        }

        /** Armor with no statuses. */
        public Armor(String id, String name, int price, int level, int reduction) {
            this(id, name, price, level, reduction, List.of());
        }

        @Override
        public Kind kind() {
            return Kind.ARMOR;
        }
    }

    /** Is used up, and adds its amount for good to everything that it raises, if anything. Then its effects run. */
    record Potion(
            String id,
            String name,
            @Range int price,
            @Range(min = 1, max = Hero.TOP_LEVEL) int level,
            @Omittable List<Attribute> raises,
            @Omittable(NO_FIGURE) @Range(min = 1) int amount,
            @Omittable @Key("do") List<Effect> effects)
            implements QuestItem, Usable {
        private static final int MOST_CARRIED = 99;

        /** Copies the lists. */
        public Potion {
            raises = List.copyOf(raises);
            effects = List.copyOf(effects);
        }

        /** A potion with no effects. */
        public Potion(String id, String name, int price, int level, List<Attribute> raises, int amount) {
            this(id, name, price, level, raises, amount, List.of());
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

    /**
     * Is kept, costs its mana each time, and weakens the monster that it hits. Then its further effects run. One that has
     * those need not {@link #dealsDamage() deal damage} of its own.
     */
    record Spell(
            String id,
            String name,
            @Omittable Element element,
            @Range int price,
            @Range(min = 1, max = Hero.TOP_LEVEL) int level,
            @Omittable(NO_FIGURE) @Range int minDamage,
            @Omittable(NO_FIGURE) @Range int maxDamage,
            @Override @Range int mana,
            @Omittable @Key("do") List<Effect> furtherEffects)
            implements QuestItem, Usable {

        private static final List<List<Effect>> BLOWS =
                Arrays.stream(Element.values()).map(Weaken::afterABlow).toList();

        /** Copies the list. */
        public Spell {
            furtherEffects = List.copyOf(furtherEffects);
        }

        /** A spell with no further effects. */
        public Spell(
                String id, String name, Element element, int price, int level, int minDamage, int maxDamage, int mana) {
            this(id, name, element, price, level, minDamage, maxDamage, mana, List.of());
        }

        /** Whether it has damage figures. If not, both are {@link #NO_FIGURE}. */
        public boolean dealsDamage() {
            return minDamage != NO_FIGURE;
        }

        @Override
        @SuppressWarnings("EnumOrdinal") // The list is made from the constants.
        public List<Effect> effects() {
            List<Effect> own = dealsDamage() ? BLOWS.get(element.ordinal()) : List.of();
            return furtherEffects.isEmpty()
                    ? own
                    : Stream.concat(own.stream(), furtherEffects.stream()).toList();
        }

        @Override
        public Pick pick() {
            return dealsDamage() ? Pick.FOE : Pick.of(furtherEffects);
        }

        @Override
        public Kind kind() {
            return Kind.SPELL;
        }
    }
}
