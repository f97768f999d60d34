package org.questrpg.core.grid;

import org.jspecify.annotations.Nullable;
import org.questrpg.core.economy.Shop;

/** How the greedy bot spends one hero's money. */
record GreedyShopper(Hero hero, Shelves shelves, Shop<QuestItem> market) {
    private static final int HEALING_POTIONS_KEPT = 3;
    private static final int COINS_KEPT = 1000;

    /** The hero's next piece of business at a market, if there is any. */
    @Nullable
    QuestAction next() {
        QuestItem better = betterGear();
        if (better != null) {
            QuestItem old = inSlotOf(better);
            return old == null ? buy(better) : new QuestAction.Sell(hero.id(), old.id());
        }
        QuestAction healing = stockUp();
        return healing != null ? healing : train();
    }

    /** The strongest better weapon, armor or spell that the hero could afford after selling the old one. */
    @Nullable
    QuestItem betterGear() {
        QuestItem.Spell spell = GreedyBot.strongestSpell(hero);
        QuestItem newWeapon = better(shelves.weapons[hero.level()], hero.weapon());
        QuestItem newArmor = better(shelves.armors[hero.level()], hero.armor());
        QuestItem newSpell = better(shelves.spells[hero.level()], spell);
        // A bot remembers nothing, so an empty slot must come first: it may have just sold what was there.
        if (newWeapon != null && hero.weapon() == null) {
            return newWeapon;
        } else if (newArmor != null && hero.armor() == null) {
            return newArmor;
        } else if (newSpell != null && spell == null) {
            return newSpell;
        }
        return newWeapon != null ? newWeapon : newArmor != null ? newArmor : newSpell;
    }

    private @Nullable QuestItem better(Shelves.Ware[] shelf, @Nullable QuestItem old) {
        int oldPower = Shelves.power(old);
        for (int i = 0; i < shelf.length && shelf[i].power() > oldPower; i++) {
            Shelves.Ware ware = shelf[i];
            long budget = hero.wallet().balance() + (old == null ? 0 : old.salePrice());
            if (ware.price() <= budget && isWorthHaving(ware.item())) {
                return ware.item();
            }
        }
        return null;
    }

    private boolean isWorthHaving(QuestItem item) {
        if (item instanceof QuestItem.Spell spell) {
            return spell.mana() <= hero.fullMana() / 2 && GreedyBot.beatsAttack(spell, hero);
        }
        return true;
    }

    private @Nullable QuestItem inSlotOf(QuestItem item) {
        if (item instanceof QuestItem.Weapon) {
            return hero.weapon();
        }
        return item instanceof QuestItem.Armor ? hero.armor() : GreedyBot.strongestSpell(hero);
    }

    private @Nullable QuestAction stockUp() {
        int carried = 0;
        for (QuestItem.Potion potion : shelves.healingPotions) {
            carried += hero.bag().count(potion);
        }
        for (int i = 0; carried < HEALING_POTIONS_KEPT && i < shelves.healingPotions.length; i++) {
            if (market.canBuy(hero, shelves.healingPotions[i])) {
                return buy(shelves.healingPotions[i]);
            }
        }
        return null;
    }

    /** Spare coins go on potions for the favored skills, each drunk as soon as it is bought. */
    private @Nullable QuestAction train() {
        for (QuestItem.Potion potion : shelves.skillPotions) {
            if (potion.level() > hero.level()) {
                continue;
            }
            if (hero.bag().has(potion) && hero.mayDrink(potion)) {
                return new QuestAction.Drink(hero.id(), potion.id());
            }
            if (hero.wallet().balance() - potion.price() >= COINS_KEPT
                    && hero.heroClass().favorsAny(potion.raises())
                    && hero.mayDrink(potion)) {
                return buy(potion);
            }
        }
        return null;
    }

    private QuestAction buy(QuestItem item) {
        return new QuestAction.Buy(hero.id(), item.id());
    }
}
