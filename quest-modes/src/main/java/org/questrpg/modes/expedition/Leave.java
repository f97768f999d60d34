package org.questrpg.modes.expedition;

import java.util.Optional;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.modes.expedition.ExpeditionView.Phase;

/** E6: the party leaves a market, which is then gone. */
record Leave() implements Decision {
    @Override
    public String text() {
        return "leave";
    }

    @Override
    public Phase phase() {
        return Phase.MARKET;
    }

    @Override
    public Optional<Refusal> check(Run run) {
        return Optional.empty();
    }

    @Override
    public void perform(Run run, Stage stage) {
        run.market = null;
        stage.announce(ExpeditionEvent.MarketLeft::new);
    }
}
