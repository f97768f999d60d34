package org.questrpg.modes.expedition;

import org.questrpg.core.authoring.Amounts;

/** The settings that depend on the tier. */
record Difficulty(int tier, int daylight, int monsterHpPercent, int monsterDamagePercent, int pricePercent) {
    /** E24. */
    static Difficulty of(int tier, ExpeditionCatalog catalog) {
        ExpeditionRules rules = catalog.rules();
        Difficulty difficulty = new Difficulty(
                0, rules.daylight(), rules.monsterHpPercent(), rules.monsterDamagePercent(), rules.pricePercent());
        for (Tier next : catalog.tiers().subList(0, tier)) {
            difficulty = difficulty.raisedBy(next.rules());
        }
        return difficulty;
    }

    private Difficulty raisedBy(Tier.Changes changes) {
        return new Difficulty(
                tier + 1,
                changes.daylight().orElse(daylight),
                changes.monsterHpPercent().orElse(monsterHpPercent),
                changes.monsterDamagePercent().orElse(monsterDamagePercent),
                changes.pricePercent().orElse(pricePercent));
    }

    long price(Good good) {
        return Amounts.percent(good.price(), pricePercent);
    }
}
