package org.questrpg.modes.expedition;

import org.questrpg.core.Bot;
import org.questrpg.core.Turn;
import org.questrpg.core.authoring.OwnState;
import org.questrpg.core.combat.Ability;

/** Plays as one who has read nothing: it only attacks, and takes whatever is nearest. */
record NaiveBot() implements Bot<ExpeditionAction, ExpeditionView> {
    @Override
    public ExpeditionAction choose(Turn<ExpeditionAction, ExpeditionView> turn) {
        Run run = OwnState.of(turn, Run.class);
        return switch (run.phase()) {
            case TRAVEL -> step(run);
            case FIGHT -> new Deed(Ability.ATTACK, run.fight().battle().weakestOpponent());
            case EVENT -> turn.legalActions().get(turn.legalActions().size() - 1);
            case MARKET, RELIC, OVER -> turn.legalActions().get(0);
        };
    }

    private static Step step(Run run) {
        RegionMap map = run.map;
        int[] toBoss = map.stepsFrom(map.boss);
        for (Step step : Step.all()) {
            int next = step.destination(map);
            if (next != RegionMap.NOWHERE
                    && next != map.boss
                    && map.at(next) != Tile.EMPTY
                    && toBoss[next] < run.daylight) {
                return step;
            }
        }
        return new Pathfinder(run).toward(map.boss, tile -> tile == Tile.EMPTY ? 0 : 1);
    }
}
