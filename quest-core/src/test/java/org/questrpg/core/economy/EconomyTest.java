package org.questrpg.core.economy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Event;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.testing.Scene;

/** Wallets, bags and shops, on goods that belong to neither game. */
class EconomyTest {
    private record Good(String id, String name, int price, int stackLimit) implements Item {}

    private record Buyer(Who who, int level, Wallet wallet, Inventory<Good> bag) implements Customer<Good> {}

    private static final Good APPLE = new Good("apple", "Apple", 3, 2);
    private static final Good ROPE = new Good("rope", "Rope", 10, 1);

    private final Shop<Good> shop = new Shop<>(List.of(APPLE, ROPE), "shells");
    private final Inventory<Good> bag = new Inventory<>();
    private final Buyer ann = new Buyer(new Who(false, 0, "ann", "Ann"), 1, new Wallet(9), bag);

    @Test
    void aWalletStopsAtItsCeilingAndNeverGoesBelowZero() {
        Wallet wallet = new Wallet(Long.MAX_VALUE);
        wallet.earn(Long.MAX_VALUE);
        assertThat(wallet.balance()).isEqualTo(Amounts.MAX);

        wallet.spend(Amounts.MAX);

        assertThatThrownBy(() -> wallet.spend(1)).hasMessage("cannot spend 1 of 0");
        assertThatThrownBy(() -> wallet.spend(-1)).hasMessage("cannot spend -1 of 0");
        assertThatThrownBy(() -> wallet.earn(-1)).hasMessage("cannot earn -1");
    }

    @Test
    void aBagKeepsStacksInTheOrderInWhichTheyBegan() {
        List.of(APPLE, ROPE, APPLE).forEach(bag::add);
        bag.remove(APPLE);
        assertThat(bag.items()).containsExactly(APPLE, ROPE);

        bag.remove(APPLE);
        bag.add(APPLE);
        assertThat(bag.items()).containsExactly(ROPE, APPLE);
    }

    @Test
    void aBagRefusesWhatDoesNotFitAndWhatIsNotThere() {
        bag.add(ROPE);

        assertThatIllegalArgumentException().isThrownBy(() -> bag.add(ROPE));
        assertThatIllegalArgumentException().isThrownBy(() -> bag.remove(APPLE));
    }

    @Test
    void aCopyOfABagIsItsOwn() {
        bag.add(APPLE);
        Inventory<Good> copy = new Inventory<>(bag);

        copy.add(APPLE);

        assertThat(List.of(bag.count(APPLE), copy.count(APPLE))).containsExactly(1, 2);
    }

    @Test
    void aPurchaseThatIsNotAllowedTakesNoMoney() {
        while (ann.bag().hasRoomFor(APPLE)) {
            ann.bag().add(APPLE);
        }
        long before = ann.wallet().balance();

        assertThatThrownBy(() -> Scene.play(stage -> shop.buy(ann, APPLE, stage)))
                .isInstanceOf(IllegalArgumentException.class);
        assertThat(ann.wallet().balance()).isEqualTo(before);
    }

    @Test
    void aShopSellsAtThePriceAndBuysAtHalfRoundedDown() {
        List<Event> events = Scene.play(stage -> {
            shop.buy(ann, APPLE, stage);
            shop.sell(ann, APPLE, stage);
        });

        assertThat(events)
                .containsExactly(
                        new TradeEvent.Bought(ann.who(), "apple", "Apple", 3, 6),
                        new TradeEvent.Sold(ann.who(), "apple", "Apple", 1, 7));
    }

    @Test
    void aShopSaysWhyItWillNotSellAndThenDoesNot() {
        assertThat(shop.checkBuy(ann, ROPE))
                .hasValue(new Refusal(Reason.TOO_EXPENSIVE, "Ann has 9 shells and the Rope costs 10."));

        assertThatIllegalArgumentException().isThrownBy(() -> Scene.play(stage -> shop.buy(ann, ROPE, stage)));
        assertThatIllegalArgumentException().isThrownBy(() -> Scene.play(stage -> shop.sell(ann, ROPE, stage)));
        assertThat(ann.wallet().balance()).isEqualTo(9);
    }
}
