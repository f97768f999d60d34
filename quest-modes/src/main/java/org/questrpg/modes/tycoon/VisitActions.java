package org.questrpg.modes.tycoon;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.Optional;
import java.util.Set;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.core.board.BoardFormulas;
import org.questrpg.core.combat.Card;
import org.questrpg.core.combat.Status;
import org.questrpg.core.economy.TradeEvent;
import org.questrpg.modes.tycoon.TycoonView.Phase;

/** Shopping, relics and cards, and moving on (T9, T11, T12). */
final class VisitActions {
    private VisitActions() {}

    /** T11. */
    record Buy(String item) implements Decision.Deal {
        @Override
        public String text() {
            return "buy " + item;
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.SHOP;
        }

        @Override
        public long cost(TycoonState state) {
            return state.current.cost(state.content.goods.get(item).price());
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            Player player = state.current;
            return state.content.goods.check(item, ware -> {
                if (!ware.forSale()) {
                    return Refusal.because(Reason.NOT_FOR_SALE, "No shop sells the " + ware.name() + ".");
                } else if (item.equals(player.weapon().id())) {
                    return Refusal.because(Reason.IN_USE, "The " + ware.name() + " is in hand already.");
                } else if (ware instanceof TycoonItem.Consumable supply
                        && !player.bag().hasRoomFor(supply)) {
                    return Refusal.because(
                            Reason.LIMIT_REACHED, player.name() + " cannot carry another " + ware.name() + ".");
                }
                return checkFunds(state);
            });
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            Player player = state.current;
            TycoonItem ware = state.content.goods.get(item);
            long price = close(state);
            player.receive(ware);
            stage.headline(() -> new TradeEvent.Bought(player.who(), item, ware.name(), price, player.gold()));
        }
    }

    /** T11, B24. */
    record Upgrade() implements Decision.Deal {
        @Override
        public String text() {
            return "upgrade";
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.SHOP;
        }

        @Override
        public long cost(TycoonState state) {
            return state.current.cost(BoardFormulas.upgradePrice(
                    state.rules.upgradeCost(), state.rules.upgradeCostStep(), state.current.upgrades));
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            return state.current.upgrades < BoardFormulas.MAX_UPGRADES
                    ? checkFunds(state)
                    : Refusal.because(
                            Reason.LIMIT_REACHED,
                            state.current.name() + " has all " + BoardFormulas.MAX_UPGRADES + " upgrades.");
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            Player player = state.current;
            long price = close(state);
            player.upgrades++;
            stage.announce(() -> new BoardEvent.Upgraded(
                    player.who(), player.weapon().id(), player.weapon().name(), player.upgrades, price, player.gold()));
        }
    }

    /** Takes a relic of the offer (T2, T9). */
    record PickRelic(String relic) implements Decision {
        @Override
        public String text() {
            return "pick " + relic;
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.OPENING || phase == Phase.RELIC;
        }

        private int index(TycoonState state) {
            return Lists.transform(state.current.relics().offered(), Status::id).indexOf(relic);
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            return index(state) >= 0
                    ? Optional.empty()
                    : Refusal.because(Reason.UNKNOWN_NAME, "That relic is not on offer.");
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            Player player = state.current;
            player.setRelics(player.relics().take(index(state), player.who(), state.content.mechanics, stage));
            if (state.phase == Phase.OPENING) {
                new Turns(state, stage).end();
            } else {
                state.phase = Phase.LAP;
            }
        }
    }

    /** Takes an option of the card, counted from 0 (T12). */
    record PickOption(int option) implements Decision {
        @Override
        public String text() {
            return "pick " + (option + 1L);
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.CARD;
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            return state.card().check(option, state.current.gold());
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            Card.Option picked = state.card().options().get(option);
            picked.name()
                    .ifPresent(name -> stage.announce(() -> new TycoonEvent.OptionPicked(state.current.who(), name)));
            state.effects(stage).apply(picked.effects());
            new Turns(state, stage).end();
        }
    }

    /** Stops building or shopping, or leaves a land to whoever has it. After a lap, the tile then takes effect (T9). */
    record Done() implements Decision {
        private static final Set<Phase> PHASES =
                Sets.immutableEnumSet(Phase.LAP, Phase.HOME, Phase.SHOP, Phase.CLAIM, Phase.SEIZE);

        @Override
        public String text() {
            return "done";
        }

        @Override
        public boolean answers(Phase phase) {
            return PHASES.contains(phase);
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            if (state.phase == Phase.LAP) {
                new Turns(state, stage).arrive();
            } else {
                new Turns(state, stage).end();
            }
        }
    }
}
