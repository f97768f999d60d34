package org.questrpg.modes.expedition;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.modes.expedition.ExpeditionView.Phase;

/** E3: the party takes one relic of an offer. */
record TakeRelic(String relic) implements Decision {
    static List<TakeRelic> all(Run run) {
        return Lists.transform(run.party.relics.offered(), offered -> new TakeRelic(offered.id()));
    }

    @Override
    public String text() {
        return "take " + relic;
    }

    @Override
    public Phase phase() {
        return Phase.RELIC;
    }

    @Override
    public Optional<Refusal> check(Run run) {
        return all(run).contains(this)
                ? Optional.empty()
                : Refusal.because(Reason.UNKNOWN_NAME, "That relic is not on offer.");
    }

    @Override
    public void perform(Run run, Stage stage) {
        Party party = run.party;
        party.setRelics(party.relics.take(all(run).indexOf(this), party.leader().who(), run.content.mechanics, stage));
    }
}
