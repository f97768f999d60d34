package org.questrpg.terminal.screen.widget;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Width;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.tty.Picture;
import org.questrpg.terminal.screen.tty.Window;

/** Boxes that open over a picture and hold the keyboard until they are closed. */
public final class Dialogs {
    private static final int FRAME = 4;
    private static final int WIDEST = 100;
    private static final int PROMPT_WIDTH = 64;
    private static final int LONGEST_SECRET = 1024;

    private final Window window;
    private final Picture behind;

    public Dialogs(Window window, Picture behind) {
        this.window = window;
        this.behind = behind;
    }

    /** Shows text from its start. The arrows scroll it, and any other key closes it. */
    public void read(String title, List<Text> lines) {
        page(new Page(title, lines, 0));
    }

    /** Shows text from its end. */
    public void readBack(String title, List<Text> lines) {
        page(new Page(title, lines, Integer.MAX_VALUE));
    }

    private void page(Page page) {
        while (page.scroll(window.await(page))) {
            // The page has moved, and is drawn again.
        }
    }

    /** Asks for a row of a menu. A shortcut is a key that stands for a row, whatever the cursor is on. */
    public <T> Optional<T> choose(String title, Menu<T> menu, int start, Map<Character, T> shortcuts) {
        return choose(title, List.of(), menu, start, shortcuts);
    }

    private <T> Optional<T> choose(
            String title, List<Text> lines, Menu<T> menu, int start, Map<Character, T> shortcuts) {
        int cursor = start;
        while (true) {
            int shown = cursor;
            Key key = window.await(canvas -> {
                int columns = Ints.max(menu.width(), Width.of(title) + 2, Blocks.width(lines));
                Canvas box = open(canvas, title, columns, lines.size() + menu.height());
                box.write(lines);
                menu.draw(box.below(lines.size()), shown);
                KeyBar.draw(canvas, List.of("↑↓ choose", "Enter take", "Esc back"));
            });
            Optional<T> picked = menu.picked(cursor, key).or(() -> Optional.ofNullable(shortcuts.get(key.letter())));
            if (picked.isPresent() || key.is(Kind.ESCAPE)) {
                return picked;
            }
            cursor = menu.moved(cursor, key);
        }
    }

    /** Says what will happen, and asks whether to go on. It starts on No, so a second Enter does no harm. */
    public boolean confirm(String question, String consequence) {
        List<Text> lines = consequence.isEmpty()
                ? List.of()
                : Blocks.above(Text.of(consequence).wrap(PROMPT_WIDTH), List.of());
        Menu<Boolean> answers = new Menu<Boolean>("").row(false, "No, go back").row(true, "Yes");
        return choose(question, lines, answers, 0, Map.of('y', true, 'n', false))
                .orElse(false);
    }

    /** Asks for text that is not shown. */
    public Optional<String> secret(String prompt) {
        LineEditor editor = new LineEditor(LONGEST_SECRET);
        List<Text> question = Text.of(prompt).wrap(PROMPT_WIDTH);
        while (true) {
            Key key = window.await(canvas -> {
                Canvas box = open(canvas, "Passphrase", PROMPT_WIDTH, question.size() + 1);
                box.write(question);
                box.write(
                        0,
                        question.size(),
                        Text.of("► ", "*".repeat(editor.text().length())));
                KeyBar.draw(canvas, List.of("Enter accept", "Esc back"));
            });
            if (key.is(Kind.ENTER) || key.is(Kind.ESCAPE)) {
                return key.is(Kind.ENTER) ? Optional.of(editor.text()) : Optional.empty();
            }
            editor.press(key);
        }
    }

    private Canvas open(Canvas canvas, String title, int columns, int rows) {
        behind.draw(canvas);
        canvas.fade();
        return canvas.top(canvas.height() - 1).middle(columns + FRAME, rows + 2).box(Text.of(title));
    }

    /** Scrolling text. How far it can go depends on the size at which it was last drawn. */
    private final class Page implements Picture {
        private final String title;
        private final List<Text> lines;
        private int first;
        private int rows;
        private int hidden;

        Page(String title, List<Text> lines, int first) {
            this.title = title;
            this.lines = lines;
            this.first = first;
        }

        @Override
        public void draw(Canvas canvas) {
            List<Text> wrapped = Blocks.wrap(lines, Math.min(WIDEST, canvas.width() - FRAME));
            Canvas box = open(canvas, title, Math.max(Blocks.width(wrapped), Width.of(title) + 2), wrapped.size());
            rows = box.height();
            hidden = wrapped.size() - rows;
            first = Math.max(0, Math.min(first, hidden));
            box.write(wrapped.subList(first, first + rows));
            KeyBar.draw(
                    canvas, hidden == 0 ? List.of("Esc close") : List.of("↑↓ scroll", "PgUp/PgDn page", "Esc close"));
            if (hidden > 0) {
                canvas.bottom(1)
                        .writeRight(
                                0,
                                Text.of(
                                        "lines ",
                                        Figures.range(first + 1L, (long) first + rows),
                                        " of ",
                                        Figures.of(wrapped.size()),
                                        " "));
            }
        }

        boolean scroll(Key key) {
            switch (key.motion()) {
                case UP, DOWN -> first += key.down();
                case PAGE_UP -> first -= rows - 1;
                case PAGE_DOWN -> first += rows - 1;
                case HOME -> first = 0;
                case END -> first = hidden;
                default -> {
                    return false;
                }
            }
            return true;
        }
    }
}
