package org.questrpg.terminal.screen.tty;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.screen.tty.Key.Kind;

/** Shows a picture until a key comes. Resizing, a window that is too small and Ctrl-C are dealt with here, once. */
public final class Window {
    public static final int COLUMNS = 80;
    public static final int ROWS = 24;

    private static final long FOREVER = Long.MAX_VALUE / 2;
    /** Longer than the gap between the repeats of a key that is held down. */
    private static final long REPEAT_MILLIS = 300;

    /** Longer than that gap for a key that repeats by itself, and shorter than a finger can tap. */
    private static final long HELD_MILLIS = 100;

    /** How long taps are ignored, which is time enough to see that the screen has changed. */
    private static final long TAPPED_MILLIS = 1000;

    private final Tty tty;
    private @Nullable Key latest;
    private long latestAt;
    private boolean droppingRepeats;
    private long droppingSince;
    private boolean dropped;

    /** Unwinds every open screen when the player leaves by Ctrl-C, or the terminal goes. */
    public static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1;

        public final boolean interrupted;

        Closed(boolean interrupted) {
            super(null, null, false, false);
            this.interrupted = interrupted;
        }
    }

    public Window(Tty tty) {
        this.tty = tty;
    }

    /** Shows the picture until a key is pressed. */
    public Key await(Picture picture) {
        return await(picture, FOREVER).orElseThrow();
    }

    /** Shows the picture until a key is pressed or the time is up. Time stands still while the window is too small. */
    public Optional<Key> await(Picture picture, long millis) {
        long deadline = tty.millis() + millis;
        while (true) {
            boolean fits = show(picture);
            long left = Math.max(0, deadline - tty.millis());
            boolean noticeExpires = dropped && left > REPEAT_MILLIS;
            Optional<Key> key = read(!fits ? FOREVER : noticeExpires ? REPEAT_MILLIS : left);
            dropped = false;
            if (!fits && key.isPresent() && key.get().is('q')) {
                throw new Closed(false);
            }
            if (fits && key.map(this::isMeant).orElse(!noticeExpires)) {
                return key;
            }
        }
    }

    /** A key that has been pressed already. Nothing is drawn. */
    public Optional<Key> poll() {
        return read(0).filter(this::isMeant);
    }

    /** Drops the last key while it is held down, or tapped for a moment: it was meant for a screen that has gone. */
    public void dropRepeats() {
        droppingRepeats = true;
        droppingSince = tty.millis();
    }

    public long millis() {
        return tty.millis();
    }

    private Optional<Key> read(long millis) {
        Optional<Key> key = tty.read(millis);
        if (key.isPresent() && (key.get().is(Kind.INTERRUPT) || key.get().is(Kind.END_OF_INPUT))) {
            throw new Closed(key.get().is(Kind.INTERRUPT));
        }
        return key;
    }

    private boolean isMeant(Key key) {
        if (key.is(Kind.REDRAW)) {
            return false;
        }
        long now = tty.millis();
        droppingRepeats &= key.equals(latest)
                && now - latestAt < (now - droppingSince < TAPPED_MILLIS ? REPEAT_MILLIS : HELD_MILLIS);
        dropped = droppingRepeats;
        latest = key;
        latestAt = now;
        return !droppingRepeats;
    }

    /** Shows a picture without waiting, and says whether it fits. */
    public boolean show(Picture picture) {
        Canvas canvas = tty.blank();
        boolean fits = canvas.width() >= COLUMNS && canvas.height() >= ROWS;
        if (fits) {
            picture.draw(canvas);
            if (dropped) {
                canvas.bottom(1)
                        .clear()
                        .write(
                                1,
                                0,
                                Text.styled(
                                        Style.WARNING.bolder(),
                                        "That key was for the last screen. Pause, and then choose."));
            }
        } else {
            List<Text> lines = Blocks.wrap(
                    List.of(
                            Text.styled(Style.TITLE, "The window is too small."),
                            Text.of("It is " + canvas.width() + "x" + canvas.height() + "; the game needs " + COLUMNS
                                    + "x" + ROWS + "."),
                            Text.of("Enlarge it, or press q and play with --plain.")),
                    canvas.width());
            canvas.writeCentered(Math.max(0, (canvas.height() - lines.size()) / 2), lines);
        }
        tty.show(canvas);
        return fits;
    }
}
