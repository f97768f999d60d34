package org.questrpg.cli.board.screen;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.BoardView.Phase;
import org.questrpg.core.economy.TradeEvent;
import org.questrpg.terminal.screen.Choice;
import org.questrpg.terminal.screen.Controls;
import org.questrpg.terminal.screen.Cursor;
import org.questrpg.terminal.screen.Moment;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.widget.Menu;
import org.questrpg.terminal.wording.Usage;

/** Where the cursor is in the middle of the ring, and what each key does there. */
final class BoardControls implements Controls<BoardView> {
    private Cursor cursor = Cursor.START;

    @Override
    public void draw(Canvas canvas, Moment<BoardView> moment) {
        BoardScreen.draw(canvas, moment, moment.mode() == Moment.Mode.CHOOSING ? cursor : Cursor.START);
    }

    @Override
    public List<String> hints(Moment<BoardView> moment) {
        return switch (moment.view().phase()) {
            case ROLL, OVER -> List.of("Enter roll", "i bag", "m prices", "l messages");
            case BATTLE ->
                moment.view().monsters().size() > 1
                        ? List.of("Enter act", "←→ target", "f auto", "o odds", "h hint")
                        : List.of("Enter act", "↑↓ choose", "f auto", "o odds", "h hint");
            case SHOP -> List.of("↑↓ choose", "Enter take", "←→ buy/sell", "Esc leave", "h hint");
            case REST, VOTE -> List.of("↑↓ choose", "Enter take", "h hint");
        };
    }

    @Override
    public Optional<String> press(Key key, Moment<BoardView> moment) {
        BoardView view = moment.view();
        int turn = key.across() + key.tab();
        if (key.is('i') || key.is('m')) {
            return Optional.of(key.is('i') ? "inventory" : "shop");
        } else if (view.phase() == Phase.ROLL && (key.is(' ') || key.is('r'))) {
            return Optional.of(new BoardAction.Roll().text());
        } else if (view.phase() == Phase.SHOP && key.is(Kind.ESCAPE)) {
            return Optional.of(new BoardAction.Done().text());
        } else if (view.phase() == Phase.SHOP && turn != 0) {
            cursor = new Cursor(Math.floorMod(cursor.tab() + turn, ShopMenu.COUNTERS.size()), 0);
        } else if (view.phase() == Phase.BATTLE && turn != 0) {
            cursor = cursor.aimedOn(view.battle().orElseThrow(), turn);
        }
        Menu<Choice> menu = BoardMenus.of(view, cursor.tab());
        Optional<Choice> picked = menu.picked(cursor.row(), key);
        cursor = cursor.moved(menu, key);
        return picked.map(Choice::command);
    }

    @Override
    public void prepare(Moment<BoardView> moment) {
        BoardView view = moment.view();
        // A weapon that is bought leaves the list, so the cursor would come to rest on another.
        boolean stays = view.phase() == Phase.SHOP
                && moment.latest(TradeEvent.Equipped.class).isEmpty()
                && (moment.latest(TradeEvent.Bought.class).isPresent()
                        || moment.latest(BoardEvent.Upgraded.class).isPresent());
        if (view.phase() == Phase.BATTLE) {
            cursor = Cursor.on(
                    moment.suggestion().orElse(""), view.battle().orElseThrow(), target -> BoardMenus.of(view, target));
        } else if (!stays) {
            cursor = new Cursor(moment.latest(TradeEvent.Sold.class).isPresent() ? cursor.tab() : 0, 0);
        }
    }

    @Override
    public boolean interrupts(BoardView before, BoardView after) {
        boolean putOut = after.players().get(before.seat()).out();
        return putOut || (before.phase() != Phase.SHOP && after.phase() == Phase.SHOP);
    }

    @Override
    public boolean onlyBotsAreLeft(Moment<BoardView> moment) {
        return moment.view().players().stream()
                .allMatch(player ->
                        player.out() || moment.bots().containsKey(player.who().index()));
    }

    @Override
    public List<Usage> waysOut(BoardView view) {
        Usage resign = new Usage(new BoardAction.Resign().text(), "Resign");
        Usage propose = new Usage(new BoardAction.ProposeEnd().text(), "Propose to end the game");
        return view.mayProposeEnd() ? List.of(propose, resign) : List.of(resign);
    }
}
