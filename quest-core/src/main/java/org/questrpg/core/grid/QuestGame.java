package org.questrpg.core.grid;

import com.google.common.base.Preconditions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.questrpg.core.Autopilot;
import org.questrpg.core.Bot;
import org.questrpg.core.CatalogGame;
import org.questrpg.core.Errand;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Match;
import org.questrpg.core.Review;
import org.questrpg.core.State;
import org.questrpg.core.authoring.OwnState;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Mechanics;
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
                .mapToObj(i ->
                        PartyMaker.hero(i, QuestSetup.Recruit.of(heroes.get(i).id()), content))
                .map(hero -> QuestViews.hero(hero, List.of(), content.mechanics))
                .toList();
    }

    @Override
    public Mechanics mechanics() {
        return content.mechanics;
    }

    /** The formulas, for a {@link Battle} of this game's heroes and monsters in a game of your own. */
    public FightRules fightRules() {
        return content.fightRules;
    }

    /**
     * A new hero for a game of your own, at a place of the party, counted from 0.
     *
     * @throws InvalidDataException if the recruit could not start a game that is played to the top level
     */
    public Hero hero(int place, QuestSetup.Recruit recruit) {
        PartyMaker.check(new QuestSetup(List.of(recruit), Optional.of(Hero.TOP_LEVEL), Optional.empty()), content);
        return PartyMaker.hero(place, recruit, content);
    }

    /**
     * A new monster for a game of your own, at a place of its side, scaled to a level.
     *
     * @throws IllegalArgumentException if the catalog has no such monster, or the level is not from 1 to 100
     */
    public Monster monster(int place, String id, int level) {
        Preconditions.checkArgument(level >= 1 && level <= Hero.TOP_LEVEL, "there is no level %s", level);
        return new Monster(place, content.bestiary.get(id, level));
    }

    /** A party of the catalog's first hero of each class, as far as there is room. */
    public QuestSetup defaultParty() {
        Map<String, String> firstOfClass = new LinkedHashMap<>();
        catalog().heroes().forEach(hero -> firstOfClass.putIfAbsent(hero.classId(), hero.id()));
        return QuestSetup.of(
                firstOfClass.values().stream().limit(QuestSetup.MAX_HEROES).toArray(String[]::new));
    }

    @Override
    public String id() {
        return "quest";
    }

    @Override
    protected void check(QuestSetup setup) {
        PartyMaker.check(setup, content);
    }

    @Override
    protected State<QuestAction, QuestView> open(QuestSetup setup, Dice dice) {
        return Opening.of(setup, content, mapSize(setup), dice);
    }

    @Override
    public Review review(QuestSetup setup) {
        check(setup);
        return QuestReview.of(content, PartyMaker.goalLevel(setup, content), mapSize(setup));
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
        return QuestParser.verbs(catalog());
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
