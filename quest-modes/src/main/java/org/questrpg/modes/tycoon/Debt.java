package org.questrpg.modes.tycoon;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.core.Stage;

/**
 * How the current player pays a toll. Whoever cannot pay sells lands at their value, cheapest first, until they can.
 * With none left, the rest is forgiven (T15).
 *
 * @param tolls how many times the toll is due
 * @param raised what the sales bring in
 */
record Debt(int tolls, long owed, List<Land> sold, long raised, long paid) {

    /** For the land on which the player stands. */
    static Debt ofTolls(int tolls, TycoonState state) {
        long owed = tolls * state.toll(state.here());
        long gold = state.current.gold();
        List<Land> sold = new ArrayList<>();
        long raised = 0;
        for (Land land : state.lands.cheapestFirst(state.current)) {
            if (gold + raised < owed) {
                sold.add(land);
                raised += land.value();
            }
        }
        return new Debt(tolls, owed, sold, raised, Math.min(owed, gold + raised));
    }

    Lands landsAfter(Lands before) {
        Lands after = before;
        for (Land land : sold) {
            after = after.with(land.abandoned());
        }
        return after;
    }

    void settle(TycoonState state, Stage stage) {
        Player payer = state.current;
        Player owner = state.players.get(state.here().owner());
        sold.forEach(land -> stage.announce(() -> new TycoonEvent.LandSold(payer.who(), state.viewOf(land.tile()))));
        state.lands = landsAfter(state.lands);
        payer.wallet().setBalance(payer.gold() + raised - paid);
        owner.wallet().earn(paid);
        stage.headline(() ->
                new TycoonEvent.TollPaid(payer.who(), owner.who(), Land.id(payer.position), tolls > 1, owed, paid));
    }
}
