package org.questrpg.core.grid;

import java.util.Map;
import org.questrpg.core.combat.Mechanics;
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
    final Mechanics mechanics;
    final Map<String, ClassTemplate> classes;

    /** Whether any ability, spell or potion has effects for a bot to weigh. */
    final boolean hasEffects;

    QuestContent(QuestCatalog catalog) {
        this.catalog = catalog;
        this.rules = catalog.rules();
        this.items = new ItemIndex<>(catalog.items());
        this.market = new Shop<>(catalog.items(), "coin", "coins");
        this.shelves = new Shelves(catalog);
        this.mechanics = QuestCatalog.mechanics(catalog.statuses(), catalog.abilities());
        this.classes = ClassTemplate.index(catalog.classes());
        this.hasEffects = !catalog.abilities().isEmpty()
                || catalog.spells().stream()
                        .anyMatch(spell -> !spell.furtherEffects().isEmpty())
                || catalog.potions().stream()
                        .anyMatch(potion -> !potion.effects().isEmpty());
        this.bestiary = new Bestiary(catalog.monsters(), mechanics);
        this.fightRules = new FightRules(rules.exhaustionRound(), mechanics);
        this.curve = new LevelCurve(0, rules.experiencePerLevel(), 0, Hero.TOP_LEVEL);
    }
}
