package org.questrpg.core.grid;

import java.util.Collections;
import java.util.List;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.grid.QuestSetup.Recruit;
import org.questrpg.core.testing.Play;

/** The Quest on a small map, from its top left corner. Unless a test says so, no fight starts and no blow misses. */
final class QuestPlay extends Play<QuestSetup, QuestAction, QuestView> {
    static final List<String> MAP = List.of(
            "M..#", //
            ".#..", //
            "....", //
            "#..M");

    private final QuestCatalog catalog;

    QuestPlay(QuestCatalog catalog, QuestSetup setup) {
        super(new QuestGame(catalog), setup, Dice.scripted(1));
        this.catalog = catalog;
        dice.always(Purpose.ENCOUNTER, false).always(Purpose.HIT, true);
        set(
                "map",
                Collections.nCopies(
                        view().map().size(), "M" + ".".repeat(view().map().size() - 1)));
        set("row", 0);
        set("column", 0);
        set("map", MAP);
    }

    static Recruit hero(String id) {
        return Recruit.of(id);
    }

    static QuestPlay party(String... ids) {
        return new QuestPlay(SmallQuest.CATALOG, QuestSetup.of(ids));
    }

    static QuestPlay party(Recruit... heroes) {
        return party(SmallQuest.CATALOG, heroes);
    }

    static QuestPlay party(QuestCatalog catalog, Recruit... heroes) {
        return new QuestPlay(catalog, QuestSetup.of(heroes));
    }

    /** Steps into a fight with these monsters, or with any if none is named. */
    QuestPlay meet(String... monsterIds) {
        for (String id : monsterIds) {
            dice.then(Purpose.MONSTER, placeAmongItsLevel(id));
        }
        dice.always(Purpose.MONSTER, 0).then(Purpose.ENCOUNTER, true);
        type(view().column() < 2 ? "move right" : "move left");
        return this;
    }

    private int placeAmongItsLevel(String id) {
        int level = catalog.monsters().stream()
                .filter(monster -> monster.id().equals(id))
                .findFirst()
                .orElseThrow()
                .level();
        return catalog.monsters().stream()
                .filter(monster -> monster.level() == level)
                .map(MonsterTemplate::id)
                .toList()
                .indexOf(id);
    }

    /** The hero who is to act wins the fight with one blow. */
    void win() {
        set("fight.monsters[0].hp", 1);
        set("fight.monsters[0].defense", 0);
        for (int place = 1; place < view().monsters().size(); place++) {
            set("fight.monsters[" + place + "].hp", 0);
        }
        type("attack 1");
    }

    void winFights(int count) {
        for (int fight = 0; fight < count; fight++) {
            meet().win();
        }
    }

    /** The first hero, left alone, misses and is struck down. */
    void lose() {
        set("heroes[0].hp", 1);
        for (int place = 1; place < view().heroes().size(); place++) {
            set("heroes[" + place + "].hp", 0);
        }
        dice.then(Purpose.HIT, false);
        type("attack");
    }

    /** The first hero, who is often the only one. */
    QuestView.HeroView hero() {
        return hero(0);
    }

    QuestView.HeroView hero(int place) {
        return view().heroes().get(place);
    }

    QuestView.MonsterView monster() {
        return view().monsters().get(0);
    }

    /** The first hero's bag, with an id for each item in it. */
    List<String> bag() {
        return hero().bag().stream()
                .flatMap(row -> Collections.nCopies(row.count(), row.item().id()).stream())
                .toList();
    }
}
