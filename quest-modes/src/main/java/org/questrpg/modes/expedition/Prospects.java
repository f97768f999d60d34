package org.questrpg.modes.expedition;

import org.questrpg.core.combat.Stat;

/** How well a run stands, for looking ahead. A point is about a percent of the chance to win. */
final class Prospects {
    private static final double ALIVE = 100;
    private static final double NEAR_MISS = 30;
    private static final double RELIC = 9;
    private static final double POTION = 4;
    private static final double COIN = 0.08;
    private static final double COIN_IN_GEAR = 0.12;
    private static final double EXPERIENCE = 3;
    private static final double HEALTH_PERCENT = 0.25;
    private static final double MANA = 1.1;
    private static final double FULL_HP = 0.3;
    private static final double SKILL = 1.2;

    private Prospects() {}

    static double of(Run run) {
        if (run.defeat != null) {
            return -NEAR_MISS * run.defeat.hp() / run.defeat.fullHp();
        }
        Party party = run.party;
        if (run.isWon()) {
            return ALIVE;
        }
        // Experience that has become a level shows in the heroes' figures.
        double worth = ALIVE
                + RELIC * party.relics.owned().size()
                + POTION * party.bag.size()
                + COIN * party.purse.balance()
                + EXPERIENCE * (party.experience % run.content.rules.experiencePerLevel());
        for (Hero hero : party.heroes) {
            worth += HEALTH_PERCENT * hero.healthPercent() + MANA * hero.currentMana() + growth(hero);
        }
        return worth;
    }

    private static double growth(Hero hero) {
        ExpeditionCatalog.HeroTemplate start = hero.template;
        return FULL_HP * (hero.fullHp() - start.hp())
                + SKILL * (hero.own(Stat.STRENGTH) - start.strength() + hero.dexterity() - start.dexterity())
                + COIN_IN_GEAR * hero.gear().stream().mapToLong(Good::price).sum();
    }
}
