package org.questrpg.terminal.screen;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Cue;
import org.questrpg.content.scene.Scene;
import org.questrpg.terminal.screen.draw.Frame;
import org.questrpg.terminal.screen.draw.SceneDrawing;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.KeyBar;
import org.questrpg.terminal.testing.FakeTerminal;
import org.questrpg.terminal.testing.Golden;

/** One scene with a cursor in it, and no game behind it. */
public final class SceneViewer {
    private final SceneKeys keys;
    private final Frame frame;
    private final List<String> taken = new ArrayList<>();

    /** Opens a scene after a throw of these dice, if any. */
    public SceneViewer(Scene scene, Integer... dice) {
        keys = new SceneKeys(scene);
        keys.enter(scene, "");
        frame = new Frame(scene);
        frame.roll(List.of(dice), false);
    }

    /** Asserts that a screen is as its file has it. */
    public static void check(String name, String screen) {
        Golden.check(Path.of("src/test/resources/screens", name + ".txt"), screen);
    }

    /** Presses keys, as {@link FakeTerminal#press} names them. */
    public SceneViewer press(String names) {
        for (Key key : FakeTerminal.keys(names)) {
            if (!keys.looks(key)) {
                keys.press(key).map(Choice::action).ifPresent(taken::add);
            }
        }
        return this;
    }

    /** Shows what a cue leaves on the screen. */
    public SceneViewer cue(Cue cue) {
        frame.apply(cue, frame.scene());
        return this;
    }

    /** The actions that the keys have stood for. */
    public List<String> taken() {
        return taken;
    }

    /** What is shown in the smallest window. */
    public String screen() {
        return screen(Window.COLUMNS, Window.ROWS);
    }

    /** What is shown at a size. */
    public String screen(int columns, int rows) {
        Canvas canvas = new Canvas(columns, rows);
        new SceneDrawing(frame, keys.cursor(), SceneDrawing.Mode.CHOOSING).draw(canvas.top(rows - 1));
        KeyBar.draw(canvas, keys.hints(false));
        return canvas.toString();
    }
}
