package org.questrpg.terminal.screen;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.content.GameModule;
import org.questrpg.content.SaveException;
import org.questrpg.content.store.UnfinishedGame;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.terminal.program.Launch;
import org.questrpg.terminal.screen.setup.SetupScreen;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Picture;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.Dialogs;
import org.questrpg.terminal.screen.widget.KeyBar;
import org.questrpg.terminal.screen.widget.Menu;
import org.questrpg.terminal.store.Passphrases;

/** The first screen: a new game of any module on offer, one to continue, or how to play. */
final class TitleScreen {
    private static final int PITCH_WIDTH = 72;
    private static final int REMARK_ROWS = 3;

    private final Window window;
    private final List<Launch<?, ?, ?>> modes;
    private final List<Launch<?, ?, ?>> dailies;
    private List<Saved> games = List.of();
    private Text notice = Text.EMPTY;
    private boolean quitting;

    /** What a row of the menu does. */
    private interface Row {
        Optional<OpenGame<?, ?>> open(Dialogs dialogs) throws SaveException;
    }

    private record Saved(Launch<?, ?, ?> mode, UnfinishedGame game) {}

    TitleScreen(Window window, List<Launch<?, ?, ?>> modes) {
        this.window = window;
        this.modes = modes;
        this.dailies = modes.stream().filter(mode -> mode.form().hasDaily()).toList();
    }

    /** A game's name in large letters, with every line as wide as the widest. */
    static List<Text> banner(GameModule<?, ?, ?, ?> module) {
        List<Text> lines = module.banner().stream()
                .map(line -> Text.styled(Style.MONEY, line.replace('#', '█')))
                .toList();
        return lines.stream().map(line -> line.left(Blocks.width(lines))).toList();
    }

    /** The game that the player chooses, or empty if they quit. */
    Optional<OpenGame<?, ?>> run() {
        modes.forEach(mode -> mode.store().warnTo(warning -> notice = Text.of(warning)));
        window.show(canvas -> draw(canvas, -1)); // Reading the saves takes a moment.
        readSaves();
        int cursor = usualRow();
        Optional<OpenGame<?, ?>> game = Optional.empty();
        while (game.isEmpty() && !quitting) {
            int shown = cursor;
            Picture picture = canvas -> draw(canvas, shown);
            Key key = window.await(picture);
            notice = Text.EMPTY;
            quitting = key.is('q');
            Optional<Row> row = key.is('?') ? Optional.of(this::explain) : menu().picked(cursor, key);
            cursor = menu().moved(cursor, key);
            try {
                game = row.isEmpty() ? game : row.get().open(new Dialogs(window, picture));
            } catch (SaveException e) {
                notice = Text.of(String.valueOf(e.getMessage()));
            }
            cursor = row.isPresent() && cursor > continueRow() ? usualRow() : cursor;
        }
        return game;
    }

    private void readSaves() {
        games = modes.stream()
                .flatMap(mode -> mode.store().unfinished().stream().map(game -> new Saved(mode, game)))
                .sorted(Comparator.comparing((Saved saved) -> saved.game().played())
                        .reversed())
                .toList();
    }

    private int continueRow() {
        return modes.size() + dailies.size();
    }

    private int usualRow() {
        return games.isEmpty() || modes.get(0).seed().isPresent()
                ? Math.max(0, Iterables.indexOf(modes, mode -> mode.module().isSuggested()))
                : continueRow();
    }

    private Menu<Row> menu() {
        Menu<Row> menu = new Menu<>("", "");
        for (Launch<?, ?, ?> mode : modes) {
            boolean several = modes.size() > 1;
            Text mark = Text.styled(Style.GOOD, several && mode.module().isSuggested() ? "start here" : "");
            menu.row(
                    dialogs -> start(mode),
                    several ? "New game: " + mode.module().title() : "New game",
                    mark);
        }
        for (Launch<?, ?, ?> mode : dailies) {
            menu.row(
                    dialogs -> startDaily(mode),
                    modes.size() > 1 ? "Today's run: " + mode.module().title() : "Today's run");
        }
        return menu.row(
                        dialogs -> hasGames() ? resume(games.get(0).mode(), games.get(0), dialogs) : Optional.empty(),
                        "Continue")
                .fadedIf(games.isEmpty())
                .row(dialogs -> hasGames() ? browse(dialogs) : Optional.empty(), "Unfinished games")
                .fadedIf(games.isEmpty())
                .row(this::explain, "How to play")
                .row(this::quit, "Quit");
    }

