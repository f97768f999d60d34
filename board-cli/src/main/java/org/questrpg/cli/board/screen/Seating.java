package org.questrpg.cli.board.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.play.Lineup;
import org.questrpg.content.play.SetupForm;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Game;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.text.Names;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.KeyBar;
import org.questrpg.terminal.screen.widget.LineEditor;
import org.questrpg.terminal.screen.widget.Menu;
import org.questrpg.terminal.wording.Phrases;

/** The screen on which the seats are given to people and bots. */
final class Seating {
    private static final String PERSON = "person";
    private static final String EMPTY = "empty";
    private static final int LAYOUT = BoardSetup.MAX_PLAYERS;
    private static final int START = LAYOUT + 1;
    private static final int COLUMNS = 66;
    private static final int ROWS = 14;
    private static final int NAME_COLUMNS = 24;

    private final Game<BoardSetup, BoardAction, BoardView> game;
    private final UnaryOperator<BoardSetup> fixByFlags;
    private final List<String> kinds = new ArrayList<>();
    private final List<String> seats = new ArrayList<>(List.of(PERSON, "greedy", EMPTY, EMPTY));
    private final List<LineEditor> names = new ArrayList<>();
    private BoardSetup.Layout layout = BoardSetup.Layout.RANDOM;
    private int cursor = START;
    private boolean typing;
    private String problem = "";

    /** The operator sets what flags have fixed, which then cannot be changed here. */
    Seating(Game<BoardSetup, BoardAction, BoardView> game, UnaryOperator<BoardSetup> fixByFlags) {
        this.game = game;
        this.fixByFlags = fixByFlags;
        kinds.add(PERSON);
        kinds.addAll(game.botNames());
        kinds.add(EMPTY);
        seats.forEach(any -> names.add(new LineEditor(Names.MAX_LENGTH)));
    }

    /** Empty if the player goes back. */
    Optional<Lineup<BoardSetup>> run(Window window) {
        while (true) {
            Key key = window.await(this::draw);
            problem = "";
            if (typing) {
                type(key);
            } else if (key.is(Kind.ESCAPE) || key.is('q')) {
                return Optional.empty();
            } else if (press(key) && isPlayable()) {
                return Optional.of(lineup());
            }
        }
    }

    private void type(Key key) {
        names.get(cursor).press(key);
        boolean moves = key.is(Kind.UP) || key.is(Kind.DOWN);
        typing = !moves && !key.is(Kind.ENTER) && !key.is(Kind.ESCAPE);
        cursor = moves ? menu().moved(cursor, key) : key.is(Kind.ENTER) ? START : cursor;
    }

    /** Obeys a key, and says whether it asks to start. */
    private boolean press(Key key) {
        Menu<Integer> menu = menu();
        boolean picked = menu.picked(cursor, key).isPresent();
        cursor = menu.moved(cursor, key);
        int turn = picked ? 1 : key.across();
        if (cursor == LAYOUT && turn != 0) {
            layout = BoardSetup.Layout.values()[1 - layout.ordinal()];
        } else if (isOnPerson() && key.is(Kind.ENTER)) {
            typing = true;
        } else if (cursor < LAYOUT) {
            seats.set(cursor, kinds.get(Math.floorMod(kinds.indexOf(seats.get(cursor)) + turn, kinds.size())));
        }
        return picked && cursor == START;
    }

    private boolean isOnPerson() {
        return cursor < LAYOUT && seats.get(cursor).equals(PERSON);
    }

    private boolean isPlayable() {
        try {
            Lineup<BoardSetup> lineup = lineup();
            game.starter(lineup.setup());
            lineup.bots().values().forEach(game::bot);
            return true;
        } catch (InvalidDataException e) {
            problem = "Not yet: " + e.problems().get(0).message() + ".";
        } catch (IllegalArgumentException unknownBot) {
            problem = "Not yet: a person's name cannot begin with \"bot:\".";
        }
        return false;
    }

    private Lineup<BoardSetup> lineup() {
        List<String> entries = IntStream.range(0, seats.size())
                .filter(seat -> !seats.get(seat).equals(EMPTY))
                .mapToObj(seat -> seats.get(seat).equals(PERSON) ? name(seat) : "bot:" + seats.get(seat))
                .toList();
        Lineup<BoardSetup> lineup = new SetupForm<>(BoardModule.INSTANCE, game)
                .with("players", entries)
                .lineup();
        return new Lineup<>(fixByFlags.apply(lineup.setup().withLayout(layout)), lineup.bots());
    }

    private String name(int seat) {
        String typed = names.get(seat).text().strip();
        return typed.isEmpty() ? "Player " + (seat + 1) : typed;
    }

    private Menu<Integer> menu() {
        Menu<Integer> menu = new Menu<>("", "", "");
        for (int seat = 0; seat < seats.size(); seat++) {
            String kind = seats.get(seat);
            boolean isBot = !kind.equals(PERSON) && !kind.equals(EMPTY);
            Text name = kind.equals(PERSON) ? Text.styled(Style.seat(seat), name(seat)) : Text.EMPTY;
            menu.row(seat, "Seat " + (seat + 1), dial(isBot ? kind + " bot" : kind), name.left(NAME_COLUMNS))
                    .fadedIf(kind.equals(EMPTY));
        }
        BoardSetup.Layout shown =
                fixByFlags.apply(BoardSetup.of("").withLayout(layout)).layout();
        return menu.row(LAYOUT, "Board", dial(Phrases.word(shown))).row(START, "Start the game");
    }

    private static Text dial(String value) {
        return Text.of("‹ ", Text.of(value).centered("greedy bot".length()), " ›");
    }

    private void draw(Canvas canvas) {
        Canvas box = canvas.top(canvas.height() - 1).middle(COLUMNS, ROWS).box(Text.of("Who plays?"));
        Menu<Integer> menu = menu();
        menu.draw(box.below(1), cursor);
        Canvas foot = box.below(menu.height() + 2);
        if (typing) {
            foot.write(0, 0, Text.of("Name: ", names.get(cursor).shown(foot.width() - "Name: ".length())));
            KeyBar.draw(canvas, List.of("Enter done"));
            return;
        }
        Text advice = Text.styled(
                Style.MUTED,
                "Two to four play, and people share this keyboard. The random bot is easy, the greedy bot fair and",
                " the search bot hard. The dice settle who goes first.");
        foot.write((problem.isEmpty() ? advice : Text.styled(Style.WARNING, problem)).wrap(foot.width()));
        String enter = cursor == START ? "Enter start" : isOnPerson() ? "Enter type a name" : "Enter change";
        KeyBar.draw(canvas, List.of(enter, "1-5 change", "↑↓ choose", "←→ change", "Esc back"));
    }
}
