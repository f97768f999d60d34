package org.questrpg.modes.expedition;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.modes.expedition.ExpeditionView.Phase;

/** E6: the party steps to the next tile. */
record Step(Heading heading) implements Decision {
    static List<Step> all() {
        return Lists.transform(Heading.ALL, Step::new);
    }

    int destination(RegionMap map) {
        return map.next(map.party, heading);
    }

    @Override
    public String text() {
        return "move " + heading.word();
    }

    @Override
    public Phase phase() {
        return Phase.TRAVEL;
    }

    @Override
    public Optional<Refusal> check(Run run) {
        return destination(run.map) == RegionMap.NOWHERE
                ? Refusal.because(Reason.BLOCKED, "There is no way " + heading.word() + ".")
                : Optional.empty();
    }

    @Override
    public void perform(Run run, Stage stage) {
        new Journey(run, stage).walk(List.of(destination(run.map)));
    }
}
