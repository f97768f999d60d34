package org.questrpg.terminal.screen;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.questrpg.content.scene.Cue;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Tone;
import org.questrpg.terminal.screen.draw.Frame;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Picture;
import org.questrpg.terminal.screen.tty.Window;

/** Acts out an action that has been applied already, so a key can cut it short at any moment and lose nothing. */
final class Animator {
    private static final List<Integer> PERCENTS = List.of(50, 100, 200, 400, 1600);
    private static final int NORMAL = 100;
    private static final int BEAT_MILLIS = 60;
    private static final int TUMBLES = 6;
    private static final int BEATS_A_STEP = 2;
    private static final int BEATS_ON_ARRIVAL = 5;
    private static final int BEATS_A_FLASH = 4;
    private static final int BEATS_A_BANNER = 12;
    private static final int BEATS_BETWEEN_ACTIONS = 3;
    private static final int FACES = 6;

    private final Window window;
    private final Log log;
    private int speed = PERCENTS.indexOf(NORMAL);
    private Optional<Key> key = Optional.empty();

    /** How much time an action is given. */
    enum Pace {
        /** The player's own. */
        FULL(1),
        /** A bot's. */
        BRISK(2),
        /** A blow in a fight in which no person takes part. */
        BRIEF(8);

        private final int haste;

        Pace(int haste) {
            this.haste = haste;
        }
    }

    Animator(Window window, Log log) {
        this.window = window;
        this.log = log;
    }

    /**
     * Logs the lines in turn, and moves the frame on by their cues.
     *
     * @param next the scene that the action ends in
     * @param picture draws the frame
     * @return the key that cut it short, if one did
     */
    Optional<Key> play(List<Line> lines, Frame frame, Scene next, Pace pace, Picture picture) {
        key = Optional.empty();
        for (Line line : lines) {
            // The sentence would give a roll away, so it waits for the dice.
            int lastRoll =
                    Lists.transform(line.cues(), Cue.Roll.class::isInstance).lastIndexOf(true);
            line.cues().subList(0, lastRoll + 1).forEach(cue -> act(cue, frame, next, pace, picture));
            log.add(line, pace == Pace.BRIEF);
            line.cues().stream().skip(lastRoll + 1L).forEach(cue -> act(cue, frame, next, pace, picture));
        }
        return key;
    }

    private void act(Cue cue, Frame frame, Scene next, Pace pace, Picture picture) {
        frame.apply(cue, next);
        if (cue instanceof Cue.Roll roll) {
            for (int tumble = 0; tumble < TUMBLES; tumble++) {
                frame.roll(tumbling(roll.faces().size(), tumble), true);
                hold(picture, 1, pace);
            }
            frame.roll(roll.faces(), false);
            hold(picture, BEATS_A_STEP, pace);
        } else if (cue instanceof Cue.Walk walk) {
            // A step that the player takes with a key must not lag behind the key.
            boolean isStep = frame.scene().heading().kind() == Scene.Kind.TRAVEL
                    && walk.path().size() == 1;
            for (Grid.Spot spot : walk.path()) {
                frame.move(walk.who(), spot);
                hold(picture, isStep ? 0 : BEATS_A_STEP, pace);
            }
            hold(picture, isStep ? 0 : BEATS_ON_ARRIVAL - BEATS_A_STEP, pace);
        } else if (cue instanceof Cue.Flash flash) {
            hold(picture, frame.scene().fight().isEmpty() || flash.tone() == Tone.MONEY ? 0 : BEATS_A_FLASH, pace);
        } else if (cue instanceof Cue.Banner banner) {
            frame.announce(Optional.of(banner));
            hold(picture, BEATS_A_BANNER, pace == Pace.FULL ? pace : Pace.BRISK);
            frame.announce(Optional.empty());
        }
    }

    /** Faces that are no draw from the dice, and do not give the result away. */
    private static List<Integer> tumbling(int dice, int tumble) {
        return IntStream.range(0, dice)
                .mapToObj(die -> (2 * die + tumble * (tumble + 3) / 2) % FACES + 1)
                .toList();
    }

    private void hold(Picture picture, int beats, Pace pace) {
        if (key.isEmpty() && beats > 0) {
            key = window.await(picture, millis(beats, pace)).filter(pressed -> !changeSpeed(pressed));
        }
    }

    /** The pause before an action that the player does not choose. */
    long pause(Pace pace) {
        return millis(BEATS_BETWEEN_ACTIONS, pace);
    }

    private long millis(int beats, Pace pace) {
        return (long) beats * BEAT_MILLIS * NORMAL / PERCENTS.get(speed) / pace.haste;
    }

    /** Obeys + and -, and says whether the key was one of them. */
    boolean changeSpeed(Key pressed) {
        int change = pressed.is('+') || pressed.is('=') ? 1 : pressed.is('-') ? -1 : 0;
        speed = Ints.constrainToRange(speed + change, 0, PERCENTS.size() - 1);
        return change != 0;
    }

    String speed() {
        return "speed " + Figures.hundredths(PERCENTS.get(speed)) + "×";
    }

    String speedHint() {
        return "+/- " + speed();
    }
}
