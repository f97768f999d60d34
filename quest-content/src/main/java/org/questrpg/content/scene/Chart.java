package org.questrpg.content.scene;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Who;

/**
 * How a figure went for each player over a game.
 *
 * @param title such as "Net worth"
 * @param step what lies between two values, such as "round"
 * @param series each with the same number of values, which are not negative; the first is from before any step
 */
public record Chart(String title, String step, List<Series> series) {

    /** One player's values. */
    public record Series(Who who, List<Long> values) {}

    /**
     * Draws it in characters, under its title and over its axis. A player's values are marked with their seat's number, and
     * where two meet, the earlier series is shown.
     */
    public List<Text> lines(int columns, int rows) {
        long top = series.stream().flatMap(one -> one.values().stream()).reduce(1L, Math::max);
        int steps = Math.max(1, series.get(0).values().size() - 1);
        int margin = Figures.of(top).length();
        int room = columns - margin - 3;
        int width = 1 + (room >= steps ? room - room % steps : room);
        int height = rows - 2;

        Text[][] plot = new Text[height][width];
        Arrays.stream(plot).forEach(row -> Arrays.fill(row, Text.of(" ")));
        for (Series one : Lists.reverse(series)) {
            int seat = one.who().index();
            for (int at = 0; at < one.values().size(); at++) {
                int row = (int) Math.round((double) one.values().get(at) / (double) top * (height - 1));
                plot[height - 1 - row][at * (width - 1) / steps] = Text.styled(Style.seat(seat), seat + 1);
            }
        }

        List<Text> key = series.stream()
                .map(one -> Text.styled(
                        Style.seat(one.who().index()),
                        one.who().index() + 1,
                        " ",
                        one.who().name()))
                .toList();
        List<Text> lines = new ArrayList<>();
        lines.add(Text.of(Text.styled(Style.TITLE, title), ": ", Text.join(", ", key))
                .cut(columns));
        for (int row = 0; row < height; row++) {
            Text figure = Text.of(row == 0 ? Figures.of(top) : row == height - 1 ? "0" : "");
            lines.add(Text.of(Text.styled(Style.MUTED, figure.right(margin), " |"), Text.join("", List.of(plot[row])))
                    .stripTrailing());
        }
        lines.add(Text.styled(
                Style.MUTED,
                Text.EMPTY.left(margin + 2),
                "start",
                Text.of(step, " ", steps).right(Math.max(0, width - "start".length()))));
        return lines;
    }
}
