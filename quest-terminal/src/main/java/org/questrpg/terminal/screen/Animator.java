package org.questrpg.terminal.screen;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.questrpg.content.text.Figures;
import org.questrpg.core.Event;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Picture;
import org.questrpg.terminal.screen.tty.Window;

/** Acts out an action that has been applied already, so a key can cut it short at any frame and lose nothing. */
final class Animator {
    private static final List<Integer> PERCENTS = List.of(50, 100, 200, 400, 1600);
    private static final int NORMAL = 100;

    private final Window window;
    private final Log log;
    private final Function<Event, Pace> paces;
    private int speed = PERCENTS.indexOf(NORMAL);

    /** Pictures the events so far, the last of them at a frame. */
    @FunctionalInterface
    interface Frames {
        Picture at(List<Event> events, int frame);
    }

    Animator(Window window, Log log, Function<Event, Pace> paces) {
        this.window = window;
        this.log = log;
        this.paces = paces;
    }

    /** Shows and logs the events in turn. It gives the key that cut it short, if one did. */
    Optional<Key> play(List<Event> events, int haste, Frames frames) {
        Optional<Key> key = Optional.empty();
        for (int shown = 1; shown <= events.size(); shown++) {
            Event event = events.get(shown - 1);
            Pace pace = paces.apply(event);
            for (int frame = 0; frame <= pace.windUp() + pace.hold(); frame++) {
                if (frame == pace.windUp()) {
                    log.tell(event);
                }
                if (key.isEmpty() && frame < pace.windUp() + pace.hold()) {
                    key = window.await(frames.at(events.subList(0, shown), frame), millis(1) / haste)
                            .filter(pressed -> !changeSpeed(pressed));
                }
            }
        }
        return key;
    }

    /** Whether the events keep the player in suspense, so that a key pressed meanwhile was pressed blind. */
    boolean windsUp(List<Event> events) {
        return events.stream().anyMatch(event -> paces.apply(event).windUp() > 0);
    }

    long millis(int frames) {
        return (long) frames * Pace.FRAME_MILLIS * NORMAL / PERCENTS.get(speed);
    }

    /** Obeys + and -, and says whether the key was one of them. */
    boolean changeSpeed(Key key) {
        int change = key.is('+') || key.is('=') ? 1 : key.is('-') ? -1 : 0;
        speed = Math.max(0, Math.min(PERCENTS.size() - 1, speed + change));
        return change != 0;
    }

    String speed() {
        return "speed " + Figures.hundredths(PERCENTS.get(speed)) + "×";
    }

    String speedHint() {
        return "+/- " + speed();
    }
}