    private void draw(Canvas canvas, int cursor) {
        Menu<Row> menu = menu();
        List<Text> pitches = Blocks.wrap(
                Lists.transform(
                        modes,
                        mode -> Text.of(
                                Text.styled(Style.TITLE, titleOf(mode)),
                                mode.module().pitch())),
                PITCH_WIDTH);
        List<Text> whole = Blocks.above(banner(modes.get(0).module()), pitches);
        int below = 1 + menu.height() + REMARK_ROWS;
        List<Text> head = whole.size() + below < canvas.height() ? whole : pitches;
        Canvas page = canvas.top(canvas.height() - 1).middle(canvas.width(), head.size() + below);
        page.writeCentered(0, head);
        menu.draw(page.below(head.size() + 1).top(menu.height()).middle(menu.width(), menu.height()), cursor);
        List<Text> remark = notice.isEmpty() && !games.isEmpty() && cursor == continueRow()
                ? List.of(
                        Text.of(summary(games.get(0))).cut(Window.COLUMNS - 2),
                        Text.styled(Style.MUTED, "played ", games.get(0).game().age()))
                : Text.styled(Style.WARNING, notice).wrap(Window.COLUMNS - 2);
        page.bottom(REMARK_ROWS - 1).writeCentered(0, remark);
        KeyBar.draw(canvas, List.of("↑↓ choose", "Enter take", "q quit", "? help"));
    }

    private String titleOf(Launch<?, ?, ?> mode) {
        return modes.size() > 1 ? mode.module().title() + ". " : "";
    }

    private String summary(Saved saved) {
        return titleOf(saved.mode()) + saved.game().summary();
    }

    private boolean hasGames() {
        notice = Text.of(games.isEmpty() ? "There is no game to continue yet. Games save themselves as you play." : "");
        return !games.isEmpty();
    }

    private <S, A extends Action, V> Optional<OpenGame<?, ?>> start(Launch<S, A, V> mode) {
        return SetupScreen.run(window, mode.form(), mode.game().botNames())
                .map(lineup -> new OpenGame<>(mode, mode.start(lineup)));
    }

    private <S, A extends Action, V> Optional<OpenGame<?, ?>> startDaily(Launch<S, A, V> mode) {
        return Optional.of(new OpenGame<>(mode, mode.startDaily(mode.form().lineup())));
    }

    private Optional<OpenGame<?, ?>> explain(Dialogs dialogs) {
        dialogs.read(
                "How to play",
                Help.beforePlay(modes.stream().flatMap(this::rules).toList()));
        return Optional.empty();
    }

    private <A extends Action, V> Stream<Text> rules(Launch<?, A, V> mode) {
        Stream<Text> title = Stream.of(Text.styled(Style.TITLE, titleOf(mode))).filter(text -> !text.isEmpty());
        return Stream.concat(
                title, mode.module().guide(mode.game()).rules().stream().map(Text::of));
    }

    private Optional<OpenGame<?, ?>> quit(Dialogs unused) {
        quitting = true;
        return Optional.empty();
    }

    private Optional<OpenGame<?, ?>> browse(Dialogs dialogs) throws SaveException {
        Menu<Saved> list = new Menu<>("", ">");
        games.forEach(saved -> list.row(saved, summary(saved), saved.game().age()));
        Optional<Saved> chosen = dialogs.choose("Unfinished games", list, 0, Map.of());
        Menu<Boolean> fate = new Menu<Boolean>("").row(true, "Continue it").row(false, "Delete it for good");
        Optional<Boolean> keep = chosen.flatMap(saved -> dialogs.choose(summary(saved), fate, 0, Map.of()));
        if (keep.equals(Optional.of(false))) {
            chosen.orElseThrow().mode().store().discard(chosen.orElseThrow().game());
            readSaves();
        }
        return keep.orElse(false)
                ? resume(chosen.orElseThrow().mode(), chosen.orElseThrow(), dialogs)
                : Optional.empty();
    }

    private <A extends Action, V> Optional<OpenGame<?, ?>> resume(Launch<?, A, V> mode, Saved saved, Dialogs dialogs)
            throws SaveException {
        Optional<String> warning = saved.game()
                .damage()
                .map(damage -> damage + " If you go on from there, a copy of the damaged file is kept.");
        if (warning.isPresent() && !dialogs.confirm("A damaged game. Continue it?", warning.get())) {
            return Optional.empty();
        }
        Passphrases passphrases = new Passphrases(mode.program().shell().environment(), dialogs::secret);
        return Optional.of(new OpenGame<>(mode, mode.store().resume(saved.game(), passphrases)));
    }
}
