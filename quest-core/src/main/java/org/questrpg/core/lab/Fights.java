package org.questrpg.core.lab;

import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.CombatEvent;

/** How some fights against monsters ended, for the side that met them. */
public final class Fights {
    private long count;
    private long won;
    private long lost;
    private long exhausted;
    private long rounds;

    Fights() {}

    /** How many there were. */
    public long count() {
        return count;
    }

    /** Those that the monsters lost. */
    public Rate won() {
        return new Rate(won, count);
    }

    /** Those that the monsters won. */
    public Rate lost() {
        return new Rate(lost, count);
    }

    /** Those that ended in an escape. */
    public Rate escaped() {
        return new Rate(count - won - lost, count);
    }

    /** In The Quest, those that went on until the fighters were exhausted. */
    public Rate exhausted() {
        return new Rate(exhausted, count);
    }

    /** Their mean length in rounds; 0 if there were none. */
    public double meanRounds() {
        return count == 0 ? 0 : (double) rounds / count;
    }

    void add(CombatEvent.BattleEnded battle, boolean wasExhausting) {
        count++;
        won += battle.result() == Battle.Result.ATTACKERS_WON ? 1 : 0;
        lost += battle.result() == Battle.Result.DEFENDERS_WON ? 1 : 0;
        exhausted += wasExhausting ? 1 : 0;
        rounds += battle.rounds();
    }

    void add(Fights other) {
        count += other.count;
        won += other.won;
        lost += other.lost;
        exhausted += other.exhausted;
        rounds += other.rounds;
    }
}
