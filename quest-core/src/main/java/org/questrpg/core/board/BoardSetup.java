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
 */
public record BoardSetup(
        List<Entrant> players, @Omittable(written = true) Layout layout) {
    /** The fewest players. */
    public static final int MIN_PLAYERS = 2;

    /** The most players. */
    public static final int MAX_PLAYERS = 4;

    /** Copies the list. */
    public BoardSetup {
        players = List.copyOf(players);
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
        return new BoardSetup(players, other);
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
     */
    public record Entrant(
            String name,

            @Range(min = 1, max = Player.TOP_LEVEL) @Omittable(value = 1, written = true)
            int level,

            @Range(max = Amounts.MAX) Optional<Long> gold,
            @Omittable(written = true) List<String> items) {

        /** Copies the list. */
        public Entrant {
            items = List.copyOf(items);
        }

        /** A new player. */
        public static Entrant of(String name) {
            return new Entrant(name, 1, Optional.empty(), List.of());
        }

        /** The same at another level. */
        public Entrant withLevel(int start) {
            return new Entrant(name, start, gold, items);
        }

        /** The same with other gold. */
        public Entrant withGold(long amount) {
            return new Entrant(name, level, Optional.of(amount), items);
        }

        /** The same with these items. */
        public Entrant withItems(String... ids) {
            return new Entrant(name, level, gold, List.of(ids));
        }
    }
}
