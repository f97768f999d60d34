package org.questrpg.modes.tycoon;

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
import org.questrpg.core.board.MonsterKind;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.dice.Dice;

/** Tycoon: two to four players beat monsters, buy their land and charge tolls on it. The richest wins. */
public final class TycoonGame extends CatalogGame<TycoonCatalog, TycoonSetup, TycoonAction, TycoonView> {
    final Content content;

    /** The game with the given content. */
    public TycoonGame(TycoonCatalog catalog) {
        super(catalog);
        this.content = new Content(catalog);
    }

    @Override
    public Mechanics mechanics() {
        return content.mechanics;
    }

    @Override
    public String id() {
        return "tycoon";
    }

    @Override
    protected void check(TycoonSetup setup) {
        new Opening(setup, content).check();
    }

    @Override
    protected State<TycoonAction, TycoonView> open(TycoonSetup setup, Dice dice) {
        return new Opening(setup, content).open(dice);
    }

    @Override
    protected Map<String, Bot<TycoonAction, TycoonView>> bots() {
        return TycoonBots.byName(catalog());
    }

    @Override
    public Review review(TycoonSetup setup) {
        TycoonCatalog catalog = catalog();
        List<MonsterKind> late = content.rules.bossRound() > content.rules.rounds() ? List.of(content.boss) : List.of();
        return new Review(
                Stream.of(
                                UnusedContent.unnamed(
                                        catalog, Iterables.concat(catalog.statuses(), catalog.abilities())),
                                UnusedContent.warning(late, "rules.bossRound is after the last round"))
                        .flatMap(Optional::stream)
                        .toList(),
                List.of());
    }

    @Override
    public List<String> botNames() {
        return List.of("random", "naive", "greedy", "search");
    }

    @Override
    public List<String> verbs() {
        return TycoonParser.VERBS;
    }
}
