package org.questrpg.modes.tycoon;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.questrpg.content.board.BoardTable;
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
import org.questrpg.core.board.BoardEvent;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.Card;
import org.questrpg.core.combat.Relics;
import org.questrpg.core.economy.Stack;
import org.questrpg.modes.tycoon.TycoonView.Phase;
import org.questrpg.modes.tycoon.TycoonView.PlayerView;

/** Tycoon in words and pictures. */
final class TycoonPresentation extends Presentation<TycoonAction, TycoonView> {
    private static final int DIGITS = 9;

    private final Content content;
    private final TycoonWares wares;
    private final BoardTable table;
    private final Chances chances;
    private final TycoonLines ownLines;
    private final Tips tips;

    TycoonPresentation(Match<TycoonAction, TycoonView> match) {
        super(match);
        content = ((TycoonGame) match.game()).content;
        wares = new TycoonWares(this, content);
        table = new BoardTable(this, id -> wares.of(id, 0).picture());
        chances = new Chances(match);
        ownLines = new TycoonLines(
                this, match.view().players().stream().map(PlayerView::who).toList());
        tips = new Tips(content.rules);
    }

    TycoonRules rules() {
        return content.rules;
    }

    /** "c2", or "a shop". */
    String placeName(int tile) {
        return switch (content.ring.at(tile)) {
            case START -> "the start";
            case SHOP -> "a shop";
            case CHEST -> "the chest";
            case EMPTY -> "a card";
            default -> Land.id(tile);
        };
    }

    @Override
    protected Scene scene(TycoonView view) {
        PlayerView player = view.players().get(view.seat());
        Who who = player.who();
        TycoonRing ring = new TycoonRing(view, content.ring);
        Dealings dealings = new Dealings(this, view, chances);
        Standings standings = new Standings(view);
        Map<Integer, TycoonRing.Lit> lit = new HashMap<>();
        Scene.Builder scene = switch (view.phase()) {
            case OPENING, RELIC -> relics(view, player);
            case ROLL -> roll(player);
            case MOVE -> move(view, new Destinations(this, view, ring, chances), lit);
            case LAP -> dealings.build("Go on");
            case HOME -> dealings.build("End the turn");
            case SHOP ->
                BoardTable.ask(Scene.Kind.SHOP, who, "is shopping")
                        .shop(wares.shop(player, dealings))
                        .choice(dealings.done("Leave", "the shop").suggested(true));
            case CARD -> card(who, view.card().orElseThrow());
            case TOLL -> dealings.toll();
            case FIGHT -> fight(view, player, view.battle().orElseThrow());
            case CLAIM -> dealings.claim();
            case SEIZE -> dealings.seize();
            case SPOILS -> dealings.spoils();
            case VOTE ->
                table.vote(
                        who,
                        view.players().get(view.proposer().orElseThrow()).who(),
                        standings.ifEnded(),
                        new ExitActions.Answer(false),
                        new ExitActions.Answer(true));
            case OVER ->
                Scene.of(Scene.Kind.OVER, Optional.empty(), "The game is over").result(standings.result());
        };
        if (view.phase() != Phase.SHOP) {
            Stream.<IntFunction<TycoonAction>>of(LandActions.Build::new, LandActions.TakeLand::new)
                    .forEach(sort -> dealings.offered(sort).forEach((land, action) -> {
                        if (match().check(action).isEmpty()) {
                            lit.put(land.tile(), new TycoonRing.Lit(action, ""));
                        }
                    }));
        }
        if (view.phase() != Phase.OVER) {
            List<Who> stillIn = view.players().stream()
                    .filter(other -> !other.resigned())
                    .map(PlayerView::who)
                    .toList();
            scene.choice(BoardTable.proposal(this, new ExitActions.ProposeEnd(), standings.ifEnded()))
                    .choice(BoardTable.resignation(this, new ExitActions.Resign(), who, stillIn));
        }
        scene.progress(Figure.of("Round", view.round() + " of " + rules().rounds()));
        view.boss()
                .ifPresent(boss -> scene.progress(
                        Figure.of(boss.who().name(), Figures.of(boss.hp()) + " HP"), Figure.of("Hoard", view.hoard())));
        return scene.sheets(new TycoonSheets(this, table, wares, view).all())
                .grid(ring.grid(lit))
                .build();
    }

    private Scene.Builder relics(TycoonView view, PlayerView player) {
        Relics.View relics = player.relics();
        return BoardTable.ask(Scene.Kind.DECIDE, player.who(), "picks a relic")
                .note(
                        view.phase() == Phase.OPENING
                                ? "The richest after " + Figures.count(rules().rounds(), "round") + " wins. "
                                : "",
                        "A relic helps for the whole game.")
                .choices(relics.offered().stream()
                        .map(relic -> Ware.of(relic)
                                .choice(new VisitActions.PickRelic(relic.id()), "Take")
                                .build())
                        .toList());
    }

