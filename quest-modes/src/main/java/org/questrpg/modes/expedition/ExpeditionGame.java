package org.questrpg.modes.expedition;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.core.Bot;
import org.questrpg.core.CatalogGame;
import org.questrpg.core.Review;
import org.questrpg.core.State;
import org.questrpg.core.authoring.UnusedContent;
import org.questrpg.core.bot.Bots;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.dice.Dice;
import org.questrpg.modes.expedition.ExpeditionCatalog.MonsterTemplate;

/** Expedition: three heroes cross the regions, each of which ends in a boss. If all three fall, the run is lost. */
public final class ExpeditionGame
        extends CatalogGame<ExpeditionCatalog, ExpeditionSetup, ExpeditionAction, ExpeditionView> {
    static final String ID = "expedition";

    final Content content;

    /** The game with the given content. */
    public ExpeditionGame(ExpeditionCatalog catalog) {
        super(catalog);
        content = new Content(catalog);
    }

    @Override
    public Mechanics mechanics() {
        return content.mechanics;
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    protected void check(ExpeditionSetup setup) {
        new Departure(setup, content).check();
    }

    @Override
    protected State<ExpeditionAction, ExpeditionView> open(ExpeditionSetup setup, Dice dice) {
        return new Departure(setup, content).open(dice);
    }

    @Override
    protected Map<String, Bot<ExpeditionAction, ExpeditionView>> bots() {
        GreedyBot greedy = new GreedyBot(Pathfinder.Plan.BY_DAYLIGHT);
        return ImmutableMap.of(
                "random",
                Bots.random(),
                "naive",
                new NaiveBot(),
                "greedy",
                greedy,
                "search",
                new SearchBot(greedy),
                "rush",
                new GreedyBot(Pathfinder.Plan.STRAIGHT_TO_THE_BOSS),
                "clear-all",
                new GreedyBot(Pathfinder.Plan.EVERY_TILE));
    }

    @Override
    public Review review(ExpeditionSetup setup) {
        ExpeditionCatalog catalog = catalog();
        int mostHp =
                catalog.monsters().stream().mapToInt(MonsterTemplate::hp).max().orElseThrow();
        Optional<String> unused = UnusedContent.unnamed(
                catalog,
                Iterables.concat(
                        Iterables.concat(catalog.weapons(), catalog.armors(), catalog.potions(), catalog.spells()),
                        catalog.classes(),
                        catalog.monsters(),
                        catalog.statuses(),
                        catalog.abilities()));
        Stream<String> overpowered = catalog.weapons().stream()
                .filter(weapon -> weapon.damage() >= mostHp)
                .map(weapon -> weapon.name() + " fells any monster in one blow");
        return new Review(Stream.concat(unused.stream(), overpowered).toList(), List.of());
    }

    @Override
    public List<String> botNames() {
        return List.of("random", "naive", "greedy", "search");
    }

    @Override
    public List<String> verbs() {
        return Parser.VERBS;
    }
}
