package org.questrpg.modes.tycoon;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import org.questrpg.core.Event;
import org.questrpg.core.Meter;
import org.questrpg.core.Metric;
import org.questrpg.core.Scorecard;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.modes.tycoon.TycoonView.Phase;

/** Gives the lab the figures by which the game is balanced. */
final class TycoonMeter implements Meter<TycoonAction> {
    private final TycoonState state;
    private final Scorecard card;
    private int round;
    private long actions;
    private long choices;
    private long tolls;
    private long guardianFights;
    private long duels;

    enum Balance implements Metric {
        CHOICES("Choices for each player"),
        ACTIONS_IN_A_TURN("Actions in a turn"),
        RICHEST_AT_HALF_TIME_WINS("The richest after half the rounds wins"),
        MEETINGS("Meetings in a game"),
        MONSTER_FIGHTS_LOST("Monster fights lost"),
        GOLD_AT_THE_END("Gold's share of net worth at the end"),
        LAST_TO_FIRST("The last player's worth, of the winner's"),
        BOSS_SLAIN("The boss is slain");

        private final String title;

        Balance(String title) {
            this.title = title;
        }

        @Override
        public String title() {
            return title;
        }
    }

    TycoonMeter(TycoonState state, Scorecard card) {
        this.state = state;
        this.card = card;
    }

    @Override
    public void chosen(TycoonAction action) {
        // Only a roll, and a duel with every ability barred, are asked without a choice.
        boolean inDuel = state.inFight() && state.fight().kind() == FightKind.DUEL;
        round = state.round; // By the time of its headlines, the next round may have begun.
        actions++;
        guardianFights += action instanceof LandActions.Storm ? 1 : 0;
        choices +=
                state.phase() == Phase.ROLL || (inDuel && state.legalActions().size() == 1) ? 0 : 1;
    }

    @Override
    public void headline(Event event) {
        if (event instanceof TycoonEvent.TollPaid toll && !toll.doubled()) {
            tolls++;
        } else if (event instanceof CombatEvent.BattleEnded fight) {
            if (fight.defenders().get(0).monster()) {
                noteMonsterFight(fight.result() == Battle.Result.DEFENDERS_WON);
            } else {
                duels++;
            }
        }
    }

    private void noteMonsterFight(boolean lost) {
        int firstThird = IntMath.divide(state.rules.rounds(), 3, RoundingMode.CEILING);
        card.share(Balance.MONSTER_FIGHTS_LOST, "all", lost);
        if (round <= firstThird) {
            card.share(Balance.MONSTER_FIGHTS_LOST, "to round " + firstThird, lost);
        }
    }

    @Override
    public void finish() {
        if (state.outcome.isEmpty()) {
            return;
        }
        card.rounds(state.round);
        card.mean(Balance.CHOICES, "", choices, state.seats());
        card.mean(Balance.ACTIONS_IN_A_TURN, "", actions, (long) state.seats() * (state.worths.size() - 1));
        card.mean(Balance.MEETINGS, "all", tolls + guardianFights + duels, 1);
        card.mean(Balance.MEETINGS, "duels", duels, 1);
        card.mean(Balance.MEETINGS, "guardian fights", guardianFights, 1);
        card.mean(Balance.MEETINGS, "tolls", tolls, 1);
        List<Long> half = state.worths.get((state.worths.size() - 1) / 2);
        List<Long> end = state.worthsNow();
        card.share(
                Balance.RICHEST_AT_HALF_TIME_WINS,
                state.outcome.get().winners().contains(half.indexOf(Collections.max(half))));
        state.players.forEach(player -> card.share(Balance.GOLD_AT_THE_END, "", player.gold(), state.worth(player)));
        card.share(Balance.LAST_TO_FIRST, "", Collections.min(end), Collections.max(end));
        card.share(Balance.BOSS_SLAIN, state.round >= state.rules.bossRound() && state.boss == null);
    }
}
