package org.questrpg.core.board;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.authoring.Amounts;

/**
 * What is chosen before a game of Monopoly RPG. Starting a match checks it.
 *
 * @param players the players by seat; the dice decide their turn order
 * @param layout how the ring is laid out
 * @param round the round to begin in, which sets the monsters' level
 * @param fight ids of the monsters that the player in the first seat begins in a battle against; it is then their turn
 */
public record BoardSetup(
        List<Entrant> players,
        @Omittable(written = true) Layout layout,
        @Range(min = 1) @Omittable(1) int round,
        @Omittable List<String> fight) {
    /** The fewest players. */
    public static final int MIN_PLAYERS = 2;

    /** The most players. */
    public static final int MAX_PLAYERS = 4;

    /** Copies the lists. */
    public BoardSetup {
        players = List.copyOf(players);
        fight = List.copyOf(fight);
    }

    /** A game that begins with its first roll. */
    public BoardSetup(List<Entrant> players, Layout layout) {
        this(players, layout, 1, List.of());
    }

    /** New players with these names, on a shuffled ring. */
    public static BoardSetup of(String... names) {
        return of(Arrays.stream(names).map(Entrant::of).toArray(Entrant[]::new));
    }

    /** Players who may start in mid-game, on a shuffled ring. */
    public static BoardSetup of(Entrant... players) {
        return new BoardSetup(List.of(players), Layout.RANDOM);
    }

    /** The same on another layout. */
    public BoardSetup withLayout(Layout other) {
        return new BoardSetup(players, other, round, fight);
    }

    /** The same, beginning in a later round. */
    public BoardSetup withRound(int start) {
        return new BoardSetup(players, layout, start, fight);
    }

    /** The same, beginning in a battle against the monsters with these ids. */
    public BoardSetup withFight(String... monsterIds) {
        return new BoardSetup(players, layout, round, List.of(monsterIds));
    }

    /** The ways to lay out the ring (B2). */
    public enum Layout {
        /** Every tile but START is shuffled. */
        RANDOM,
        /** The catalog's fixed ring. */
        CLASSIC
    }

    /**
     * One player.
     *
     * @param name a name that no other player has, in any letter case
     * @param level the level to start at, grown as in play
     * @param gold the gold to start with, if not the catalog's
     * @param items ids of what is carried besides the starting weapon; the last weapon is taken in hand
     * @param hp the HP to start with, if not the maximum
     * @param position the tile to start on, counted from START as 0
     * @param statuses ids of statuses that the player bears throughout the setup's battle
     */
    public record Entrant(
            String name,

            @Range(min = 1, max = Player.TOP_LEVEL) @Omittable(value = 1, written = true)
            int level,

            @Range(max = Amounts.MAX) Optional<Long> gold,
            @Omittable(written = true) List<String> items,
            @Range(min = 1, max = Amounts.MAX) Optional<Long> hp,
            @Range(max = Ring.SIZE - 1) @Omittable int position,
            @Omittable List<String> statuses) {
        /** Copies the lists. */
        public Entrant {
            items = List.copyOf(items);
            statuses = List.copyOf(statuses);
        }

        /** A player who is unhurt, on START. */
        public Entrant(String name, int level, Optional<Long> gold, List<String> items) {
            this(name, level, gold, items, Optional.empty(), 0, List.of());
        }

        /** A new player. */
        public static Entrant of(String name) {
            return new Entrant(name, 1, Optional.empty(), List.of());
        }

        /** The same at another level. */
        public Entrant withLevel(int start) {
            return new Entrant(name, start, gold, items, hp, position, statuses);
        }

        /** The same with other gold. */
        public Entrant withGold(long amount) {
            return new Entrant(name, level, Optional.of(amount), items, hp, position, statuses);
        }

        /** The same with these items. */
        public Entrant withItems(String... ids) {
            return new Entrant(name, level, gold, List.of(ids), hp, position, statuses);
        }

        /** The same with this many HP. */
        public Entrant withHp(long amount) {
            return new Entrant(name, level, gold, items, Optional.of(amount), position, statuses);
        }

        /** The same on another tile. */
        public Entrant withPosition(int tile) {
            return new Entrant(name, level, gold, items, hp, tile, statuses);
        }

        /** The same with these statuses. */
        public Entrant withStatuses(String... ids) {
            return new Entrant(name, level, gold, items, hp, position, List.of(ids));
        }
    }
}
