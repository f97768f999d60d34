package org.questrpg.core.economy;

import com.google.common.base.Preconditions;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;

/**
 * Sells without limit at an item's price, and buys at half of it. A shop is immutable.
 *
 * @param <I> the game's items
 */
public final class Shop<I extends Item> {
    private final List<I> stock;
    private final String one;
    private final String many;

    /** A shop for those of the items that are for sale. Refusals count in the currency, such as "gold". */
    public Shop(List<I> items, String currency) {
        this(items, currency, currency);
    }

    /** The same for a currency that has a plural, such as "coin" and "coins". */
    public Shop(List<I> items, String one, String many) {
        this.stock = items.stream().filter(Item::forSale).toList();
        this.one = one;
        this.many = many;
    }

    /** What is on sale, in the order given. */
    public List<I> stock() {
        return stock;
    }

    /** Whether {@link #checkBuy} would allow it, without the cost of a sentence. */
    public boolean canBuy(Customer<I> customer, I item) {
        return obstacle(customer, item) == null;
    }

    /** Why the customer cannot buy one of the shop's game's items, if not. */
    public Optional<Refusal> checkBuy(Customer<I> customer, I item) {
        Reason reason = obstacle(customer, item);
        if (reason == null) {
            return Optional.empty();
        }
        String buyer = customer.who().name();
        return switch (reason) {
            case NOT_FOR_SALE -> Refusal.because(reason, "No shop sells the " + item.name() + ".");
            case LEVEL_TOO_LOW ->
                Refusal.because(
                        reason,
                        buyer + " is level " + customer.level() + " and the " + item.name() + " needs level "
                                + item.level() + ".");
            case LIMIT_REACHED ->
                Refusal.because(
                        reason,
                        buyer + (item.stackLimit() == 1 ? " already has the " : " cannot carry another ") + item.name()
                                + ".");
            default -> checkFunds(customer, item.name(), item.price());
        };
    }

    private @Nullable Reason obstacle(Customer<I> customer, I item) {
        if (!item.forSale()) {
            return Reason.NOT_FOR_SALE;
        }
        if (!customer.bag().hasRoomFor(item)) {
            return Reason.LIMIT_REACHED;
        }
        if (customer.level() < item.level()) {
            return Reason.LEVEL_TOO_LOW;
        }
        return customer.wallet().balance() < item.price() ? Reason.TOO_EXPENSIVE : null;
    }

    /** Why the customer cannot pay for an item or a service, if not. */
    public Optional<Refusal> checkFunds(Customer<I> customer, String what, long price) {
        long balance = customer.wallet().balance();
        return balance >= price
                ? Optional.empty()
                : Refusal.because(
                        Reason.TOO_EXPENSIVE,
                        customer.who().name() + " has " + balance + " " + (balance == 1 ? one : many) + " and the "
                                + what + " costs " + price + ".");
    }

    /** Why the customer cannot sell or use an item for want of owning it, if not. */
    public Optional<Refusal> checkOwns(Customer<I> customer, I item) {
        return customer.bag().has(item)
                ? Optional.empty()
                : Refusal.because(Reason.NOT_OWNED, customer.who().name() + " has no " + item.name() + ".");
    }

    /** Makes a purchase that {@link #checkBuy} allows. */
    public void buy(Customer<I> customer, I item, Stage stage) {
        Preconditions.checkArgument(canBuy(customer, item), "cannot buy %s", item);
        Wallet wallet = customer.wallet();
        wallet.spend(item.price());
        customer.bag().add(item);
        stage.headline(
                () -> new TradeEvent.Bought(customer.who(), item.id(), item.name(), item.price(), wallet.balance()));
    }

    /** Buys back one of an item that the customer owns. */
    public void sell(Customer<I> customer, I item, Stage stage) {
        Wallet wallet = customer.wallet();
        customer.bag().remove(item);
        wallet.earn(item.salePrice());
        stage.announce(
                () -> new TradeEvent.Sold(customer.who(), item.id(), item.name(), item.salePrice(), wallet.balance()));
    }
}
