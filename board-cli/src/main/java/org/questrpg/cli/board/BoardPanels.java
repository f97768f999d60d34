package org.questrpg.cli.board;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.BoardView.MonsterView;
import org.questrpg.core.board.BoardView.Phase;
import org.questrpg.core.board.BoardView.PlayerView;
import org.questrpg.core.combat.BattleView;
import org.questrpg.terminal.play.Words;
import org.questrpg.terminal.wording.Narrator;
import org.questrpg.terminal.wording.Panels;
import org.questrpg.terminal.wording.Phrases;
import org.questrpg.terminal.wording.Scene;
import org.questrpg.terminal.wording.Usage;

/** Monopoly RPG as text. */
final class BoardPanels implements Panels<BoardView> {
    private final BoardCatalog catalog;

    BoardPanels(BoardCatalog catalog) {
        this.catalog = catalog;
    }

    @Override
    public List<Text> rules() {
        return List.of(Text.of(
                "Be the last player standing. Roll, move, and fight whatever waits on the tile. Battles pay gold and",
                " experience; each lap and each level makes you stronger and heals you. The monsters grow with the",
                " rounds. From level " + catalog.rules().duelLevel() + ", landing on a rival starts a duel.",
                " At 0 HP you are out."));
    }

    @Override
    public List<Usage> commands() {
        return List.of(
                new Usage("roll", "Roll the die and move"),
                new Usage("attack [N]", "Attack an opponent"),
                new Usage("flee", "Try to get away from monsters"),
                new Usage("use ITEM", "In a battle or on an EMPTY tile"),
                new Usage("buy ITEM", "In a shop; a weapon is taken in hand"),
                new Usage("sell ITEM", "In a shop, for half the price"),
                new Usage("upgrade", "In a shop, improve the weapon in hand"),
                new Usage("equip WEAPON", "In a shop or on an EMPTY tile"),
                new Usage("done", "Leave a shop or end a rest"),
                new Usage("propose-end", "Ask to stop now: the highest level wins"),
                new Usage("agree, refuse", "Answer that proposal"),
                new Usage("resign", "Give up, and leave the others to play on"));
    }

    @Override
    public List<Text> opening(BoardView view) {
        List<Text> order = new ArrayList<>();
        for (int seat : view.order()) {
            PlayerView player = view.players().get(seat);
            order.add(
                    Text.of(Narrator.name(player.who()), " (rolled ", Text.join(", then ", player.orderRolls()), ")"));
        }
        return List.of(Text.of("Turn order: ", Text.join(", ", order), "."));
    }

    @Override
    public List<Text> scene(Scene<BoardView> scene) {
        BoardView view = scene.view();
        boolean arrived = scene.previous()
                .filter(before -> before.phase() == view.phase() && before.seat() == view.seat())
                .isEmpty();
        List<Text> lines = new ArrayList<>(
                switch (view.phase()) {
                    case ROLL, OVER -> ring(view, scene.messages());
                    case BATTLE -> PlayerPanels.battle(view, view.battle().orElseThrow());
                    case SHOP -> arrived ? ShopPanel.menu(view) : List.<Text>of();
                    case REST -> arrived ? PlayerPanels.bag(actor(view)) : List.<Text>of();
                    case VOTE -> vote(view);
                });
        if (scene.previous().isEmpty() && view.phase() == Phase.ROLL) {
            lines.addAll(RingPanel.legend());
        }
        lines.addAll(Phrases.commands(openCommands(view, scene.legal())));
        return lines;
    }

    /** The ring, round the standings, the statistics of the player to act, and the latest messages. */
    private static List<Text> ring(BoardView view, List<Text> messages) {
        int width = RingPanel.INNER_WIDTH;
        List<Text> middle = new ArrayList<>();
        middle.add(Text.styled(
                Style.TITLE,
                "Round ",
                view.round(),
                " of ",
                view.maxRounds(),
                ", monsters of level ",
                view.monsterLevel()));
        middle.addAll(PlayerPanels.standings(view, width));
        middle.add(Glyphs.ASCII.rule(Text.of(Narrator.name(actor(view).who()), " to play"), width));
        middle.addAll(PlayerPanels.statistics(actor(view)));
        if (!messages.isEmpty()) {
            middle.add(Glyphs.ASCII.rule(Text.of("Messages"), width));
            middle.addAll(latest(messages, RingPanel.INNER_HEIGHT - middle.size()));
        }
        return RingPanel.draw(view, middle);
    }

    private static List<Text> latest(List<Text> messages, int room) {
        List<Text> lines = new ArrayList<>();
        for (Text message : Lists.reverse(messages)) {
            List<Text> wrapped = message.wrap(RingPanel.INNER_WIDTH);
            if (!lines.isEmpty() && lines.size() + wrapped.size() > room) {
                break;
            }
            lines.addAll(0, wrapped);
        }
        return lines;
    }

    private static List<Text> vote(BoardView view) {
        List<Text> lines = new ArrayList<>(PlayerPanels.standings(view, WIDTH));
        lines.add(Text.of("End the game now? The highest level wins, then the most gold."));
        return lines;
    }

    private static List<String> openCommands(BoardView view, List<? extends Action> legal) {
        Set<String> forms = new LinkedHashSet<>();
        for (Action action : legal) {
            if (action instanceof BoardAction.Attack) {
                forms.add("attack [N]");
            } else if (action instanceof BoardAction.Buy || action instanceof BoardAction.Sell) {
                forms.add(Words.of(action.text()).first() + " ITEM");
            } else {
                forms.add(action.text());
            }
        }
        forms.addAll(
                switch (view.phase()) {
                    case BATTLE -> List.of("auto", "odds", "hint");
                    case SHOP -> List.of("shop", "hint");
                    case ROLL ->
                        view.mayProposeEnd()
                                ? List.of("info", "inventory", "propose-end")
                                : List.of("info", "inventory");
                    case REST, VOTE, OVER -> List.<String>of();
                });
        forms.add("help");
        return List.copyOf(forms);
    }

    @Override
    public Text prompt(BoardView view) {
        return Narrator.name(actor(view).who());
    }

    @Override
    public List<Text> map(BoardView view) {
        List<Text> lines = new ArrayList<>(ring(view, List.of()));
        lines.addAll(RingPanel.legend());
        return lines;
    }

    @Override
    public List<Text> info(BoardView view, String who) {
        List<Who> fighters = Stream.concat(
                        view.players().stream().map(PlayerView::who),
                        view.monsters().stream().map(MonsterView::who))
                .toList();
        List<Text> lines = new ArrayList<>();
        for (Who fighter : Phrases.named(who, fighters)) {
            lines.addAll(
                    fighter.monster()
                            ? PlayerPanels.monster(view.monsters().get(fighter.index()))
                            : PlayerPanels.player(view, view.players().get(fighter.index())));
        }
        return lines;
    }

    @Override
    public List<Text> inventory(BoardView view, String who) {
        List<Who> players = view.players().stream().map(PlayerView::who).toList();
        int seat =
                who.isEmpty() ? view.seat() : Phrases.named(who, players).get(0).index();
        return PlayerPanels.bag(view.players().get(seat));
    }

    @Override
    public List<Text> market(BoardView view, String who) {
        return view.phase() == Phase.SHOP ? ShopPanel.menu(view) : ShopPanel.priceList(catalog.goods());
    }

    @Override
    public Optional<BattleView> battle(BoardView view) {
        return view.battle();
    }

    @Override
    public List<Text> ending(BoardView view) {
        return PlayerPanels.standings(view, WIDTH);
    }

    private static PlayerView actor(BoardView view) {
        return view.players().get(view.seat());
    }
}
