package org.questrpg.modes.expedition;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.core.economy.TradeEvent;
import org.questrpg.modes.expedition.ExpeditionView.Phase;

/**
 * E9: the party buys one of a market's goods.
 *
 * @param hero the id of the one who gets it; empty for a potion, which goes into the bag
 */
record Buy(Good good, Optional<String> hero) implements Decision {
    static List<Buy> all(Run run) {
        return run.market().stream()
                .flatMap(good -> run.party.heroes.stream().map(hero -> of(good, hero.id())))
                .distinct()
                .toList();
    }

    static Buy of(Good good, String hero) {
        return new Buy(good, good instanceof Good.Potion ? Optional.empty() : Optional.of(hero));
    }

    @Override
    public String text() {
        return "buy " + hero.map(id -> id + " ").orElse("") + good.id();
    }

    @Override
    public Phase phase() {
        return Phase.MARKET;
    }

    @Override
    public Optional<Refusal> check(Run run) {
        Party party = run.party;
        long price = run.difficulty.price(good);
        if (!run.market().contains(good)) {
            return Refusal.because(Reason.NOT_FOR_SALE, "This market has no " + good.name() + ".");
        } else if (hero.isPresent() && party.find(hero.get()).isEmpty()) {
            return Refusal.because(Reason.UNKNOWN_NAME, "That hero is not in the party.");
        } else if (good instanceof Good.Potion && party.bagIsFull()) {
            return Refusal.because(Reason.LIMIT_REACHED, "The bag is full.");
        } else if (good.equals(buyer(party).inPlaceOf(good))) {
            return Refusal.because(Reason.LIMIT_REACHED, buyer(party).name() + " already has " + good.name() + ".");
        }
        return price <= party.purse.balance()
                ? Optional.empty()
                : Refusal.because(
                        Reason.TOO_EXPENSIVE,
                        "The " + good.name() + " costs " + price + ", and the purse holds " + party.purse.balance()
                                + ".");
    }

    Hero buyer(Party party) {
        return hero.flatMap(party::find).orElse(party.leader());
    }

    @Override
    public void perform(Run run, Stage stage) {
        Party party = run.party;
        long price = run.difficulty.price(good);
        party.purse.spend(price);
        party.receive(buyer(party), good);
        run.market = run.market().stream().filter(other -> !other.equals(good)).toList();
        stage.headline(
                () -> new TradeEvent.Bought(buyer(party).who(), good.id(), good.name(), price, party.purse.balance()));
    }
}
