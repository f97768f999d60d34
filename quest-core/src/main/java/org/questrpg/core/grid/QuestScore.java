package org.questrpg.core.grid;

import org.questrpg.core.dice.Dice;

/**
 * How well the party is doing, for the search bot. Its unit is one hero's full HP, since HP carry over from fight to
 * fight and a party loses when they run out; coins and potions count as the HP that they would buy.
 */
record QuestScore(QuestState state) {
    private static final double WIN = 0.5;
    private static final double LOSS = 1.5;
    private static final double FULL_MANA = 0.3;
    /** The share of full mana that a caster can spend in a round without running dry over many fights. */
    private static final double MANA_SPENT_A_ROUND = 0.08;
    /** A spare item counts for a little less than its sale price, so that selling it is a gain. */
    private static final double UNSOLD = 0.9;
    /** A coin counts for more than the HP that it buys, since it may also buy gear. */
    private static final double THRIFT = 1.3;
    /** HP in a bottle are worth what they are to a hero at 60%: one below that drinks, and one above saves. */
    private static final double BOTTLED = 0.65;
    /** Better gear saves HP in every fight until the next is bought. */
    private static final double FIGHTS_THAT_GEAR_LASTS = 20;

    double total() {
        double heroes = 0;
        for (Hero hero : state.party) {
            heroes += condition(hero) + BOTTLED * reserves(hero) / hero.fullHp() + FIGHTS_THAT_GEAR_LASTS * might(hero);
        }
        return WIN * state.fightsWon - LOSS * state.fightsLost + heroes / state.party.size();
    }

    /** Each further point is worth less, but something: neither HP nor mana have a cap. */
    private static double condition(Hero hero) {
        double mana =
                GreedyBot.strongestSpell(hero) == null ? 1 : (double) hero.currentMana() / Math.max(1, hero.fullMana());
        return Math.sqrt((double) hero.hp() / hero.fullHp()) + FULL_MANA * Math.sqrt(mana);
    }

    /** The HP that the hero's potions hold, and that the coins and the rest of the bag could be turned into. */
    private double reserves(Hero hero) {
        Shelves shelves = state.content.shelves;
        double hp = 0;
        double coins = hero.wallet().balance();
        for (int row = 0; row < hero.bag().size(); row++) {
            QuestItem item = hero.bag().get(row);
            if (item instanceof QuestItem.Potion potion && potion.onlyHeals()) {
                hp += (double) potion.amount() * hero.bag().count(item);
            } else {
                coins += UNSOLD * item.salePrice() * hero.bag().count(item);
            }
        }
        return hp + THRIFT * coins * shelves.hpPerCoin;
    }

    /** A logarithm of how little a fight costs the hero: 0.1 more is about a tenth less. */
    private double might(Hero hero) {
        double hitsTaken = 1 - (double) FightRules.dodge(hero) / Dice.CERTAIN;
        double stopped = Math.min(1, hero.defense() / (1 + state.content.bestiary.meanDamage(state.topLevel())));
        return StrictMath.log((1 + meanBlow(hero)) / hitsTaken) + stopped;
    }

    private static double meanBlow(Hero hero) {
        long attack = FightRules.attackWorth(hero.strength());
        QuestItem.Spell spell = GreedyBot.strongestSpell(hero);
        if (spell == null) {
            return attack;
        }
        double shareCast = Math.min(1, MANA_SPENT_A_ROUND * hero.fullMana() / Math.max(1, spell.mana()));
        return attack + shareCast * Math.max(0, FightRules.averageWorth(spell, hero) - attack);
    }
}
