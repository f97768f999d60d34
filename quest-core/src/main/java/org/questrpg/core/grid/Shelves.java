package org.questrpg.core.grid;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A market's stock as the greedy bot sees it: by sort, the strongest first. */
final class Shelves {
    /** For each level, the weapons that a hero of that level may buy. The armors and the spells are kept alike. */
    final Ware[][] weapons;

    final Ware[][] armors;
    final Ware[][] spells;
    final QuestItem.Potion[] healingPotions;
    final QuestItem.Potion[] skillPotions;
    /** What healing costs at its dearest. */
    final double hpPerCoin;

    /** An item with the figures that the bot compares on every step, side by side. */
    record Ware(QuestItem item, int power, int price) {}

    Shelves(QuestCatalog catalog) {
        weapons = byLevel(shelf(catalog.weapons()));
        armors = byLevel(shelf(catalog.armors()));
        spells = byLevel(shelf(catalog.spells()));
        healingPotions = potions(catalog, QuestItem.Potion::onlyHeals);
        skillPotions = potions(catalog, QuestItem.Potion::raisesASkill);
        hpPerCoin = Arrays.stream(healingPotions)
                .mapToDouble(potion -> (double) potion.amount() / Math.max(1, potion.price()))
                .min()
                .orElse(1);
    }

    /** What makes one item stronger than another of its sort; having none counts as 0. */
    static int power(@Nullable QuestItem item) {
        if (item instanceof QuestItem.Weapon weapon) {
            return weapon.damage();
        } else if (item instanceof QuestItem.Armor armor) {
            return armor.reduction();
        } else if (item instanceof QuestItem.Spell spell) {
            return spell.minDamage() + spell.maxDamage();
        }
        return item instanceof QuestItem.Potion potion ? potion.amount() : 0;
    }

    private static QuestItem.Potion[] potions(QuestCatalog catalog, Predicate<QuestItem.Potion> wanted) {
        return Arrays.stream(shelf(catalog.potions()))
                .map(ware -> (QuestItem.Potion) ware.item())
                .filter(potion -> wanted.test(potion) && !potion.needsFight())
                .toArray(QuestItem.Potion[]::new);
    }

    private static Ware[][] byLevel(Ware[] shelf) {
        Ware[][] shelves = new Ware[Hero.TOP_LEVEL + 1][];
        Arrays.setAll(
                shelves,
                level -> Arrays.stream(shelf)
                        .filter(ware -> ware.item().level() <= level)
                        .toArray(Ware[]::new));
        return shelves;
    }

    private static Ware[] shelf(List<? extends QuestItem> items) {
        return items.stream()
                .map(item -> new Ware(item, power(item), item.price()))
                .sorted(Comparator.comparingInt(ware -> -ware.power()))
                .toArray(Ware[]::new);
    }
}
