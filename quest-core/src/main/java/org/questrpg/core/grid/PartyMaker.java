package org.questrpg.core.grid;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.questrpg.core.Entry;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.combat.Situations;
import org.questrpg.core.text.Spelling;

/** Checks a setup against the catalog, and makes its party. */
final class PartyMaker {
    private PartyMaker() {}

    static List<Hero> party(QuestSetup setup, QuestContent content) {
        return IntStream.range(0, setup.heroes().size())
                .mapToObj(place -> hero(place, setup.heroes().get(place), content))
                .toList();
    }

    static int goalLevel(QuestSetup setup, QuestContent content) {
        return setup.goalLevel().orElse(content.rules.goalLevel());
    }

    static Hero hero(int place, QuestSetup.Recruit recruit, QuestContent content) {
        List<HeroTemplate> heroes = content.catalog.heroes();
        HeroTemplate template = heroes.get(Lists.transform(heroes, Entry::id).indexOf(recruit.id()));
        boolean hasTwin = Collections.frequency(Lists.transform(heroes, Entry::name), template.name()) > 1;
        String name = hasTwin ? template.name() + " (" + template.id() + ")" : template.name();
        long money = recruit.money().orElse((long) template.money());
        Hero hero = new Hero(new Who(false, place, template.id(), name), template, money, content);
        while (hero.level() < recruit.level()) {
            hero.levelUp();
        }
        for (String id : recruit.items()) {
            QuestItem item = content.items.get(id);
            hero.bag().add(item);
            if (hero.hasEmptySlotFor(item)) {
                hero.putOn(item);
            }
        }
        recruit.hp().ifPresent(hero::setHp);
        recruit.mana().ifPresent(hero::setCurrentMana);
        return hero;
    }

    static void check(QuestSetup setup, QuestContent content) {
        Checks checks = new Checks();
        int count = setup.heroes().size();
        if (count < 1 || count > QuestSetup.MAX_HEROES) {
            checks.fail("heroes", "a party has 1 to " + QuestSetup.MAX_HEROES + " heroes, not " + count);
        }
        checks.ranges("", setup);
        checks.finish();

        List<String> known = Lists.transform(content.catalog.heroes(), Entry::id);
        Set<String> taken = new HashSet<>();
        int goal = goalLevel(setup, content);
        boolean fights = !setup.fight().isEmpty();
        for (int i = 0; i < count; i++) {
            QuestSetup.Recruit recruit = setup.heroes().get(i);
            String path = Checks.at("heroes", i);
            if (!known.contains(recruit.id())) {
                checks.fail(path + ".id", Spelling.unknown("hero", recruit.id(), known));
            } else if (!taken.add(recruit.id())) {
                checks.fail(
                        path + ".id",
                        recruit.id() + " is in the party twice. A party has 1 to " + QuestSetup.MAX_HEROES
                                + " different heroes.");
            }
            checks.within(path + ".level", recruit.level(), 1, goal - 1);
            content.items.checkBag(recruit.items(), path + ".items", checks);
            Situations.checkStatuses(path, recruit.statuses(), fights, content.mechanics, checks);
            checks.require(
                    fights || recruit.hp().orElse(1L) > 0, path + ".hp", "a hero can be at 0 HP only in a \"fight\"");
        }
        checks.require(
                !fights
                        || setup.heroes().stream()
                                .anyMatch(recruit -> recruit.hp().orElse(1L) > 0),
                "heroes",
                "at least one hero must have some HP");
        Situations.checkFight(setup.fight(), content.catalog.monsters(), QuestSetup.MAX_HEROES, checks);
        checkPlace(setup, content, checks);
        checks.finish();
    }

    private static void checkPlace(QuestSetup setup, QuestContent content, Checks checks) {
        int last = setup.mapSize().orElse(content.rules.mapSize()) - 1;
        checks.require(
                setup.row().isPresent() == setup.column().isPresent(),
                "row",
                "give both \"row\" and \"column\", or neither");
        setup.row().ifPresent(row -> checks.within("row", row, 0, last));
        setup.column().ifPresent(column -> checks.within("column", column, 0, last));
    }
}
