package org.questrpg.core.board;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.questrpg.core.Review;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.StockReview;
import org.questrpg.core.authoring.UnusedContent;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Stat;

/** Holds the first round's monsters against a new player. Later ones are meant to outgrow everybody (B23). */
final class BoardReview {
    private static final int MOST_HITS = 500;
    private static final int LATE_LEVEL = 10;
    private static final int AVERAGE_ROLL = 100;

    private BoardReview() {}

    static Review of(BoardContent content) {
        Player newcomer = new Player(new Who(false, 0, "player-1", "a new player"), 0, content);
        List<String> warnings = new ArrayList<>();
        for (MonsterKind kind : content.catalog.monsters()) {
            Monster monster = new Monster(0, kind, 1, content.rules.monsterCurve(), content.mechanics);
            long blow = BoardFormulas.damage(monster.strength(), newcomer.defense(), BoardFormulas.STRONGEST_ROLL);
            if (blow >= newcomer.hp()) {
                warnings.add("level 1: " + kind.name() + " can put a new player out in one blow: it deals up to " + blow
                        + ", against " + newcomer.hp() + " HP");
            }
            warnIfEndless(newcomer, monster, kind.name(), warnings);
        }
        warnIfEndless(newcomer, newcomer, "another", warnings);
        warnOfStrongWeapons(content, newcomer, warnings);
        BoardCatalog catalog = content.catalog;
        Iterable<BoardItem.Consumable> rare = Iterables.filter(catalog.items(), BoardItem.Consumable::rare);
        UnusedContent.unnamed(catalog, Iterables.concat(rare, catalog.statuses(), catalog.abilities()))
                .ifPresent(warnings::add);
        List<Review.Ware> wares = StockReview.of(content.shop.stock(), BoardReview::doesAsWell);
        wares.removeIf(ware -> ware.item().equals(content.startWeapon)); // Everybody has it already.
        return new Review(warnings, wares);
    }

    /** A weapon is too strong if a new player needs nothing else against the monsters of the late game. */
    private static void warnOfStrongWeapons(BoardContent content, Player newcomer, List<String> warnings) {
        List<Monster> late = content.catalog.monsters().stream()
                .map(kind -> new Monster(0, kind, LATE_LEVEL, content.rules.monsterCurve(), content.mechanics))
                .toList();
        for (BoardItem.Weapon weapon : content.catalog.weapons()) {
            long strength = newcomer.own(Stat.STRENGTH) + weapon.strength();
            if (late.stream()
                    .allMatch(monster -> BoardFormulas.damage(strength, monster.defense(), BoardFormulas.WEAKEST_ROLL)
                            >= monster.hp())) {
                warnings.add("with " + weapon.name() + ", a new player fells any monster of level " + LATE_LEVEL
                        + " in one blow");
            }
        }
    }

    /** Nothing cuts a battle short, so it lasts until the stronger side has landed all its hits. */
    private static void warnIfEndless(Player newcomer, Role rival, String name, List<String> warnings) {
        long hits = hitsToBeat(newcomer, rival);
        if (Math.min(hits, hitsToBeat(rival, newcomer)) > MOST_HITS) {
            warnings.add("fights drag on: a new player needs about " + hits + " hits to beat " + name);
        }
    }

    private static long hitsToBeat(Role attacker, Role target) {
        return target.hp()
                / BoardFormulas.damage(attacker.strength(), BattleRules.defense(attacker, target), AVERAGE_ROLL);
    }

    private static boolean doesAsWell(BoardItem one, BoardItem other) {
        if (one instanceof BoardItem.Weapon weapon && other instanceof BoardItem.Weapon rival) {
            return weapon.statuses().containsAll(rival.statuses())
                    && weapon.abilities().containsAll(rival.abilities())
                    && weapon.strength() >= rival.strength()
                    && weapon.defense() >= rival.defense()
                    && weapon.agility() >= rival.agility()
                    && (rival.ability() == BoardItem.Ability.NONE
                            || (weapon.ability() == rival.ability() && weapon.power() >= rival.power()));
        }
        return one instanceof BoardItem.Consumable item
                && other instanceof BoardItem.Consumable rival
                && rival.furtherEffects().isEmpty()
                && item.effect() == rival.effect()
                && item.stat().equals(rival.stat())
                && item.power() >= rival.power();
    }
}
