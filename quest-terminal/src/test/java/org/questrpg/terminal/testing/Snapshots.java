package org.questrpg.terminal.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.questrpg.terminal.screen.Controls;
import org.questrpg.terminal.screen.Moment;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.widget.KeyBar;

/** Screens that are kept as readable files. */
public final class Snapshots {
    private Snapshots() {}

    /** What a game's controls draw for a view, at a size, after some keys that only move the cursor. */
    public static <V> String draw(Controls<V> controls, V view, int columns, int rows, String keys) {
        Moment<V> moment = Moment.of(view);
        controls.prepare(moment);
        for (Key key : Sitting.keys(keys)) {
            assertThat(controls.press(key, moment)).as("the command of %s", key).isEmpty();
        }
        Canvas canvas = new Canvas(columns, rows);
        controls.draw(canvas.top(rows - 1), moment);
        KeyBar.draw(canvas, controls.hints(moment));
        return canvas.toString();
    }

    /** Asserts that a screen is as its file has it. */
    public static void check(String name, String screen) {
        Golden.check(Path.of("src/test/resources/screens", name + ".txt"), screen);
    }
}
