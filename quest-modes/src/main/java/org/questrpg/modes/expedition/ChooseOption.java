package org.questrpg.modes.expedition;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.core.combat.Card;
import org.questrpg.core.combat.Pick;
import org.questrpg.modes.expedition.ExpeditionView.Phase;

/**
 * E10: the party takes one option of an event or a camp.
 *
 * @param hero the id of the one whom it is for, if it is for one
 */
record ChooseOption(int option, Optional<String> hero) implements Decision {
    static List<ChooseOption> all(Run run) {
        List<ChooseOption> all = new ArrayList<>();
        for (int option = 0; option < run.card().options().size(); option++) {
            if (run.card().options().get(option).pick() == Pick.ALLY) {
                for (Hero hero : run.party.heroes) {
                    all.add(new ChooseOption(option, Optional.of(hero.id())));
                }
            } else {
                all.add(new ChooseOption(option, Optional.empty()));
            }
        }
        return all;
    }

    @Override
    public String text() {
        return "choose " + (option + 1L) + hero.map(id -> " " + id).orElse("");
    }

    @Override
    public Phase phase() {
        return Phase.EVENT;
    }

    @Override
    public Optional<Refusal> check(Run run) {
        return run.card()
                .check(option, run.party.purse.balance())
                .or(() -> all(run).contains(this)
                        ? Optional.empty()
                        : Refusal.because(
                                Reason.UNKNOWN_NAME,
                                "That option is for "
                                        + (run.card().options().get(option).pick() == Pick.ALLY
                                                ? "one hero of the party."
                                                : "no one hero.")));
    }

    @Override
    public void perform(Run run, Stage stage) {
        Card card = run.card();
        Card.Option chosen = card.options().get(option);
        run.card = null;
        stage.announce(() -> new ExpeditionEvent.OptionChosen(
                card.id(), card.name(), option, chosen.name().orElse(card.name())));
        run.outsideFights(stage)
                .withAlly(hero.flatMap(run.party::find).orElse(null))
                .apply(chosen.effects());
    }
}
