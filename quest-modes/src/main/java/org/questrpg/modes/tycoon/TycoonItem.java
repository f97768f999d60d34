package org.questrpg.modes.tycoon;

import java.util.List;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.Heal;
import org.questrpg.core.combat.Usable;
import org.questrpg.core.economy.Item;

/** Something that a shop sells or the chest holds. */
public sealed interface TycoonItem extends Item {

    /** Gives its holder its bonuses, which may be negative, its abilities and its statuses. */
    record Weapon(
            String id,
            String name,
            @Range int price,
            @Range(min = -1_000_000) int strength,
            @Range(min = -1_000_000) int defense,
            @Range(min = -1_000_000) int agility,
            @Omittable List<String> abilities,
            @Omittable List<String> statuses)
            implements TycoonItem {

        /** Copies the lists. */
        public Weapon {
            abilities = List.copyOf(abilities);
            statuses = List.copyOf(statuses);
        }

        @Override
        public int stackLimit() {
            return 1;
        }
    }

    /** Is used up. A rare one comes only from the chest. */
    record Consumable(
            String id,
            String name,
            @Range int price,
            @Omittable boolean rare,

            @Key("carry") @Omittable(2) @Range(min = 1, max = 9)
            int stackLimit,

            @Key("do") List<Effect> effects)
            implements TycoonItem, Usable {

        /** Copies the list. */
        public Consumable {
            effects = List.copyOf(effects);
        }

        @Override
        public boolean forSale() {
            return !rare;
        }

        /** A healing item is one that begins with healing (T6). */
        boolean heals() {
            return effects.get(0) instanceof Heal;
        }
    }
}
