package org.questrpg.modes.tycoon;

import java.util.Optional;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.modes.tycoon.TycoonView.Phase;

/** Claiming, building, paying for and taking land (T10, T13 to T15, T20). */
final class LandActions {
    private LandActions() {}

    /** T13. */
    record Claim(LandSize size) implements Decision.Deal {
        @Override
        public String text() {
            return "claim " + size.word();
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.CLAIM;
        }

        @Override
        public long cost(TycoonState state) {
            return state.current.cost(state.here().price() * size.prices);
        }

        @Override
        public Lands landsAfter(TycoonState state) {
            return state.lands.with(state.here().heldBy(state.current, size));
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            return checkFunds(state);
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            long price = close(state);
            stage.announce(
                    () -> new TycoonEvent.Claimed(state.current.who(), state.viewOf(state.current.position), price));
            new Turns(state, stage).end();
        }
    }

    /** Pays a land's value to raise it one size (T10). */
    record Build(int tile) implements Decision.Deal {
        @Override
        public String text() {
            return "build " + Land.id(tile);
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.LAP || phase == Phase.HOME || phase == Phase.SHOP;
        }

        @Override
        public long cost(TycoonState state) {
            return state.current.cost(state.lands.at(tile).value());
        }

        @Override
        public Lands landsAfter(TycoonState state) {
            return state.lands.with(state.lands.at(tile).resized(1));
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            Land land = state.lands.at(tile);
            if (!land.belongsTo(state.current)) {
                return Refusal.because(Reason.NOT_OWNED, state.current.name() + " does not own " + Land.id(tile) + ".");
            }
            return land.size() == LandSize.CASTLE
                    ? Refusal.because(Reason.LIMIT_REACHED, "Nothing is larger than a Castle.")
                    : checkFunds(state);
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            long price = close(state);
            stage.announce(() -> new TycoonEvent.Built(state.current.who(), state.viewOf(tile), price));
        }
    }

    /** T14, T15. */
    record Pay() implements Decision.Deal {
        @Override
        public String text() {
            return "pay";
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.TOLL;
        }

        @Override
        public long cost(TycoonState state) {
            Debt debt = Debt.ofTolls(1, state);
            return debt.paid() - debt.raised();
        }

        @Override
        public Lands landsAfter(TycoonState state) {
            return Debt.ofTolls(1, state).landsAfter(state.lands);
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            Debt.ofTolls(1, state).settle(state, stage);
            new Turns(state, stage).end();
        }
    }

    /** Fights the guardians in place of the toll (T14). */
    record Storm() implements Decision {
        @Override
        public String text() {
            return "fight";
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.TOLL;
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            new Fighting(state, stage).start(FightKind.GUARDIANS, state.monstersOf(state.here()));
        }
    }

    /** Takes a land at its size by paying the owner its price, which no relic changes (T14, T23). */
    record Seize() implements Decision.Deal {
        @Override
        public String text() {
            return "seize";
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.SEIZE;
        }

        @Override
        public long cost(TycoonState state) {
            return state.here().price();
        }

        @Override
        public Lands landsAfter(TycoonState state) {
            return state.lands.with(
                    state.here().heldBy(state.current, state.here().size()));
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            return checkFunds(state);
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            Player owner = state.players.get(state.here().owner());
            long price = close(state);
            owner.wallet().earn(price);
            stage.announce(() -> new TycoonEvent.Seized(
                    state.current.who(), owner.who(), state.viewOf(state.current.position), price));
            new Turns(state, stage).end();
        }
    }

    /** A duel's winner takes one of the loser's Camps or Towers (T20). */
    record TakeLand(int tile) implements Decision.Deal {
        @Override
        public String text() {
            return "take " + Land.id(tile);
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.SPOILS;
        }

        @Override
        public long cost(TycoonState state) {
            return 0;
        }

        @Override
        public Lands landsAfter(TycoonState state) {
            Land land = state.lands.at(tile);
            return state.lands.with(land.heldBy(state.actor(), land.size()));
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            Land land = state.lands.at(tile);
            return land.belongsTo(state.loser()) && land.size() != LandSize.CASTLE
                    ? Optional.empty()
                    : Refusal.because(
                            Reason.WRONG_KIND,
                            "A duel wins only one of " + state.loser().name() + "'s Camps or Towers.");
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            close(state);
            stage.announce(() ->
                    new TycoonEvent.Seized(state.actor().who(), state.loser().who(), state.viewOf(tile), 0));
            new Turns(state, stage).end();
        }
    }
}
