package org.questrpg.terminal.screen;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Result;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Score;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.Match;
import org.questrpg.terminal.program.Launch;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Picture;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.Dialogs;
import org.questrpg.terminal.screen.widget.KeyBar;

/** The last screen of a game: how it ended, the ranking, and the seed with which to play it again. */
final class EndScreen {
    /** With a ranking of four, it fills the smallest window. */
    private static final int CHART_ROWS = 11;

    private EndScreen() {}

    /** Enter does not leave it, since a player who is pressing Enter through the last fight would never see it. */
    static Exit run(
            Window window,
            List<Text> banner,
            Scene scene,
            Match<?, ?> match,
            Log log,
            Optional<Score> score,
            List<Text> bestRuns) {
        long seed = Launch.seedOf(match);
        List<Text> lines = new ArrayList<>(scene.result()
                .map(result -> summary(scene, result))
                .orElse(List.of(Text.of(scene.heading().text()))));
        lines.addAll(scene.notes());
        score.map(Score::share)
                .filter(line -> !line.isEmpty())
                .ifPresent(line -> lines.add(Text.of("To share: ", Text.styled(Style.COMMAND, line))));
        lines.addAll(bestRuns);
        lines.add(Text.EMPTY);
        lines.add(Text.of(
                Figures.count(match.step(), "action"),
                " on seed ",
                seed,
                ". Play it again with ",
                KeyBar.key("--seed " + seed),
                "."));
        Optional<Score.Next> next = score.flatMap(Score::next);
        List<String> keys = Streams.concat(
                        next.stream().map(harder -> "t " + harder.label().toLowerCase(Locale.ROOT)),
                        score.stream().map(any -> "r play again"),
                        Stream.of("n new game", "l messages", "q quit"))
                .toList();
        Picture picture = canvas -> draw(canvas, banner, lines, keys);
        while (true) {
            Key key = window.await(picture);
            if (key.is('q')) {
                return Exit.QUIT;
            } else if (key.is('n') || key.is(Key.Kind.ESCAPE)) {
                return Exit.TITLE;
            } else if (key.is('r') && score.isPresent()) {
                return Exit.AGAIN;
            } else if (key.is('t') && next.isPresent()) {
                return Exit.NEXT;
            }
            log.opensFor(key, new Dialogs(window, picture));
        }
    }

    private static List<Text> summary(Scene scene, Result result) {
        List<Text> lines = new ArrayList<>(List.of(
                Text.styled((result.won() ? Style.GOOD : Style.BAD).bolder(), result.title()),
                Text.of(result.cause())));
        if (result.ranking().stream().anyMatch(rank -> !rank.figures().isEmpty())) {
            Stream<String> figures = result.ranking().get(0).figures().stream().map(figure -> ">" + figure.name());
            Table table = new Table(
                    Streams.concat(Stream.of(">", ""), figures, Stream.of("")).toArray(String[]::new));
            for (Result.Rank rank : result.ranking()) {
                Text name = Text.styled(
                        Style.seat(rank.who().index()),
                        scene.sheet(rank.who())
                                .map(Sheet::name)
                                .orElse(rank.who().name()));
                table.row(Streams.concat(
                                Stream.of(rank.place() + ".", name),
                                rank.figures().stream().map(Figure::amount),
                                Stream.of(rank.note()))
                        .toArray());
            }
            lines.add(Text.EMPTY);
            lines.addAll(table.lines(Window.COLUMNS - 4));
        }
        result.chart().ifPresent(chart -> lines.addAll(chart.lines(Window.COLUMNS - 4, CHART_ROWS)));
        if (!result.totals().isEmpty()) {
            lines.add(Text.join(", ", Lists.transform(result.totals(), Figure::text)));
        }
        return lines;
    }

    private static void draw(Canvas canvas, List<Text> banner, List<Text> summary, List<String> keys) {
        Canvas room = canvas.top(canvas.height() - 1);
        List<Text> lines = Blocks.wrap(summary, Window.COLUMNS - 4);
        int boxRows = lines.size() + 2;
        int bannerRows = banner.size() + 1 + boxRows <= room.height() ? banner.size() + 1 : 0;
        Canvas page = room.middle(room.width(), bannerRows + boxRows);
        page.top(bannerRows).writeCentered(0, banner);
        page.below(bannerRows)
                .middle(Blocks.width(lines) + 4, boxRows)
                .box(Text.of("Game over"))
                .write(lines);
        KeyBar.draw(canvas, keys);
    }
}
