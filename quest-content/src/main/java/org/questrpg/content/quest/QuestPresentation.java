package org.questrpg.content.quest;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Fights;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Line.Weight;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Result;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Text;
import org.questrpg.core.Errand;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestCatalog;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestItem;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.QuestView.HeroView;

/** The Quest in words and pictures. */
final class QuestPresentation extends Presentation<QuestAction, QuestView> {
    private final QuestCatalog catalog;
    private final QuestLines lines;
    private final QuestWares wares;

    QuestPresentation(Match<QuestAction, QuestView> match) {
        super(match);
        catalog = ((QuestGame) match.game()).catalog();
        wares = new QuestWares(((QuestGame) match.game()).mechanics());
        lines = new QuestLines(this, catalog, match.view().heroes());
    }

    QuestWares wares() {
        return wares;
    }

    @Override
    protected Scene scene(QuestView view) {
        Scene.Builder scene = view.outcome().isPresent()
                ? Scene.of(Scene.Kind.OVER, Optional.empty(), "The quest is won")
                        .result(result(view))
                : view.battle().map(battle -> fight(view, battle)).orElseGet(() -> travel(view));
        return scene.progress(
                        Figure.of("Level", topLevel(view.heroes()) + " of " + view.goalLevel()),
                        Figure.of("Fights won", view.fightsWon()),
                        Figure.of("Lost", view.fightsLost()))
                .sheets(QuestSheets.all(this, view, catalog))
                .grid(Land.grid(view, catalog.rules(), match()::check))
                .build();
    }

    private Scene.Builder travel(QuestView view) {
        boolean atMarket = view.stepsToMarket() == 0;
        String place = atMarket ? "At a market" : Figures.count(view.stepsToMarket(), "step") + " from a market";
        Scene.Builder scene =
                Scene.of(Scene.Kind.TRAVEL, Optional.empty(), place).choices(Land.steps(this, view, catalog.rules()));
        if (atMarket) {
            scene.shop(Market.shop(wares, view));
        } else {
            scene.choice(Choice.of(Errand.MARKET, "To market")
                    .key('m')
                    .picture(Picture.of("tile-shop"))
                    .about("A bot walks to the nearest market, and stops if a fight starts."));
        }
        List<String> unarmed = view.heroes().stream()
                .filter(hero -> hero.weapon().isEmpty()
                        && hero.bag().stream()
                                .noneMatch(row -> row.item() instanceof QuestItem.Spell spell && spell.dealsDamage()))
                .map(hero -> hero.who().name())
                .toList();
        if (atMarket && unarmed.size() == view.heroes().size()) {
            scene.note("Arm your heroes at this market before you set out.");
        }
        String warning = Text.series(unarmed) + (unarmed.size() == 1 ? " has" : " have")
                + " no weapon or spell, and the bot buys nothing. Bare hands lose most fights.";
        return scene.choice(autoLevel().confirm(unarmed.isEmpty() ? "" : warning));
    }

    private static Choice.Builder autoLevel() {
        return Choice.of(Errand.LEVEL, "Auto level")
                .key('g')
                .picture(Picture.of("robot"))
                .about("A bot travels and fights, buying nothing, until a hero gains a level or faints.");
    }

    private Scene.Builder fight(QuestView view, BattleView battle) {
        HeroView hero = view.heroes().get(battle.actor().index());
        return Scene.of(Scene.Kind.FIGHT, Optional.of(hero.who()), hero.who().name() + " to strike")
                .fight(Fights.of(battle))
                .choices(new FightMenu(this, battle, hero).choices())
                .choice(autoLevel());
    }

    private static Result result(QuestView view) {
        Comparator<HeroView> merit = Comparator.comparingInt(HeroView::level).thenComparingLong(HeroView::experience);
        List<Result.Rank> ranking = view.heroes().stream()
                .sorted(merit.reversed())
                .map(hero -> new Result.Rank(
                        Result.place(hero, view.heroes(), merit),
                        hero.who(),
                        List.of(Figure.of("Level", hero.level()), Figure.of("Coins", hero.money())),
                        ""))
                .toList();
        List<String> first = view.heroes().stream()
                .filter(hero -> hero.level() >= view.goalLevel())
                .map(hero -> hero.who().name())
                .toList();
        return new Result(
                "The quest is won!",
                Text.series(first) + " reached level " + view.goalLevel() + ".",
                true,
                ranking,
                List.of(Figure.of("Fights won", view.fightsWon()), Figure.of("Fights lost", view.fightsLost())));
    }

    static int topLevel(List<HeroView> heroes) {
        return heroes.stream().mapToInt(HeroView::level).max().orElseThrow();
    }

    @Override
    protected List<Line> tellOwn(Event event) {
        return lines.tell(event, this::tellShared);
    }

    @Override
    public Optional<BattleView> battle(QuestView view) {
        return view.battle();
    }

    @Override
    public List<Line> opening() {
        QuestView view = match().view();
        Text party = names(view.heroes().stream().map(HeroView::who).toList());
        return List.of(Line.of("Lead ", party, " to level ", view.goalLevel(), "."));
    }

    @Override
    public List<Line> afterErrand(Errand errand) {
        if (errand == Errand.MARKET && match().inFight()) {
            return List.of(Line.of("The walk stops here: a fight has started.").as(Weight.MILESTONE));
        }
        return errand == Errand.LEVEL && match().outcome().isEmpty() ? lines.whyAutoLevelStops() : List.of();
    }

    @Override
    public List<Scene.Shelf> priceList() {
        return Market.priceList(wares, catalog.items());
    }
}
