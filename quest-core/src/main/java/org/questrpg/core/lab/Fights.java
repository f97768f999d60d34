package org.questrpg.core.lab;

import org.questrpg.core.combat.Battle;

/** How some fights against monsters ended, for the side that met them. */
public final class Fights {
    private final StreakyCount all = new StreakyCount();
    private final StreakyCount won = new StreakyCount();
    private final StreakyCount lost = new StreakyCount();
    private final StreakyCount escaped = new StreakyCount();
    private final StreakyCount exhausted = new StreakyCount();
    private final StreakyCount fainted = new StreakyCount();
    /** It begins with the count of each {@link Result}, in their order. */
    private final StreakyCount[] counts = {won, lost, escaped, exhausted, fainted, all};

    private long rounds;

    enum Result {
        WON,
        LOST,
        ESCAPED;

        static Result of(Battle.Result result, boolean monstersAttacked) {
            if (result == Battle.Result.ESCAPED || result == Battle.Result.DRAWN) {
                return ESCAPED;
            }
            return (result == Battle.Result.ATTACKERS_WON) == monstersAttacked ? LOST : WON;
        }
    }

    Fights() {}

    /** How many there were. */
    public long count() {
        return all.total();
    }

    /** Those that the monsters lost. */
    public Rate won() {
        return won.shareOf(all);
    }

    /** Those that the monsters won. */
    public Rate lost() {
        return lost.shareOf(all);
    }

    /** Those that ended in an escape. */
    public Rate escaped() {
        return escaped.shareOf(all);
    }

    /** Those that went on until the fighters were exhausted. */
    public Rate exhausted() {
        return exhausted.shareOf(all);
    }

    /** Their mean length in rounds; 0 if there were none. */
    public double meanRounds() {
        return count() == 0 ? 0 : (double) rounds / count();
    }

    /** For a hero, those in which the hero fainted, whether the party then won or not. */
    public Rate fainted() {
        return fainted.shareOf(all);
    }

    void add(Result result, int length, boolean wasExhausting) {
        all.inGame++;
        counts[result.ordinal()].inGame++;
        rounds += length;
        if (wasExhausting) {
            exhausted.inGame++;
        }
    }

    boolean isNewInGame() {
        return all.inGame == 0;
    }

    void addFaint() {
        fainted.inGame++;
    }

    void endGame() {
        long fights = all.inGame;
        for (int i = 0; fights > 0 && i < counts.length; i++) {
            counts[i].endGame(fights);
        }
    }

    void add(Fights other) {
        for (int i = 0; i < counts.length; i++) {
            counts[i].add(other.counts[i]);
        }
        rounds += other.rounds;
    }
}
