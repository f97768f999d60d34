package org.questrpg.modes.tycoon;

import com.google.common.collect.ImmutableMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.board.Ring;

/**
 * What is chosen before a game of Tycoon. Starting a match checks it.
 *
 * @param players the players by seat; the dice decide their turn order
 * @param round a round at whose first roll to start, with no relics to pick; or 0 for a whole game
 * @param fight the monsters of the land on which seat 0 stands, all of one kind, to start in a fight with them
 */
public record TycoonSetup(
        List<Entrant> players,

        @Omittable @Range(min = 1, max = TycoonRules.MOST_ROUNDS)
        int round,

        @Omittable List<String> fight) {

    /** Copies the list. */
    public TycoonSetup {
        players = List.copyOf(players);
        fight = List.copyOf(fight);
    }

    /** A whole game between new players with these names. */
    public static TycoonSetup of(String... names) {
        return new TycoonSetup(
                Arrays.stream(names)
                        .map(name -> new Entrant(
                                name,
                                1,
                                Optional.empty(),
                                Optional.empty(),
                                0,
                                List.of(),
                                List.of(),
                                Map.of(),
                                List.of()))
                        .toList(),
                0,
                List.of());
    }

    /**
     * One player, who may start in mid-game.
     *
     * @param name a name that no other player has, in any letter case
     * @param level the level, grown as in play
     * @param gold the gold, if not the rules'
     * @param hp the HP, if not full
     * @param position the tile, counted from START as 0
     * @param items ids of what is carried; the last weapon is taken in hand
     * @param relics ids of relics
     * @param lands what is owned, by ids such as {@code c2}
     * @param statuses ids of statuses to bear in the setup's fight
     */
    public record Entrant(
            String name,
            @Omittable(1) @Range(min = 1, max = 999) int level,
            @Range(max = Amounts.MAX) Optional<Long> gold,
            @Range(min = 1, max = Amounts.MAX) Optional<Long> hp,
            @Omittable @Range(max = Ring.SIZE - 1) int position,
            @Omittable List<String> items,
            @Omittable List<String> relics,
            @Omittable Map<String, LandSize> lands,
            @Omittable List<String> statuses) {

        /** Copies the collections. */
        public Entrant {
            items = List.copyOf(items);
            relics = List.copyOf(relics);
            lands = ImmutableMap.copyOf(lands);
            statuses = List.copyOf(statuses);
        }
    }
}
