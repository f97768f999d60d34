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
 * @param row with {@code column}, the tile to begin on, from 0; it is made a common one if it is blocked or has the fight
 * @param fight ids of the monsters that the game begins in a fight against, each at its own level
 */
public record QuestSetup(
        List<Recruit> heroes,
        @Range(min = 2, max = Hero.TOP_LEVEL) Optional<Integer> goalLevel,
        @Range(min = World.MIN_SIZE, max = World.MAX_SIZE) Optional<Integer> mapSize,
        @Range(max = World.MAX_SIZE - 1) Optional<Integer> row,
        @Range(max = World.MAX_SIZE - 1) Optional<Integer> column,
        @Omittable List<String> fight) {

    /** The most heroes in a party. */
    public static final int MAX_HEROES = 3;

    /** Copies the lists. */
    public QuestSetup {
        heroes = List.copyOf(heroes);
        fight = List.copyOf(fight);
    }

    /** A game that begins on a market. */
    public QuestSetup(List<Recruit> heroes, Optional<Integer> goalLevel, Optional<Integer> mapSize) {
        this(heroes, goalLevel, mapSize, Optional.empty(), Optional.empty(), List.of());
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
        return new QuestSetup(heroes, Optional.of(level), mapSize, row, column, fight);
    }

    /** The same on a map of another size. */
    public QuestSetup withMapSize(int size) {
        return new QuestSetup(heroes, goalLevel, Optional.of(size), row, column, fight);
    }

    /** The same, beginning on a tile. */
    public QuestSetup withPlace(int startRow, int startColumn) {
        return new QuestSetup(heroes, goalLevel, mapSize, Optional.of(startRow), Optional.of(startColumn), fight);
    }

    /** The same, beginning in a fight against the monsters with these ids. */
    public QuestSetup withFight(String... monsterIds) {
        return new QuestSetup(heroes, goalLevel, mapSize, row, column, List.of(monsterIds));
    }

    /**
     * One hero of the party.
     *
     * @param id the catalog's id
     * @param level the level to start at, grown as in play
     * @param money the coins to start with, if not the catalog's
     * @param items ids of what is in the bag; the first weapon and the first armor are put on
     * @param hp the HP to start with, if not full; 0 only in a fight
     * @param mana the mana to start with, if not full
     * @param statuses ids of statuses that the hero bears throughout the setup's fight
     */
    public record Recruit(
            String id,

            @Range(min = 1, max = Hero.TOP_LEVEL - 1) @Omittable(value = 1, written = true)
            int level,

            @Range(max = Amounts.MAX) Optional<Long> money,
            @Omittable(written = true) List<String> items,
            @Range(max = Amounts.MAX) Optional<Long> hp,
            @Range(max = Amounts.MAX) Optional<Long> mana,
            @Omittable List<String> statuses) {
        /** Copies the lists. */
        public Recruit {
            items = List.copyOf(items);
            statuses = List.copyOf(statuses);
        }

        /** A hero who is unhurt. */
        public Recruit(String id, int level, Optional<Long> money, List<String> items) {
            this(id, level, money, items, Optional.empty(), Optional.empty(), List.of());
        }

        /** A hero as the catalog has them. */
        public static Recruit of(String id) {
            return new Recruit(id, 1, Optional.empty(), List.of());
        }

        /** The same at another level. */
        public Recruit withLevel(int start) {
            return new Recruit(id, start, money, items, hp, mana, statuses);
        }

        /** The same with other money. */
        public Recruit withMoney(long coins) {
            return new Recruit(id, level, Optional.of(coins), items, hp, mana, statuses);
        }

        /** The same with these items. */
        public Recruit withItems(String... ids) {
            return new Recruit(id, level, money, List.of(ids), hp, mana, statuses);
        }

        /** The same with this many HP. */
        public Recruit withHp(long amount) {
            return new Recruit(id, level, money, items, Optional.of(amount), mana, statuses);
        }

        /** The same with this much mana. */
        public Recruit withMana(long amount) {
            return new Recruit(id, level, money, items, hp, Optional.of(amount), statuses);
        }

        /** The same with these statuses. */
        public Recruit withStatuses(String... ids) {
            return new Recruit(id, level, money, items, hp, mana, List.of(ids));
        }
    }
}