    private Scene.Builder card(Who who, Card.View card) {
        Scene.Builder scene =
                Scene.of(Scene.Kind.DECIDE, Optional.of(who), card.name()).note(card.text());
        for (int index = 0; index < card.options().size(); index++) {
            Card.OptionView option = card.options().get(index);
            scene.choice(choice(new VisitActions.PickOption(index), option.name(), "")
                    .about(option.description()));
        }
        return scene;
    }

    private Scene.Builder roll(PlayerView player) {
        Scene.Builder scene = BoardTable.ask(Scene.Kind.ROLL, player.who(), "to roll")
                .choice(choice(new TravelActions.Roll(), "Roll", player.underdog() ? "three dice" : "the dice")
                        .group(Group.MAIN)
                        .key('r')
                        .picture(Picture.of("die")));
        for (Stack stack : player.bag()) {
            TycoonAction use = new FightActions.UseItem(stack.item(), Battle.NO_TARGET);
            if (match().check(use).isEmpty()) {
                scene.choice(wares.of(stack.item(), 0).choice(use, "Use").tag("×" + stack.count()));
            }
        }
        return scene;
    }

    /** Each destination is lit with the number of its row. */
    private Scene.Builder move(TycoonView view, Destinations destinations, Map<Integer, TycoonRing.Lit> lit) {
        List<TycoonAction> actions = match().legalActions();
        for (int row = 0; row < actions.size(); row++) {
            TycoonRing.Lit place = new TycoonRing.Lit(actions.get(row), row < DIGITS ? Integer.toString(row + 1) : "");
            destinations.tile(place.action()).ifPresent(tile -> lit.putIfAbsent(tile, place));
        }
        Scene.Builder scene = BoardTable.ask(
                Scene.Kind.DECIDE,
                view.players().get(view.seat()).who(),
                "rolled " + Text.series(view.dice()) + ". Where to?");
        destinations.rule(actions).ifPresent(scene::note);
        return scene.choices(Lists.transform(actions, destinations::choice));
    }

    private Scene.Builder fight(TycoonView view, PlayerView player, BattleView battle) {
        FightKind kind = view.fight().orElseThrow();
        Scene.Fight sides = kind == FightKind.BOSS ? Fights.of(battle, Scene.Sky.NIGHT) : Fights.of(battle);
        Scene.Builder scene = BoardTable.ask(Scene.Kind.FIGHT, player.who(), "to strike")
                .fight(sides.lasting(FightRules.exchanges(rules(), kind)));
        FightChoices<TycoonAction> menu = new FightChoices<>(this, battle);
        scene.choices(menu.attacks(FightActions.Attack::new, wares.of(player.weapon(), player.upgrades())));
        scene.choices(menu.abilities(FightActions.UseAbility::new));
        for (Stack stack : player.bag()) {
            String id = stack.item();
            scene.choices(menu.uses(
                    wares.supply(id),
                    target -> new FightActions.UseItem(id, target),
                    "Use",
                    wares.of(id, 0),
                    "×" + stack.count()));
        }
        if (kind != FightKind.DUEL) {
            scene.choice(menu.attempt(new FightActions.Flee(), "Flee")
                    .picture(Picture.of("boot"))
                    .about("A try that fails costs the action."
                            + (kind == FightKind.GUARDIANS ? " Getting away costs twice the toll." : "")));
        }
        return scene;
    }

    @Override
    protected List<Line> tellOwn(Event event) {
        List<Line> lines = new ArrayList<>();
        if (event instanceof TycoonEvent own) {
            lines.add(ownLines.tell(own));
        } else {
            lines.addAll(event instanceof BoardEvent board ? List.of(table.tell(board)) : tellShared(event));
        }
        tips.after(event).ifPresent(lines::add);
        return lines;
    }

    @Override
    public Optional<BattleView> battle(TycoonView view) {
        return view.battle();
    }

    @Override
    public Text money(long amount) {
        return Text.styled(Style.MONEY, Figures.of(amount), " gold");
    }

    @Override
    public List<Line> opening() {
        TycoonView view = match().view();
        return List.of(table.turnOrder(
                view.order().stream()
                        .map(seat -> view.players().get(seat).who())
                        .toList(),
                who -> view.players().get(who.index()).orderRolls()));
    }

    @Override
    public boolean isVote() {
        return match().check(new ExitActions.Answer(true)).isEmpty();
    }

    @Override
    public List<Scene.Shelf> priceList() {
        return wares.priceList();
    }
}
