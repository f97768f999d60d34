package org.questrpg.modes.expedition;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/**
 * What is chosen before a run. All but the heroes and the tier is for tests, which start in a given situation.
 *
 * @param heroes three, in the order in which they act; or none, to have them drawn by the dice
 * @param tier the difficulty, from 1
 * @param region where to start, from 1; the bosses before it count as beaten
 * @param relics the ids of those that are owned
 * @param map the first region's rows, in {@link Tile#symbol() symbols} and with {@code @} for the party
 * @param fight the ids of monsters to begin in a fight against; one of the region's groups of elites or bosses is
 *     fought as such
 */
public record ExpeditionSetup(
        @Omittable List<Recruit> heroes,
        @Omittable(1) @Range(min = 1) int tier,
        @Omittable(1) @Range(min = 1) int region,
        @Range Optional<Integer> coins,
        @Range(min = -1000, max = 1000) Optional<Integer> daylight,
        @Omittable List<String> relics,
        @Omittable List<String> map,
        @Omittable List<String> fight) {
    /** Copies the lists. */
    public ExpeditionSetup {
        heroes = List.copyOf(heroes);
        relics = List.copyOf(relics);
        map = List.copyOf(map);
        fight = List.copyOf(fight);
    }

    /** A run on a tier with the heroes that have these ids, or with no ids three that are drawn. */
    public static ExpeditionSetup of(int tier, String... heroIds) {
        List<Recruit> heroes = Stream.of(heroIds)
                .map(id -> new Recruit(id, Optional.empty(), Optional.empty(), List.of(), List.of()))
                .toList();
        return new ExpeditionSetup(
                heroes, tier, 1, Optional.empty(), Optional.empty(), List.of(), List.of(), List.of());
    }

    /** One of the party, with HP and mana if they are not full, and the ids of gear, potions and statuses. */
    public record Recruit(
            String id,
            @Range(min = 1) Optional<Integer> hp,
            @Range Optional<Integer> mana,
            @Omittable List<String> items,
            @Omittable List<String> statuses) {
        /** Copies the lists. */
        public Recruit {
            items = List.copyOf(items);
            statuses = List.copyOf(statuses);
        }
    }
}
