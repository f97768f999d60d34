package org.questrpg.cli.board.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.board.BoardView;
import org.questrpg.terminal.screen.Choice;
import org.questrpg.terminal.screen.Cursor;
import org.questrpg.terminal.screen.Moment;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.widget.KeyBar;
import org.questrpg.terminal.screen.widget.Menu;
import org.questrpg.terminal.wording.Narrator;

/** The ring beside the players and over the messages, with what is happening now in its middle. */
final class BoardScreen {
    private static final int CARD_COLUMNS = 25;
    private static final int WIDEST_CARDS = 40;
    private static final int LOG_ROWS = 4;
    private static final int WIDEST_MIDDLE = 64;
    private static final int DETAIL_ROWS = 2;
    private static final List<Text> LEGEND = Stream.of(
                    "SIN-M, DUO-M, TRI-M: 1, 2, 3 monsters",
                    "START: a level      CHEST: a prize   ",
                    "SHOP: trade         EMPTY: a rest    ")
            .map(line -> Text.styled(Style.MUTED, line))
            .toList();

    private BoardScreen() {}

    static void draw(Canvas canvas, Moment<BoardView> moment, Cursor cursor) {
        RingDrawing ring = RingDrawing.fitting(
                canvas.width() - Math.max(CARD_COLUMNS, canvas.width() / 4),
                canvas.height() - Math.max(LOG_ROWS, canvas.height() / 6));
        Canvas middle = ring.draw(canvas, moment);
        PlayerCards.draw(canvas.top(ring.height()).rightOf(ring.width()).left(WIDEST_CARDS), moment);
        moment.messages().draw(canvas.below(ring.height()).rightOf(1));
        middle(middle.middle(Math.min(WIDEST_MIDDLE, middle.width()), middle.height()), moment, cursor);
    }

    private static void middle(Canvas canvas, Moment<BoardView> moment, Cursor cursor) {
        BoardView view = moment.view();
        if (moment.mode() == Moment.Mode.HURRYING) {
            canvas.writeCentered(canvas.height() / 2, List.of(Text.styled(Style.MUTED, "The bots are playing...")));
            return;
        }
        Text actor = Narrator.name(view.players().get(view.seat()).who()).cut(canvas.width() / 2);
        switch (view.phase()) {
            case ROLL -> roll(canvas, moment, actor);
            case BATTLE -> BattlePane.draw(canvas, moment, cursor);
            case SHOP -> choices(canvas, moment, cursor, counter(moment, cursor, actor));
            case REST -> choices(canvas, moment, cursor, List.of(Text.of(actor, " rests here."), Text.EMPTY));
            case VOTE -> choices(canvas, moment, cursor, question(view, actor));
            case OVER ->
                canvas.writeCentered(canvas.height() / 2, List.of(Text.styled(Style.TITLE, "The game is over.")));
        }
    }

    private static void roll(Canvas canvas, Moment<BoardView> moment, Text actor) {
        Optional<Throw> thrown = Throw.of(moment);
        List<Text> lines = new ArrayList<>();
        lines.add(thrown.map(now -> Text.of(
                        actor,
                        " rolls",
                        now.isTumbling() ? "..." : " " + now.roll().die()))
                .orElse(Text.of(actor, "'s turn")));
        lines.addAll(thrown.map(Throw::die).orElseGet(Throw::unthrown));
        lines.add(moment.isChoosing() ? Text.of(KeyBar.key("Enter"), " rolls the die") : Text.EMPTY);
        lines.add(Text.EMPTY);
        lines.addAll(LEGEND);
        canvas.writeCentered((canvas.height() - lines.size()) / 2, lines);
    }

    private static List<Text> counter(Moment<BoardView> moment, Cursor cursor, Text actor) {
        return List.of(
                moment.mode() == Moment.Mode.CHOOSING
                        ? Text.of(Menu.tabs(ShopMenu.COUNTERS, cursor.tab()), "  ", actor, " shops")
                        : Text.of(actor, " shops."));
    }

    private static List<Text> question(BoardView view, Text actor) {
        Text proposer =
                Narrator.name(view.players().get(view.proposer().orElseThrow()).who());
        return List.of(
                Text.of(proposer, " asks to end the game now. The highest level would win, then the most gold."),
                Text.EMPTY,
                Text.of("What does ", actor, " say?"));
    }

    private static void choices(Canvas canvas, Moment<BoardView> moment, Cursor cursor, List<Text> heading) {
        List<Text> lines = Blocks.wrap(heading, canvas.width());
        canvas.write(lines);
        Menu<Choice> menu = BoardMenus.of(moment.view(), cursor.tab());
        boolean open = moment.mode() == Moment.Mode.CHOOSING;
        Canvas list = canvas.top(canvas.height() - DETAIL_ROWS).below(lines.size());
        menu.draw(list, open ? cursor.row() : -1);
        if (open) {
            Canvas foot = canvas.below(lines.size() + Math.min(menu.height() + 1, list.height()));
            menu.at(cursor.row()).ifPresent(choice -> foot.write(choice.detail().wrap(canvas.width())));
        }
    }
}
