package org.questrpg.terminal.screen;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.SaveException;
import org.questrpg.content.store.UnfinishedGame;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.Launch;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Picture;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.Dialogs;
import org.questrpg.terminal.screen.widget.KeyBar;
import org.questrpg.terminal.screen.widget.Menu;
import org.questrpg.terminal.store.Passphrases;
import org.questrpg.terminal.wording.Phrases;

/** The first screen: a new game, one to continue, or how to play. */
final class TitleScreen<S, A extends Action, V> {
    private static final int BELOW_BANNER = 12;
    private static final int PITCH_WIDTH = 64;

    private final Window window;
    private final Launch<S, A, V> launch;
    private final Screens<S, A, V> screens;
    private Text notice = Text.EMPTY;

    enum Row {
        NEW_GAME,
        CONTINUE,
        EARLIER_GAMES,
        HOW_TO_PLAY,
        QUIT
    }

    TitleScreen(Window window, Launch<S, A, V> launch, Screens<S, A, V> screens) {
        this.window = window;
        this.launch = launch;
        this.screens = screens;
    }

    /** The game that the player chooses, or empty if they quit. */
    Optional<Session<A, V>> run() {
        launch.store().warnTo(warning -> notice = Text.of(warning));
        window.show(canvas -> draw(canvas, menu(List.of()), -1, List.of())); // Reading the saves takes a moment.
        List<UnfinishedGame> games = launch.store().unfinished();
        int cursor = usualRow(games);
        while (true) {
            Menu<Row> menu = menu(games);
            int shown = cursor;
            List<Text> remark = remark(games, cursor);
            Picture picture = canvas -> draw(canvas, menu, shown, remark);
            Key key = window.await(picture);
            notice = Text.EMPTY;
            Optional<Row> row = key.is('?') ? Optional.of(Row.HOW_TO_PLAY) : menu.picked(cursor, key);
            cursor = menu.moved(cursor, key);
            if (key.is('q') || row.equals(Optional.of(Row.QUIT))) {
                return Optional.empty();
            }
            if (row.isPresent()) {
                Optional<Session<A, V>> session = open(row.get(), games, new Dialogs(window, picture));
                if (session.isPresent()) {
                    return session;
                }
                games = launch.store().unfinished();
                cursor = row.get() == Row.HOW_TO_PLAY ? usualRow(games) : cursor;
            }
        }
    }

    private int usualRow(List<UnfinishedGame> games) {
        return (games.isEmpty() || launch.seed().isPresent() ? Row.NEW_GAME : Row.CONTINUE).ordinal();
    }

    private static Menu<Row> menu(List<UnfinishedGame> games) {
        return new Menu<Row>("")
                .row(Row.NEW_GAME, "New game")
                .row(Row.CONTINUE, "Continue")
                .fadedIf(games.isEmpty())
                .row(Row.EARLIER_GAMES, "Unfinished games")
                .fadedIf(games.isEmpty())
                .row(Row.HOW_TO_PLAY, "How to play")
                .row(Row.QUIT, "Quit");
    }

    private List<Text> remark(List<UnfinishedGame> games, int cursor) {
        if (notice.isEmpty() && !games.isEmpty() && cursor == Row.CONTINUE.ordinal()) {
            return List.of(Text.of(games.get(0).summary()), Text.styled(Style.MUTED, "played ", age(games.get(0))));
        }
        return List.of(Text.styled(Style.WARNING, notice));
    }

    private static String age(UnfinishedGame game) {
        return Phrases.ago(Duration.between(game.played(), Instant.now()));
    }

    private void draw(Canvas canvas, Menu<Row> menu, int cursor, List<Text> remark) {
        List<Text> banner = screens.banner();
        Canvas page = canvas.top(canvas.height() - 1).middle(canvas.width(), banner.size() + BELOW_BANNER);
        page.writeCentered(0, banner);
        Canvas rest = page.below(banner.size() + 1);
        rest.writeCentered(0, Text.of(launch.program().frontend().pitch()).wrap(PITCH_WIDTH));

        menu.draw(rest.below(3).top(menu.height()).middle(menu.width(), menu.height()), cursor);
        rest.writeCentered(4 + menu.height(), Blocks.wrap(remark, Window.COLUMNS - 2));
        KeyBar.draw(canvas, List.of("↑↓ choose", "Enter take", "q quit", "? help"));
    }

    private Optional<Session<A, V>> open(Row row, List<UnfinishedGame> games, Dialogs dialogs) {
        try {
            if (row == Row.NEW_GAME) {
                return screens.setUp(window, launch).map(launch::start);
            } else if (row == Row.HOW_TO_PLAY) {
                List<Text> rules =
                        launch.program().frontend().panels(launch.game()).rules();
                dialogs.read("How to play", Blocks.above(rules, Help.keys(screens.keys())));
            } else if (games.isEmpty()) {
                notice = Text.of("There is no game to continue yet. Games save themselves as you play.");
            } else {
                return row == Row.CONTINUE ? resume(games.get(0), dialogs) : browse(games, dialogs);
            }
        } catch (SaveException e) {
            notice = Text.of(String.valueOf(e.getMessage()));
        }
        return Optional.empty();
    }

    private Optional<Session<A, V>> browse(List<UnfinishedGame> games, Dialogs dialogs) throws SaveException {
        Menu<UnfinishedGame> list = new Menu<>("", ">");
        games.forEach(game -> list.row(game, game.summary(), age(game)));
        Optional<UnfinishedGame> game = dialogs.choose("Unfinished games", list, 0, Map.of());
        if (game.isEmpty()) {
            return Optional.empty();
        }
        Menu<Boolean> fate = new Menu<Boolean>("").row(true, "Continue it").row(false, "Delete it for good");
        Optional<Boolean> keep = dialogs.choose(game.get().summary(), fate, 0, Map.of());
        if (keep.equals(Optional.of(false))) {
            launch.store().discard(game.get());
        }
        return keep.orElse(false) ? resume(game.get(), dialogs) : Optional.empty();
    }

    private Optional<Session<A, V>> resume(UnfinishedGame game, Dialogs dialogs) throws SaveException {
        if (game.damage().isPresent()) {
            dialogs.read(
                    "A damaged game",
                    List.of(
                            Text.of(game.damage().get()),
                            Text.of("If you go on from there, a copy of the damaged file is kept.")));
            Menu<Boolean> choice =
                    new Menu<Boolean>("").row(true, "Continue from there").row(false, "Not now");
            if (!dialogs.choose(game.summary(), choice, 0, Map.of()).orElse(false)) {
                return Optional.empty();
            }
        }
        Passphrases passphrases = new Passphrases(launch.program().shell().environment(), dialogs::secret);
        return Optional.of(launch.store().resume(game, passphrases));
    }
}
