package org.questrpg.core.grid;

/** How well the party is doing, for the search bot, counted in fights won. */
final class QuestScore {
    private static final double LOSS = 2;
    private static final double FULL_HP = 0.5;
    private static final double FULL_MANA = 0.1;
    private static final double POTION = 0.05;

    private QuestScore() {}

    static double of(QuestState state) {
        double condition = 0;
        for (Hero hero : state.party) {
            condition += condition(hero);
        }
        return state.fightsWon - LOSS * state.fightsLost + condition / state.party.size();
    }

    private static double condition(Hero hero) {
        // Each further point of HP is worth less, but something: HP has no cap, and a potion's carries on.
        double condition = FULL_HP * Math.sqrt((double) hero.hp() / hero.fullHp())
                + FULL_MANA * Math.sqrt((double) hero.mana() / Math.max(1, hero.fullMana()));
        for (int row = 0; row < hero.bag().size(); row++) {
            if (hero.bag().get(row) instanceof QuestItem.Potion potion) {
                condition += POTION * hero.bag().count(potion);
            }
        }
        return condition;
    }
}
