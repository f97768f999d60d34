package org.questrpg.terminal.screen;

import java.util.List;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Match;
import org.questrpg.terminal.Launch;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.tty.Picture;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.Dialogs;
import org.questrpg.terminal.screen.widget.KeyBar;
import org.questrpg.terminal.wording.Phrases;

/** The last screen of a game: how it ended, and the seed with which to play it again. */
final class EndScreen {
    private EndScreen() {}

    /** Enter does not leave it, since a player who is pressing Enter through the last fight would never see it. */
    static Exit run(Window window, List<Text> banner, List<Text> summary, Match<?, ?> match, Log log) {
        long seed = Launch.seedOf(match);
        List<Text> lines = Blocks.above(
                summary,
                List.of(Text.of(
                        Figures.count(match.step(), "action"),
                        " on seed ",
                        Text.styled(Style.TITLE, seed),
                        ". Play it again with ",
                        Phrases.command("--seed " + seed),
                        ".")));
        Picture picture = canvas -> draw(canvas, banner, lines);
        while (true) {
            Key key = window.await(picture);
            if (key.is('q')) {
                return Exit.QUIT;
            } else if (key.is('n') || key.is(Kind.ESCAPE)) {
                return Exit.TITLE;
            } else if (key.is('l') || key.is(Kind.PAGE_UP)) {
                log.open(new Dialogs(window, picture));
            }
        }
    }

    private static void draw(Canvas canvas, List<Text> banner, List<Text> summary) {
        Canvas room = canvas.top(canvas.height() - 1);
        List<Text> lines = Blocks.wrap(summary, canvas.width() - 4);
        int boxRows = lines.size() + 2;
        int bannerRows = banner.size() + 1 + boxRows <= room.height() ? banner.size() + 1 : 0;
        Canvas page = room.middle(room.width(), bannerRows + boxRows);
        page.top(bannerRows).writeCentered(0, banner);
        page.below(bannerRows)
                .middle(Blocks.width(lines) + 4, boxRows)
                .box(Text.of("Game over"))
                .write(lines);
        KeyBar.draw(canvas, List.of("n new game", "l messages", "q quit"));
    }
}
