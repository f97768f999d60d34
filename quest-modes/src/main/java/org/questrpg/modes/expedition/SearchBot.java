package org.questrpg.modes.expedition;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.questrpg.core.Bot;
import org.questrpg.core.Match;
import org.questrpg.core.Turn;
import org.questrpg.core.authoring.OwnState;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.modes.expedition.ExpeditionView.Phase;

/** Tries each choice against the same luck, and lets {@code greedy} play on: to the end of a fight, or else of the region. */
record SearchBot(Bot<ExpeditionAction, ExpeditionView> guide) implements Bot<ExpeditionAction, ExpeditionView> {
    private static final int TRIALS_IN_A_FIGHT = 4;
    private static final int TRIALS = 12;
    /** What another choice must gain over the guide's, since a few trials flatter some by luck. */
    private static final double LEAD_IN_A_FIGHT = 0.3;

    private static final double LEAD = 8;
    /** A boss's fall heals the party, so only the health just before tells a safe win from a narrow one. */
    private static final double SPARE_HEALTH_PERCENT = 0.35;

    private static final int MOST_STEPS_AHEAD = 400;

    @Override
    public ExpeditionAction choose(Turn<ExpeditionAction, ExpeditionView> turn) {
        Run run = OwnState.of(turn, Run.class);
        boolean inFight = turn.inFight();
        long[] luck = LongStream.generate(() -> turn.dice().seed(Purpose.CHOICE))
                .limit(inFight ? TRIALS_IN_A_FIGHT : TRIALS)
                .toArray();
        ExpeditionAction usual = guide.choose(turn);
        ExpeditionAction best = usual;
        double toBeat = worth(usual, turn, luck) + (inFight ? LEAD_IN_A_FIGHT : LEAD);
        // A step matters only by the tile that it leads to in the end.
        for (ExpeditionAction action : run.phase() == Phase.TRAVEL ? Walk.all(run) : turn.legalActions()) {
            double worth = action.equals(usual) ? toBeat : worth(action, turn, luck);
            if (worth > toBeat) {
                best = action;
                toBeat = worth;
            }
        }
        return best;
    }

    private double worth(ExpeditionAction action, Turn<ExpeditionAction, ExpeditionView> turn, long[] luck) {
        return Arrays.stream(luck)
                        .mapToDouble(seed -> playOut(action, turn.fork(Dice.seeded(seed))))
                        .sum()
                / luck.length;
    }

    private double playOut(ExpeditionAction first, Match<ExpeditionAction, ExpeditionView> future) {
        Run run = OwnState.of(future, Run.class);
        boolean inFight = run.inFight();
        int bossesBeaten = run.bossesBeaten;
        int health = run.party.health();
        future.apply(first);
        for (int step = 0;
                step < MOST_STEPS_AHEAD
                        && run.defeat == null
                        && run.bossesBeaten == bossesBeaten
                        && (run.inFight() || !inFight);
                step++) {
            health = run.party.health();
            future.apply(guide.choose(future.turn()));
        }
        return Prospects.of(run) + (run.bossesBeaten > bossesBeaten ? SPARE_HEALTH_PERCENT * health : 0);
    }
}
