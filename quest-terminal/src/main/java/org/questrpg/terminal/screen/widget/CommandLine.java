package org.questrpg.terminal.screen.widget;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.tty.Picture;
import org.questrpg.terminal.screen.tty.Window;

/** The line that {@code :} opens, for the commands of line mode. Tab completes a word, and Up recalls earlier lines. */
public final class CommandLine {
    private static final int LONGEST = 1024;

    private final List<String> history = new ArrayList<>();

    /** Reads one line over a picture, offering the words of the given commands. Empty if the player backs out. */
    public Optional<String> read(Window window, Picture behind, List<String> commands) {
        LineEditor editor = new LineEditor(LONGEST);
        int recalled = history.size();
        String stem = ""; // What was typed before Tab, so that more Tabs go round the same words.
        int tabs = 0;
        while (true) {
            List<String> offered = completions(stem, commands);
            Key key = window.await(canvas -> draw(canvas, behind, editor, offered));
            if (key.is(Kind.ESCAPE) || (key.is(Kind.BACKSPACE) && editor.text().isEmpty())) {
                return Optional.empty();
            } else if (key.is(Kind.ENTER)) {
                return remember(editor.text().strip());
            } else if (key.is(Kind.TAB) && offered.size() > 1) {
                editor.set(withLastWord(stem, offered.get(tabs++ % offered.size())));
                continue;
            } else if (key.is(Kind.TAB) && offered.size() == 1) {
                editor.set(withLastWord(stem, offered.get(0)) + " ");
            } else if (key.is(Kind.UP) || key.is(Kind.DOWN)) {
                recalled = Math.max(0, Math.min(history.size(), recalled + key.down()));
                editor.set(recalled < history.size() ? history.get(recalled) : "");
            }
            editor.press(key);
            stem = editor.text();
            tabs = 0;
        }
    }

    private Optional<String> remember(String line) {
        if (line.isEmpty()) {
            return Optional.empty();
        }
        history.remove(line);
        history.add(line);
        return Optional.of(line);
    }

    /** The words that could stand last in what has been typed. */
    static List<String> completions(String typed, List<String> commands) {
        String start =
                CharMatcher.whitespace().collapseFrom(typed.stripLeading(), ' ').toLowerCase(Locale.ROOT);
        int wordStart = start.lastIndexOf(' ') + 1;
        return commands.stream()
                .filter(command -> command.startsWith(start))
                .map(command -> command.substring(wordStart).split(" ", 2)[0])
                .distinct()
                .toList();
    }

    private static String withLastWord(String typed, String word) {
        return typed.substring(0, typed.lastIndexOf(' ') + 1) + word;
    }

    private static void draw(Canvas canvas, Picture behind, LineEditor editor, List<String> offered) {
        behind.draw(canvas);
        Canvas lines = canvas.bottom(3).clear();
        lines.write(0, 0, Glyphs.UNICODE.rule(Text.of("Tab completes, ↑ recalls, Esc goes back"), canvas.width()));
        lines.write(1, 1, Text.styled(Style.COMMAND, String.join("  ", offered)));
        lines.write(1, 2, Text.of(KeyBar.key(":"), editor.shown(canvas.width() - 2)));
    }
}
