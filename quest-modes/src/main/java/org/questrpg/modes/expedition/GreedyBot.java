package org.questrpg.modes.expedition;

import java.util.Comparator;
import java.util.List;
import org.questrpg.core.Bot;
import org.questrpg.core.Turn;
import org.questrpg.core.authoring.OwnState;
import org.questrpg.core.combat.Stat;

/** Plays by rules of thumb, which {@code docs/expedition.md} lists. Only how it picks its way can be changed. */
record GreedyBot(Pathfinder.Plan plan) implements Bot<ExpeditionAction, ExpeditionView> {
    static final int HEALTHY = 70;

    @Override
    public ExpeditionAction choose(Turn<ExpeditionAction, ExpeditionView> turn) {
        Run run = OwnState.of(turn, Run.class);
        return switch (run.phase()) {
            case TRAVEL -> new Pathfinder(run).step(plan);
            case FIGHT -> new GreedyFighter(run).choose();
            case EVENT -> option(run, turn.legalActions());
            case MARKET -> purchase(run);
            case RELIC, OVER -> turn.legalActions().get(0);
        };
    }

    /** A card lists its bold options first, and its safe one last. */
    private static ExpeditionAction option(Run run, List<ExpeditionAction> open) {
        return open.get(run.party.health() >= HEALTHY ? 0 : open.size() - 1);
    }

    private static ExpeditionAction purchase(Run run) {
        Party party = run.party;
        return Buy.all(run).stream()
                .filter(buy -> run.difficulty.price(buy.good()) <= party.purse.balance()
                        && isGain(buy, party)
                        && buy.check(run).isEmpty())
                .max(Comparator.<Buy>comparingLong(buy -> stepUp(buy, party))
                        .thenComparingLong(buy -> fit(buy.good(), buy.buyer(party))))
                .<ExpeditionAction>map(buy -> buy)
                .orElseGet(Leave::new);
    }

    private static boolean isGain(Buy buy, Party party) {
        Hero hero = buy.buyer(party);
        return stepUp(buy, party) > 0
                && !(buy.good() instanceof Good.Spell && hero.dexterity() < hero.own(Stat.STRENGTH));
    }

    private static long stepUp(Buy buy, Party party) {
        Good old = buy.buyer(party).inPlaceOf(buy.good());
        return buy.good().price() - (old == null ? 0L : old.price());
    }

    /** Weapons for the strongest, spells for the most dexterous, and armor for the frailest. */
    private static long fit(Good good, Hero hero) {
        return good instanceof Good.Weapon
                ? hero.own(Stat.STRENGTH)
                : good instanceof Good.Spell ? hero.dexterity() : -hero.fullHp();
    }
}
