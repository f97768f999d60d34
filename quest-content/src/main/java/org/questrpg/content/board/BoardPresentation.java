package org.questrpg.content.board;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Choice.Group;
import org.questrpg.content.scene.FightChoices;
import org.questrpg.content.scene.Fights;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Ware;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardItem;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.BoardView.Phase;
import org.questrpg.core.board.BoardView.PlayerView;
import org.questrpg.core.combat.BattleView;

/** Monopoly RPG in words and pictures. */
final class BoardPresentation extends Presentation<BoardAction, BoardView> {
    private final BoardWares wares;
    private final BoardTable table;

    BoardPresentation(Match<BoardAction, BoardView> match) {
        super(match);
        BoardGame game = (BoardGame) match.game();
        wares = new BoardWares(game.catalog(), game.mechanics());
        table = new BoardTable(this, wares::picture);
    }

    @Override
    protected Scene scene(BoardView view) {
        PlayerView player = view.players().get(view.seat());
        Scene.Builder scene = switch (view.phase()) {
            case ROLL ->
                ask(Scene.Kind.ROLL, player, "to roll")
                        .choice(choice(new BoardAction.Roll(), "Roll", "the die")
                                .group(Group.MAIN)
                                .key('r')
                                .picture(Picture.of("die")));
            case BATTLE -> battle(player, view.battle().orElseThrow());
            case SHOP ->
                ask(Scene.Kind.SHOP, player, "is shopping")
                        .shop(new ShopCounter(wares, view, player).shop())
                        .choice(done("Leave", "the shop"));
            case REST ->
                ask(Scene.Kind.DECIDE, player, "may use items")
                        .note("An empty tile heals nobody, but here a player may use items or change weapon.")
                        .choice(done("End", "the turn"))
                        .choices(wares.uses(player));
            case VOTE -> vote(view, player);
            case OVER ->
                Scene.of(Scene.Kind.OVER, Optional.empty(), "The game is over").result(new Standings(view).result());
        };
        if (view.phase() != Phase.OVER) {
            exits(scene, view, player);
        }
        return scene.progress(
                        Figure.of("Round", view.round() + " of " + view.maxRounds()),
                        Figure.of(
                                "Top level",
                                view.players().stream()
                                        .mapToInt(PlayerView::level)
                                        .max()
                                        .orElseThrow()),
                        Figure.of("Monster level", view.monsterLevel()))
                .sheets(new BoardSheets(this, table, wares, view).all())
                .grid(RingTiles.grid(view))
                .build();
    }

    private static Scene.Builder ask(Scene.Kind kind, PlayerView player, String task) {
        return BoardTable.ask(kind, player.who(), task);
    }

    /** It is suggested so that Enter alone never spends or sells. */
    private Choice.Builder done(String verb, String name) {
        return choice(new BoardAction.Done(), verb, name)
                .group(Group.LEAVE)
                .key('d')
                .suggested(true)
                .about("Play passes on.");
    }

    private Scene.Builder battle(PlayerView player, BattleView battle) {
        Scene.Builder scene = ask(Scene.Kind.FIGHT, player, "to strike").fight(Fights.of(battle));
        FightChoices<BoardAction> menu = new FightChoices<>(this, battle);
        scene.choices(menu.attacks(BoardAction.Attack::new, wares.of(player.weapon(), player.upgrades())));
        scene.choices(menu.abilities(BoardAction.UseAbility::new));

        if (battle.defenders().get(0).who().monster()) {
            scene.choice(menu.attempt(new BoardAction.Flee(), "Flee")
                    .picture(Picture.of("boot"))
                    .about("A try that fails costs the action."));
        }
        for (BoardView.BagRow row : player.bag()) {
            if (row.item() instanceof BoardItem.Consumable item) {
                Ware ware = wares.of(item, 0);
                if (BoardWares.picksAFoe(row)) {
                    String tag = Ware.carried(item, row.count(), false);
                    scene.choices(menu.uses(item, target -> new BoardAction.Use(item.id(), target), "Use", ware, tag));
                } else {
                    Choice.Builder use = BoardWares.use(player, row, ware);
                    scene.choice(item.furtherEffects().isEmpty() ? use : menu.withOdds(use, item));
                }
            }
        }
        return scene;
    }

    private Scene.Builder vote(BoardView view, PlayerView player) {
        Who proposer = view.players().get(view.proposer().orElseThrow()).who();
        return table.vote(
                player.who(),
                proposer,
                new Standings(view).ifEnded(),
                new BoardAction.Refuse(),
                new BoardAction.Agree());
    }

    private void exits(Scene.Builder scene, BoardView view, PlayerView player) {
        List<Who> stillIn = view.players().stream()
                .filter(other -> !other.out())
                .map(PlayerView::who)
                .toList();
        scene.choice(BoardTable.proposal(this, new BoardAction.ProposeEnd(), new Standings(view).ifEnded()))
                .choice(BoardTable.resignation(this, new BoardAction.Resign(), player.who(), stillIn));
    }

    @Override
    protected List<Line> tellOwn(Event event) {
        return event instanceof BoardEvent own ? List.of(table.tell(own)) : List.of();
    }

    @Override
    public Optional<BattleView> battle(BoardView view) {
        return view.battle();
    }

    @Override
    public Text money(long amount) {
        return Text.styled(Style.MONEY, Figures.of(amount), " gold");
    }

    @Override
    public List<Line> opening() {
        BoardView view = match().view();
        return List.of(table.turnOrder(
                view.order().stream()
                        .map(seat -> view.players().get(seat).who())
                        .toList(),
                who -> view.players().get(who.index()).orderRolls()));
    }

    @Override
    public boolean isVote() {
        return match().check(new BoardAction.Agree()).isEmpty();
    }

    @Override
    public List<Scene.Shelf> priceList() {
        return ShopCounter.priceList(wares);
    }
}
