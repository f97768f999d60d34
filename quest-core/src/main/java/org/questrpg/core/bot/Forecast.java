package org.questrpg.core.bot;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.core.Action;
import org.questrpg.core.Bot;
import org.questrpg.core.Match;
import org.questrpg.core.Turn;
import org.questrpg.core.combat.CombatEvent;

/**
 * How the current fight is likely to end for the seat that is to act, if {@code greedy} plays every side of it, or
 * {@code random} in a game without that bot. The figures are estimates in whole percent. What they leave
 * of 100 is fights too long to play out.
 *
 * @param win the chance to win
 * @param escape the chance that somebody gets away
 * @param lose the chance to lose
 */
public record Forecast(int win, int escape, int lose) {
    private static final int TRIALS = 1000;
    private static final int MOST_STEPS = 300;

    static <A extends Action, V> Forecast of(Turn<A, V> turn, Bot<A, V> bot) {
        List<CombatEvent.BattleEnded> endings = new ArrayList<>();
        for (int trial = 0; trial < TRIALS; trial++) {
            Match<A, V> future = turn.fork();
            future.onHeadline(event -> {
                if (event instanceof CombatEvent.BattleEnded ended) {
                    endings.add(ended);
                }
            });
            for (int step = 0; future.inFight() && step < MOST_STEPS; step++) {
                future.apply(bot.choose(future.turn()));
            }
        }
        long wins = endings.stream().filter(ended -> wonBy(ended, turn.seat())).count();
        long escapes =
                endings.stream().filter(ended -> ended.winners().isEmpty()).count();
        // Rounding the running totals keeps the three figures from adding up to 99 or 101.
        int upToEscape = percent(wins + escapes);
        return new Forecast(percent(wins), upToEscape - percent(wins), percent(endings.size()) - upToEscape);
    }

    private static boolean wonBy(CombatEvent.BattleEnded ended, int seat) {
        return ended.winners().stream().anyMatch(who -> !who.monster() && who.index() == seat);
    }

    private static int percent(long trials) {
        return (int) ((100 * trials + TRIALS / 2) / TRIALS);
    }
}
