package org.questrpg.core.grid;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.questrpg.core.Autopilot;
import org.questrpg.core.Bot;
import org.questrpg.core.CatalogGame;
import org.questrpg.core.Errand;
import org.questrpg.core.Match;
import org.questrpg.core.Review;
import org.questrpg.core.State;
import org.questrpg.core.authoring.OwnState;
import org.questrpg.core.dice.Dice;

/** The Quest: one player leads up to three heroes over a map, shopping and fighting until one reaches the goal level. */
public final class QuestGame extends CatalogGame<QuestCatalog, QuestSetup, QuestAction, QuestView> {
    private final QuestContent content;

    /** The game with the given content. */
    public QuestGame(QuestCatalog catalog) {
        super(catalog);
        this.content = new QuestContent(catalog);
    }

    @Override
    public QuestCatalog catalog() {
        return content.catalog;
    }

    /** Every hero of the catalog as they would start a game, for choosing a party. */
    public List<QuestView.HeroView> heroes() {
        List<HeroTemplate> heroes = catalog().heroes();
        return IntStream.range(0, heroes.size())
                .mapToObj(
                        i -> Muster.hero(i, QuestSetup.Recruit.of(heroes.get(i).id()), content))
                .map(hero -> QuestViews.hero(hero, List.of()))
                .toList();
    }

    /** A party of the catalog's first hero of each class. */
    public QuestSetup defaultParty() {
        Map<HeroClass, String> firstOfClass = new LinkedHashMap<>();
        catalog().heroes().forEach(hero -> firstOfClass.putIfAbsent(hero.heroClass(), hero.id()));
        return QuestSetup.of(firstOfClass.values().toArray(String[]::new));
    }

    @Override
    public String id() {
        return "quest";
    }

    @Override
    protected void check(QuestSetup setup) {
        Muster.check(setup, content);
    }

    @Override
    protected State<QuestAction, QuestView> open(QuestSetup setup, Dice dice) {
        List<Hero> party = Muster.party(setup, content);
        MapMaker.Layout layout = MapMaker.layOut(mapSize(setup), content.rules, dice);
        return new QuestState(content, Muster.goalLevel(setup, content), layout.world(), layout.start(), party);
    }

    @Override
    public Review review(QuestSetup setup) {
        check(setup);
        return QuestReview.of(content, Muster.goalLevel(setup, content), mapSize(setup));
    }

    private int mapSize(QuestSetup setup) {
        return setup.mapSize().orElse(content.rules.mapSize());
    }

    @Override
    protected Map<String, Bot<QuestAction, QuestView>> bots() {
        Map<String, Bot<QuestAction, QuestView>> bots = new LinkedHashMap<>();
        bots.put("random", QuestBots.random());
        bots.put("greedy", QuestBots.greedy());
        bots.put("search", QuestBots.search());
        bots.put("never-shop", QuestBots.neverShop());
        return bots;
    }

    @Override
    public List<String> botNames() {
        return List.of("random", "greedy", "search");
    }

    @Override
    public List<String> verbs() {
        return QuestParser.VERBS;
    }

    @Override
    public Autopilot<QuestAction, QuestView> autopilot(Errand errand, Match<QuestAction, QuestView> match) {
        QuestState state = OwnState.of(match, QuestState.class);
        return switch (errand) {
            case FIGHT -> super.autopilot(errand, match);
            case LEVEL -> Errands.toNextLevel(state);
            case MARKET -> Errands.toMarket(state);
        };
    }
}
