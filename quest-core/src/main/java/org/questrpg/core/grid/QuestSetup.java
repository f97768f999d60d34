package org.questrpg.core.grid;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.authoring.Amounts;

/**
 * What is chosen before a game of The Quest. Starting a match checks it against the catalog.
 *
 * @param heroes the party, in the order in which it acts
 * @param goalLevel the level that wins, if not the catalog's
 * @param mapSize the map's size, if not the catalog's
 */
public record QuestSetup(
        List<Recruit> heroes,
        @Range(min = 2, max = Hero.TOP_LEVEL) Optional<Integer> goalLevel,
        @Range(min = World.MIN_SIZE, max = World.MAX_SIZE) Optional<Integer> mapSize) {

    /** The most heroes in a party. */
    public static final int MAX_HEROES = 3;

    /** Copies the list. */
    public QuestSetup {
        heroes = List.copyOf(heroes);
    }

    /** A party of the heroes with these ids, as the catalog has them. */
    public static QuestSetup of(String... heroIds) {
        return of(Arrays.stream(heroIds).map(Recruit::of).toArray(Recruit[]::new));
    }

    /** A party that may start in mid-game. */
    public static QuestSetup of(Recruit... heroes) {
        return new QuestSetup(List.of(heroes), Optional.empty(), Optional.empty());
    }

    /** The same with another goal. */
    public QuestSetup withGoalLevel(int level) {
        return new QuestSetup(heroes, Optional.of(level), mapSize);
    }

    /** The same on a map of another size. */
    public QuestSetup withMapSize(int size) {
        return new QuestSetup(heroes, goalLevel, Optional.of(size));
    }

    /**
     * One hero of the party.
     *
     * @param id the catalog's id
     * @param level the level to start at, grown as in play
     * @param money the coins to start with, if not the catalog's
     * @param items ids of what is in the bag; the first weapon and the first armor are put on
     */
    public record Recruit(
            String id,

            @Range(min = 1, max = Hero.TOP_LEVEL - 1) @Omittable(value = 1, written = true)
            int level,

            @Range(max = Amounts.MAX) Optional<Long> money,
            @Omittable(written = true) List<String> items) {

        /** Copies the list. */
        public Recruit {
            items = List.copyOf(items);
        }

        /** A hero as the catalog has them. */
        public static Recruit of(String id) {
            return new Recruit(id, 1, Optional.empty(), List.of());
        }

        /** The same at another level. */
        public Recruit withLevel(int start) {
            return new Recruit(id, start, money, items);
        }

        /** The same with other money. */
        public Recruit withMoney(long coins) {
            return new Recruit(id, level, Optional.of(coins), items);
        }

        /** The same with these items. */
        public Recruit withItems(String... ids) {
            return new Recruit(id, level, money, List.of(ids));
        }
    }
}
