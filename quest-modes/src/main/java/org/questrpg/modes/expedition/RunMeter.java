package org.questrpg.modes.expedition;

import java.util.Locale;
import org.questrpg.core.Event;
import org.questrpg.core.Meter;
import org.questrpg.core.Metric;
import org.questrpg.core.Scorecard;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.combat.Usable;

/** Tells the lab how long a run and its fights were, what was used in them, and where it was lost. */
final class RunMeter implements Meter<ExpeditionAction> {
    private final Run run;
    private final Scorecard card;
    private int actions;
    // By the time of a fight's headline, the party may be in the next region.
    private String region = "";
    private Tile tile = Tile.FIGHT;

    enum Reading implements Metric {
        FIGHTS_TO_WIN("Fights in a won run"),
        ACTIONS_TO_WIN("Actions in a won run"),
        FIGHT_ROUNDS("Rounds in a plain fight that is won"),
        BOSS_ROUNDS("Rounds in a boss fight that is won"),
        LOST_EARLY("Runs lost before the first boss"),
        DEEDS("Heroes' actions in fights"),
        CAMPS("Choices at a camp"),
        SCORE("Score");

        private final String title;

        Reading(String title) {
            this.title = title;
        }

        @Override
        public String title() {
            return title;
        }
    }

    RunMeter(Run run, Scorecard card) {
        this.run = run;
        this.card = card;
    }

    @Override
    public void chosen(ExpeditionAction action) {
        // A walk counts as its steps, so that the figure does not depend on how a bot travels.
        actions += action instanceof Walk walk
                ? run.map.quietWayTo(walk.destination(run.map)).size()
                : 1;
        region = regionName();
        if (action instanceof Deed deed) {
            tile = run.fight().tile();
            Usable usable = deed.usable();
            card.split(
                    Reading.DEEDS,
                    usable instanceof Good.Spell spell
                            ? spell.element().name().toLowerCase(Locale.ROOT)
                            : usable instanceof Good.Potion ? "potion" : usable.id());
        } else if (action instanceof ChooseOption choice
                && run.card().id().equals(run.content.catalog.camp().id())) {
            card.split(
                    Reading.CAMPS,
                    run.card()
                            .options()
                            .get(choice.option())
                            .name()
                            .orElse(run.card().name()));
        }
    }

    private String regionName() {
        return (run.regionIndex() + 1) + " " + run.region().name();
    }

    @Override
    public void headline(Event event) {
        if (event instanceof CombatEvent.BattleEnded ended
                && ended.result() == Battle.Result.ATTACKERS_WON
                && tile != Tile.ELITE) {
            card.mean(tile == Tile.BOSS ? Reading.BOSS_ROUNDS : Reading.FIGHT_ROUNDS, region, ended.rounds(), 1);
        } else if (event instanceof ExpeditionEvent.Revived revived && revived.wasDown()) {
            card.fainted(revived.who());
        }
    }

    @Override
    public void finish() {
        card.mean(Reading.SCORE, run.points());
        card.share(Reading.LOST_EARLY, run.defeat != null && run.bossesBeaten == 0 && run.defeat.tile() != Tile.BOSS);
        if (run.defeat != null) {
            card.lost("in region " + regionName());
            run.party.heroes.forEach(hero -> card.fainted(hero.who()));
        } else if (run.isWon()) {
            card.mean(Reading.FIGHTS_TO_WIN, run.fightsWon);
            card.mean(Reading.ACTIONS_TO_WIN, actions);
        }
    }
}
