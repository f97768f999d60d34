package org.questrpg.modes.tycoon;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.questrpg.core.Bot;
import org.questrpg.core.Match;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Dice;

/** Estimates the chance of winning the fight that an action leads to, by having the greedy bot play it on other dice. */
final class Chances {
    private static final int TRIALS = 100;

    private final Match<TycoonAction, TycoonView> match;
    private final Bot<TycoonAction, TycoonView> fighter = new GreedyBot(Handicap.NO_PAY, "");
    private final Map<TycoonAction, Integer> known = new HashMap<>();
    private int step;

    Chances(Match<TycoonAction, TycoonView> match) {
        this.match = match;
    }

    /** In percent, for a legal action of the player whose turn it is. A sample cannot show that a win is certain. */
    int toWin(TycoonAction action) {
        if (step != match.step()) {
            step = match.step();
            known.clear();
        }
        int chance = known.computeIfAbsent(
                action,
                first -> (int) IntStream.range(0, TRIALS)
                                .filter(trial -> wins(first, trial))
                                .count()
                        * 100
                        / TRIALS);
        return Math.min(99, chance);
    }

    private boolean wins(TycoonAction first, int trial) {
        Match<TycoonAction, TycoonView> future = match.fork(Dice.seeded(trial));
        List<Battle.Result> results = new ArrayList<>();
        future.onHeadline(event -> {
            if (event instanceof CombatEvent.BattleEnded fight) {
                results.add(fight.result());
            }
        });
        future.apply(first);
        while (results.isEmpty() && future.outcome().isEmpty()) {
            future.apply(fighter.choose(future.turn()));
        }
        return results.indexOf(Battle.Result.ATTACKERS_WON) == 0;
    }
}
