package org.questrpg.core.grid;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A market's stock as the greedy bot sees it: by sort, the strongest first. */
final class Shelves {
    final List<Ware> weapons;
    final List<Ware> armors;
    final List<Ware> spells;
    final List<QuestItem.Potion> healingPotions = new ArrayList<>();
    final List<QuestItem.Potion> skillPotions = new ArrayList<>();
    /** What healing costs at its dearest. */
    final double hpPerCoin;

    /** An item with the figures that the bot compares on every step, side by side. */
    record Ware(QuestItem item, int power, int level, int price) {}

    Shelves(QuestCatalog catalog) {
        weapons = shelf(catalog.weapons());
        armors = shelf(catalog.armors());
        spells = shelf(catalog.spells());
        for (Ware ware : shelf(catalog.potions())) {
            QuestItem.Potion potion = (QuestItem.Potion) ware.item();
            if (potion.raisesASkill()) {
                skillPotions.add(potion);
            } else if (potion.onlyHeals()) {
                healingPotions.add(potion);
            }
        }
        hpPerCoin = healingPotions.stream()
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

    private static List<Ware> shelf(List<? extends QuestItem> items) {
        List<Ware> wares = new ArrayList<>();
        items.forEach(item -> wares.add(new Ware(item, power(item), item.level(), item.price())));
        wares.sort(Comparator.comparingInt(ware -> -ware.power()));
        return wares;
    }
}
