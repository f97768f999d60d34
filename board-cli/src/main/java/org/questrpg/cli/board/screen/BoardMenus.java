package org.questrpg.cli.board.screen;

import java.util.Optional;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardItem;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.BoardView.BagRow;
import org.questrpg.core.board.BoardView.PlayerView;
import org.questrpg.core.combat.BattleView;
import org.questrpg.terminal.screen.Choice;
import org.questrpg.terminal.screen.Cursor;
import org.questrpg.terminal.screen.Gauges;
import org.questrpg.terminal.screen.widget.Menu;
import org.questrpg.terminal.wording.BattlePanels;

/** What the player who is to act can do, in each phase. */
final class BoardMenus {
    private BoardMenus() {}

    /** The menu for a shop's counter or a battle's target. */
    static Menu<Choice> of(BoardView view, int tab) {
        PlayerView player = view.players().get(view.seat());
        return switch (view.phase()) {
            case ROLL, OVER -> new Menu<Choice>("").row(Choice.of(new BoardAction.Roll()), "Roll");
            case BATTLE -> battle(view, player, tab);
            case SHOP -> ShopMenu.of(view, player, tab);
            case REST -> rest(player);
            case VOTE ->
                new Menu<Choice>("")
                        .row(Choice.of(new BoardAction.Refuse()), "Play on")
                        .row(Choice.of(new BoardAction.Agree()), "End the game");
        };
    }

    private static Menu<Choice> battle(BoardView view, PlayerView player, int target) {
        BattleView battle = view.battle().orElseThrow();
        BoardAction attack = new BoardAction.Attack(target);
        long targetHp = Cursor.opponents(battle).get(target).hp();
        Menu<Choice> menu =
                new Menu<Choice>("", "").row(Choice.of(attack), "Attack", Gauges.prospect(battle, attack, targetHp));
        BoardAction flee = new BoardAction.Flee();
        if (BattlePanels.oddsOf(battle, flee.text()).isPresent()) {
            menu.row(Choice.of(flee), "Flee", Gauges.prospect(battle, flee, targetHp));
        }
        player.bag().stream()
                .filter(row -> row.kind() == BoardItem.Kind.CONSUMABLE)
                .forEach(row -> add(menu, player, row));
        return menu;
    }

    private static Menu<Choice> rest(PlayerView player) {
        Menu<Choice> menu = new Menu<Choice>("", "")
                .row(
                        Choice.of(
                                new BoardAction.Done(),
                                Optional.empty(),
                                "Here a player may use items or change weapon."),
                        "End the turn");
        player.bag().stream().filter(row -> !row.inUse()).forEach(row -> add(menu, player, row));
        return menu;
    }

    private static void add(Menu<Choice> menu, PlayerView player, BagRow row) {
        String id = row.item().id();
        BoardAction action = row.kind() == BoardItem.Kind.WEAPON ? new BoardAction.Equip(id) : new BoardAction.Use(id);
        Text effect = row.healing()
                .map(hp -> Text.styled(Style.GOOD, Figures.signed(hp), " HP"))
                .orElseGet(() -> Goods.brief(row.item(), player, row.stats()));
        menu.row(Choice.of(action, row.refusal(), Goods.about(row.item())), Goods.name(row), effect)
                .fadedIf(row.refusal().isPresent());
    }
}
