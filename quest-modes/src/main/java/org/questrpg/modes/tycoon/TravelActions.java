package org.questrpg.modes.tycoon;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.board.Ring;
import org.questrpg.core.board.Tile;
import org.questrpg.core.dice.Purpose;
import org.questrpg.modes.tycoon.TycoonView.Phase;

/** The dice, and where to go with them (T6 to T8). */
final class TravelActions {
    private static final int DIE = 6;
    private static final int DICE = 2;

    private TravelActions() {}

    /** The most steps that the dice allow: the highest, or twice it if all are alike, but not past a rival's Castle (T7, T8). */
    static int reach(TycoonState state) {
        int highest = Collections.max(state.dice) * (areAlike(state.dice) ? 2 : 1);
        for (int steps = 1; steps < highest; steps++) {
            if (isRivalsCastle(state, state.ahead(steps))) {
                return steps;
            }
        }
        return highest;
    }

    static boolean areAlike(List<Integer> dice) {
        return Collections.frequency(dice, dice.get(0)) == dice.size();
    }

    private static boolean isRivalsCastle(TycoonState state, int tile) {
        return Lands.isLand(tile)
                && state.lands.at(tile).size() == LandSize.CASTLE
                && !state.lands.at(tile).belongsTo(state.current);
    }

    /** An underdog rolls a third die (T6). */
    record Roll() implements Decision {
        @Override
        public String text() {
            return "roll";
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.ROLL;
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            Player player = state.current;
            boolean underdog = state.isUnderdog(player);
            if (underdog) {
                help(player, state, stage);
            }
            Integer[] dice = new Integer[underdog ? DICE + 1 : DICE];
            Arrays.setAll(dice, unused -> stage.dice().between(Purpose.MOVE, 1, DIE));
            state.dice = List.of(dice);
            state.phase = Phase.MOVE;
            stage.announce(() -> new TycoonEvent.DiceRolled(player.who(), state.dice));
        }

        /** Alms come from the round's first leader. Taken from the richest of the moment, they favored those who move late. */
        private static void help(Player underdog, TycoonState state, Stage stage) {
            Player richest = state.richestBefore();
            long alms = richest == underdog ? 0 : Amounts.percent(richest.gold(), state.rules.almsPercent());
            richest.wallet().spend(alms);
            underdog.wallet().earn(state.rules.underdogGold() + alms);
            stage.announce(() ->
                    new TycoonEvent.UnderdogHelped(underdog.who(), state.rules.underdogGold(), richest.who(), alms));
        }
    }

    /** Moves by one die, or stops short at a SHOP or a rival's Castle (T7, T8). */
    record Go(int steps) implements Decision {
        @Override
        public String text() {
            return "go " + steps;
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.MOVE;
        }

        boolean isStop(TycoonState state, int reach) {
            return steps >= 1
                    && steps <= reach
                    && (steps == reach
                            || state.dice.contains(steps)
                            || state.content.ring.at(state.ahead(steps)) == Tile.SHOP);
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            if (isStop(state, reach(state))) {
                return Optional.empty();
            }
            return Refusal.because(
                    Reason.BLOCKED,
                    state.dice.contains(steps)
                            ? "Nobody passes a rival's Castle."
                            : "Move by one die, or stop at a SHOP on the way.");
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            new Turns(state, stage).walk(steps);
        }
    }

    /** Moves to a rival within reach, and fights them in place of the tile's effect (T7). */
    record Duel(int seat) implements Decision {
        @Override
        public String text() {
            return "duel " + (seat + 1L);
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.MOVE;
        }

        int steps(TycoonState state) {
            return Math.floorMod(state.players.get(seat).position - state.current.position, Ring.SIZE);
        }

        boolean isInReach(TycoonState state, int reach) {
            return seat >= 0 && seat < state.seats() && state.isIn(seat) && steps(state) >= 1 && steps(state) <= reach;
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            if (state.round < state.rules.duelRound()) {
                return Refusal.because(Reason.NOT_NOW, "Duels begin in round " + state.rules.duelRound() + ".");
            }
            return isInReach(state, reach(state))
                    ? Optional.empty()
                    : Refusal.because(Reason.BLOCKED, "A duel needs a rival ahead of you, within reach of the dice.");
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            state.rival = seat;
            new Turns(state, stage).walk(steps(state));
        }
    }

    /** Stays, and fights the boss (T21). */
    record Challenge() implements Decision {
        @Override
        public String text() {
            return "challenge";
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.MOVE;
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            return state.boss != null
                    ? Optional.empty()
                    : Refusal.because(Reason.NOT_NOW, "The " + state.content.boss.name() + " is not here.");
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            state.dice = List.of();
            new Fighting(state, stage).start(FightKind.BOSS, List.of(Objects.requireNonNull(state.boss)));
        }
    }
}
