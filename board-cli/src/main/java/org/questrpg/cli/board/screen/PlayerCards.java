package org.questrpg.cli.board.screen;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.cli.board.BoardItems;
import org.questrpg.cli.board.BoardNarrator;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.BoardView.PlayerView;
import org.questrpg.terminal.screen.Gauges;
import org.questrpg.terminal.screen.Moment;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.wording.Narrator;

/** Every player's statistics, in turn order, under the round. */
final class PlayerCards {
    private static final int HEAD_ROWS = 2;
    private static final int ROWS_WITH_EXPERIENCE = 5;
    private static final int ROOMIEST = 7;

    private PlayerCards() {}

    static void draw(Canvas canvas, Moment<BoardView> moment) {
        BoardView view = moment.view();
        canvas.rightOf(1)
                .write(List.of(
                        Text.styled(
                                Style.TITLE,
                                "Round ",
                                view.round(),
                                Text.styled(Style.MUTED, " of ", view.maxRounds())),
                        Text.of("Monsters are level ", view.monsterLevel())));
        int rows =
                Math.min(ROOMIEST, (canvas.height() - HEAD_ROWS) / view.order().size());
        for (int place = 0; place < view.order().size(); place++) {
            Canvas card = canvas.below(HEAD_ROWS + place * rows).top(rows);
            card(
                    rows > ROWS_WITH_EXPERIENCE ? card.below(1) : card,
                    moment,
                    view.players().get(view.order().get(place)));
        }
    }

    private static void card(Canvas whole, Moment<BoardView> moment, PlayerView player) {
        boolean acts = moment.view().seat() == player.who().index()
                && moment.view().outcome().isEmpty();
        Text rank = Text.styled(Style.TITLE, " Lv ", player.level());
        Text name = Narrator.name(player.who()).cut(whole.width() - rank.width() - 5);
        Text start = Text.of(acts ? "►" : " ", RingDrawing.token(player.who()), " ", name, " ");
        whole.write(0, 0, Text.of(start, Glyphs.UNICODE.rule(whole.width() - start.width())));
        whole.writeRight(0, rank);
        Canvas card = whole.rightOf(1);
        if (player.out()) {
            card.write(0, 1, Text.styled(Style.MUTED, "Out, after ", Figures.count(player.laps(), "lap")));
            return;
        }
        long hp = Gauges.hp(moment, player.who(), player.hp());
        List<Text> lines = new ArrayList<>();
        if (card.height() >= ROWS_WITH_EXPERIENCE) {
            int columns = card.width() - 3;
            lines.add(Text.of("HP ", Gauges.health(hp, player.fullHp(), columns)));
            lines.add(Text.of("XP ", Gauges.of(player.experience(), player.experienceNeeded(), columns, Style.ITEM)));
        } else {
            Text experience = Text.of("XP ", 100 * player.experience() / player.experienceNeeded(), "%");
            lines.add(Text.of("HP ", Gauges.health(hp, player.fullHp(), card.width() - 10), experience.right(7)));
        }
        lines.add(stats(player.stats()));
        Text gold = BoardNarrator.gold(player.gold());
        Text weapon = BoardItems.weapon(player);
        lines.add(Text.of(weapon.left(card.width() - gold.width() - 1), " ", gold));
        card.below(1).write(lines);
    }

    static Text stats(BoardView.Stats stats) {
        return Text.of(
                Text.styled(Style.MUTED, "Str "), stats.strength(),
                Text.styled(Style.MUTED, " Def "), stats.defense(),
                Text.styled(Style.MUTED, " Agi "), stats.agility());
    }
}
