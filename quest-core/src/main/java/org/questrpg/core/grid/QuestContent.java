package org.questrpg.core.grid;

import org.questrpg.core.economy.ItemIndex;
import org.questrpg.core.economy.Shop;
import org.questrpg.core.progression.LevelCurve;

/** A catalog, indexed for play. All the matches of a game share it. */
final class QuestContent {
    final QuestCatalog catalog;
    final QuestRules rules;
    final ItemIndex<QuestItem> items;
    final Shop<QuestItem> market;
    final Shelves shelves;
    final Bestiary bestiary;
    final FightRules fightRules;
    final LevelCurve curve;

    QuestContent(QuestCatalog catalog) {
        this.catalog = catalog;
        this.rules = catalog.rules();
        this.items = new ItemIndex<>(catalog.items());
        this.market = new Shop<>(catalog.items(), "coin", "coins");
        this.shelves = new Shelves(catalog);
        this.bestiary = new Bestiary(catalog.monsters());
        this.fightRules = new FightRules(rules.exhaustionRound());
        this.curve = new LevelCurve(0, rules.experiencePerLevel(), 0, Hero.TOP_LEVEL);
    }
}
