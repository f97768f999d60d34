package org.questrpg.core.grid;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.questrpg.core.Entry;
import org.questrpg.core.Review;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.authoring.StockReview;
import org.questrpg.core.authoring.UnusedContent;
import org.questrpg.core.dice.Dice;

/** Holds each level's monsters against the best that any hero can bring to that level, potions aside. */
final class QuestReview {
    private static final int MOST_STEPS_TO_A_FIGHT = 100;

    private final QuestContent content;
    private final List<Hero> heroes = new ArrayList<>();
    private final Set<String> warnedOf = new HashSet<>();
    private final List<String> warnings = new ArrayList<>();

    private QuestReview(QuestContent content) {
        this.content = content;
        content.catalog
                .heroes()
                .forEach(hero -> heroes.add(PartyMaker.hero(0, QuestSetup.Recruit.of(hero.id()), content)));
    }

    static Review of(QuestContent content, int goalLevel, int mapSize) {
        QuestReview review = new QuestReview(content);
        review.reviewMap(mapSize * mapSize);
        for (int level = 1; level < goalLevel; level++) {
            review.reviewLevel(level);
            review.reviewGear(level);
            review.heroes.forEach(Hero::levelUp);
        }
        review.reviewUnused(Math.max(goalLevel, content.rules.goalLevel()));
        List<Review.Ware> wares = StockReview.of(content.market.stock(), QuestReview::doesAsWell);
        wares.replaceAll(ware ->
                new Review.Ware(ware.item(), ware.outclassedBy(), ((QuestItem) ware.item()).level() >= goalLevel));
        return new Review(review.warnings, wares);
    }

    /** A game that a setup makes shorter leaves content out on purpose, so this goes by the longer of the two goals. */
    private void reviewUnused(int goalLevel) {
        QuestCatalog catalog = content.catalog;
        Set<String> met = new HashSet<>();
        for (int level = 1; level < goalLevel; level++) {
            content.bestiary.candidates(level).forEach(monster -> met.add(monster.id()));
        }
        List<Entry> late = new ArrayList<>(catalog.monsters());
        late.removeIf(monster -> met.contains(monster.id()));
        catalog.items().stream().filter(item -> item.level() >= goalLevel).forEach(late::add);
        UnusedContent.warning(late, "the game ends on reaching level " + goalLevel)
                .ifPresent(warnings::add);
        UnusedContent.unnamed(catalog, Iterables.concat(catalog.classes(), catalog.statuses(), catalog.abilities()))
                .ifPresent(warnings::add);
    }

    /** Gear is too strong if, even on the weakest hero, it settles every fight of a level. */
    private void reviewGear(int level) {
        List<MonsterTemplate> monsters = content.bestiary.candidates(level);
        long toFell = monsters.stream()
                .mapToLong(monster ->
                        monster.defense() + Amounts.percent((long) Hero.HP_PER_LEVEL * level, monster.hpPercent()))
                .max()
                .orElseThrow();
        long hardestBlow =
                monsters.stream().mapToLong(MonsterTemplate::damage).max().orElseThrow();
        long strength = heroes.stream().mapToLong(Hero::strength).min().orElseThrow();
        long dexterity = heroes.stream().mapToLong(Hero::dexterity).min().orElseThrow();
        for (QuestItem item : Iterables.filter(content.market.stock(), ware -> ware.level() <= level)) {
            long blow = 0;
            if (item instanceof QuestItem.Weapon weapon) {
                blow = FightRules.attackWorth(strength + weapon.damage());
            } else if (item instanceof QuestItem.Spell spell && spell.dealsDamage()) {
                blow = FightRules.spellWorth(spell.minDamage(), dexterity);
            } else if (item instanceof QuestItem.Armor armor && armor.reduction() >= hardestBlow) {
                warn(
                        level,
                        item,
                        "easy",
                        "no monster's attack can hurt a hero in " + item.name() + ": it stops " + armor.reduction()
                                + ", and they deal up to " + hardestBlow);
            }
            if (blow >= toFell) {
                warn(
                        level,
                        item,
                        "easy",
                        item.name() + " fells any monster in one blow: it is worth at least " + blow + ", against "
                                + toFell + " in HP and defense");
            }
        }
    }

