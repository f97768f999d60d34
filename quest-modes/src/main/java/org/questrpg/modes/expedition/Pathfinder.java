package org.questrpg.modes.expedition;

import java.util.Comparator;
import java.util.function.ToIntFunction;

/** Picks a bot's next step. */
record Pathfinder(Run run) {
    private static final int ABLE_TO_FIGHT = 50;
    private static final int WORTH_SHOPPING = 50;

    enum Plan {
        /** The most worth for each step, as long as daylight is left to reach the boss. */
        BY_DAYLIGHT,
        STRAIGHT_TO_THE_BOSS,
        EVERY_TILE
    }

    Step step(Plan plan) {
        return toward(goal(plan), this::worth);
    }

    private int goal(Plan plan) {
        RegionMap map = run.map;
        int[] fromParty = map.stepsFrom(map.party);
        int[] fromBoss = map.stepsFrom(map.boss);
        int goal = map.boss;
        double best = 0;
        for (int place = 0; place < map.size() && plan != Plan.STRAIGHT_TO_THE_BOSS; place++) {
            if (map.at(place) != Tile.EMPTY && place != map.boss && fromParty[place] < RegionMap.UNREACHABLE) {
                double worth = plan == Plan.EVERY_TILE
                        ? Math.max(0.1, worth(map.at(place)))
                        : fromParty[place] + fromBoss[place] <= run.daylight ? worth(map.at(place)) : 0;
                if (worth / fromParty[place] > best) {
                    best = worth / fromParty[place];
                    goal = place;
                }
            }
        }
        return goal;
    }

    private int worth(Tile tile) {
        int health = run.party.health();
        return switch (tile) {
            case CHEST -> 8;
            case CAMP -> health < GreedyBot.HEALTHY ? 8 : 2;
            case MARKET -> run.party.purse.balance() >= WORTH_SHOPPING ? 6 : 0;
            case ELITE -> health >= GreedyBot.HEALTHY ? 6 : -6;
            case FIGHT -> health >= ABLE_TO_FIGHT ? 3 : -3;
            case EVENT -> 3;
            case EMPTY, WALL, BOSS -> 0;
        };
    }

    /** The first step of a shortest way: of several, that onto the best tile. */
    Step toward(int goal, ToIntFunction<Tile> worth) {
        RegionMap map = run.map;
        int[] left = map.stepsFrom(goal);
        return Step.all().stream()
                .filter(step -> {
                    int next = step.destination(map);
                    return next != RegionMap.NOWHERE
                            && left[next] < left[map.party]
                            && (next == goal || next != map.boss);
                })
                .max(Comparator.comparingInt(step -> worth.applyAsInt(map.at(step.destination(map)))))
                .orElseThrow();
    }
}
