package org.questrpg.modes.tycoon;

import java.util.List;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.board.Monster;
import org.questrpg.core.combat.Battle;
import org.questrpg.modes.tycoon.TycoonView.Phase;

/** Starts fights, and settles what they win and cost (T13, T14, T19 to T21). */
record Fighting(TycoonState state, Stage stage) {

    void start(FightKind kind, List<Monster> monsters) {
        long bossHp = kind == FightKind.BOSS ? monsters.get(0).hp() : 0;
        Battle battle = Battle.start(
                FightRules.of(state, kind), List.of(state.current), Fight.foes(state, kind, monsters), stage);
        state.fight = new Fight(kind, battle, monsters, bossHp);
        state.phase = Phase.FIGHT;
        settleIfOver();
    }

    void endAction() {
        state.battle().endAction(stage);
        settleIfOver();
    }

    private void settleIfOver() {
        Fight fight = state.fight();
        Battle.Result result = fight.battle().result().orElse(null);
        if (result == null) {
            return;
        }
        state.fight = null;

        boolean won = result == Battle.Result.ATTACKERS_WON;
        boolean lost = result == Battle.Result.DEFENDERS_WON;
        if (fight.kind() == FightKind.DUEL) {
            settleDuel(won, lost);
        } else if (fight.kind() != FightKind.BOSS && won) {
            loot(fight.monsters());
            state.phase = fight.kind() == FightKind.WILD ? Phase.CLAIM : Phase.SEIZE;
        } else {
            if (fight.kind() == FightKind.BOSS) {
                settleBoss(fight.monsters().get(0), fight.bossHp(), won);
            } else if (fight.kind() == FightKind.GUARDIANS) {
                Debt.ofTolls(2, state).settle(state, stage);
            }
            if (lost) {
                defeat(state.current);
            }
            new Turns(state, stage).end();
        }
    }

    /** T19. */
    private void loot(List<Monster> monsters) {
        long gold = monsters.size()
                * (state.rules.goldBase()
                        + (long) state.rules.goldPerLevel() * monsters.get(0).level());
        state.current.wallet().earn(gold);
        stage.announce(() -> new TycoonEvent.Looted(state.current.who(), gold));
        state.current.countFight(stage);
    }

    /** The boss pays for each HP that it lost, and its slayer takes the hoard (T21). */
    private void settleBoss(Monster boss, long hpBefore, boolean slain) {
        long wounds = Math.max(0, hpBefore - boss.hp());
        long gold = Math.min(Amounts.MAX, wounds * state.rules.bossGold());
        long hoard = slain ? state.hoard : 0;
        state.current.wallet().earn(gold + hoard);
        stage.announce(() -> new TycoonEvent.BossWounded(state.current.who(), boss.who(), wounds, gold, slain, hoard));
        state.hoard -= hoard;
        state.boss = boss.isStanding() ? boss : null;
        if (slain) {
            state.current.countFight(stage);
        }
    }

    /** Losing to monsters costs gold, which joins the hoard, and the next turn (T20). */
    private void defeat(Player player) {
        long gold = state.forfeitOf(player);
        player.wallet().spend(gold);
        state.hoard = Amounts.add(state.hoard, gold);
        player.missesTurn = true;
        stage.announce(() -> new TycoonEvent.GoldDropped(player.who(), gold, state.hoard));
        wake(player);
    }

    /** A duel costs no turn, and its winner takes part of the loser's gold and a Camp or Tower (T20). */
    private void settleDuel(boolean won, boolean lost) {
        if (won || lost) {
            wake(state.current);
            wake(state.players.get(state.rival));
            state.rivalWon = lost;
            plunder(state.actor(), state.loser());
            if (!state.lands.belowCastle(state.loser()).isEmpty()) {
                state.phase = Phase.SPOILS;
                return;
            }
        }
        new Turns(state, stage).end();
    }

    private void plunder(Player winner, Player loser) {
        long gold = state.forfeitOf(loser);
        loser.wallet().spend(gold);
        winner.wallet().earn(gold);
        stage.announce(() -> new TycoonEvent.GoldTaken(winner.who(), loser.who(), gold));
    }

    /** Whoever fell is healed in full, and the fight counts towards a level (T19, T20). */
    private void wake(Player player) {
        if (!player.isStanding()) {
            player.recover(100, stage);
        }
        player.countFight(stage);
    }
}