    private void reviewMap(int tiles) {
        QuestRules rules = content.rules;
        int open = tiles * (100 - rules.blockedPercent()) / 100;
        int common = Math.max(1, open - tiles * rules.marketPercent() / 100);
        int steps = 100 * open / (common * rules.encounterPercent());
        if (steps > MOST_STEPS_TO_A_FIGHT) {
            warnings.add("fights are rare: one in about " + steps + " steps, since " + common + " of the " + open
                    + " open tiles can start one, at " + rules.encounterPercent() + "% a step");
        }
    }

    private void reviewLevel(int level) {
        QuestCatalog catalog = content.catalog;
        long strength = heroes.stream().mapToLong(Hero::strength).max().orElseThrow();
        long dexterity = heroes.stream().mapToLong(Hero::dexterity).max().orElseThrow();
        long attack = FightRules.attackWorth(strength + best(catalog.weapons(), level, QuestItem.Weapon::damage));
        long spell = FightRules.spellWorth(best(catalog.spells(), level, QuestItem.Spell::maxDamage), dexterity);
        long endured = heroes.get(0).fullHp() + best(catalog.armors(), level, QuestItem.Armor::reduction);

        for (MonsterTemplate monster : content.bestiary.candidates(level)) {
            String name = monster.name();
            if (monster.dodge() * Dice.PERCENT == Dice.CERTAIN) {
                warn(level, monster, "dodge", "nothing can hit " + name + ": it dodges every blow");
            }
            if (attack <= monster.defense()) {
                String means = spell <= monster.defense() ? " (nor can a spell)" : "";
                String figures = "its defense is " + monster.defense() + " and the best attack is worth " + attack;
                warn(level, monster, "defense", "no weapon can hurt " + name + means + ": " + figures);
            }
            if (monster.damage() >= endured) {
                String figures = "it deals " + monster.damage() + ", against " + endured + " in HP and the best armor";
                warn(level, monster, "damage", name + " fells any hero in one blow: " + figures);
            }
        }
    }

    /** What is at fault at several levels is warned of once, at the first. */
    private void warn(int level, Entry entry, String figure, String warning) {
        if (warnedOf.add(entry.id() + " " + figure)) {
            warnings.add("level " + level + ": " + warning);
        }
    }

    private static <I extends QuestItem> int best(List<I> items, int level, ToIntFunction<I> figure) {
        return items.stream()
                .filter(item -> item.level() <= level)
                .mapToInt(figure)
                .max()
                .orElse(0);
    }

    /** No figure says what effects are worth, so nothing is called better than an item that has some. */
    private static boolean hasEffects(QuestItem item) {
        return (item instanceof QuestItem.Weapon weapon && !weapon.statuses().isEmpty())
                || (item instanceof QuestItem.Armor armor && !armor.statuses().isEmpty())
                || (item instanceof QuestItem.Potion potion && !potion.effects().isEmpty())
                || (item instanceof QuestItem.Spell spell
                        && !spell.furtherEffects().isEmpty());
    }

    private static boolean doesAsWell(QuestItem one, QuestItem other) {
        if (hasEffects(other) || one.kind() != other.kind() || Shelves.power(one) < Shelves.power(other)) {
            return false;
        }
        if (one instanceof QuestItem.Spell spell && other instanceof QuestItem.Spell rival) {
            return spell.element() == rival.element() && spell.mana() <= rival.mana();
        }
        if (one instanceof QuestItem.Potion potion && other instanceof QuestItem.Potion rival) {
            // Each potion for a skill works once a level, so a second one is worth having beside a better one.
            return !rival.raisesASkill()
                    && !potion.raisesASkill()
                    && potion.raises().containsAll(rival.raises());
        }
        return true;
    }
}
