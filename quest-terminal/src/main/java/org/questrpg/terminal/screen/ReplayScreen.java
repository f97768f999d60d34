package org.questrpg.terminal.screen;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.GameModule;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.store.Replay;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.terminal.screen.Animator.Pace;
import org.questrpg.terminal.screen.draw.Frame;
import org.questrpg.terminal.screen.draw.SceneDrawing;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.Dialogs;
import org.questrpg.terminal.screen.widget.KeyBar;

/** Shows a recorded game on the game's own screen, a step at a time or as a film. */
final class ReplayScreen<A extends Action, V> {
    private static final int LEAP = 100;
    private static final List<Text> KEYS = List.of(
            Help.pair("Space", "Play or pause", "+ -", "Faster or slower"),
            Help.pair("→ ←", "One action on or back", "↓ ↑", LEAP + " actions on or back"),
            Help.pair("Home", "To the start", "End", "To the end"),
            Help.pair("l, PgUp", "Earlier messages", "Esc, q", "Quit"));

    private final Window window;
    private final GameModule<?, ?, A, V> module;
    private final Replay<A, V> replay;
    private final Log log = new Log();
    private final Animator animator;
    private Presentation<A, V> presentation;
    private Frame frame;
    private boolean playing;

    ReplayScreen(Window window, GameModule<?, ?, A, V> module, Replay<A, V> replay) {
        this.window = window;
        this.module = module;
        this.replay = replay;
        this.animator = new Animator(window, log);
        seek(replay.position());
    }

    void run() {
        Optional<Key> key = Optional.empty();
        while (key.filter(pressed -> pressed.is('q') || pressed.is(Kind.ESCAPE)).isEmpty()) {
            key = key.isPresent() ? press(key.get()) : next();
        }
    }

    private Optional<Key> next() {
        playing &= replay.position() < replay.length() && replay.difference().isEmpty();
        log.notice(notice());
        return playing
                ? window.await(this::draw, animator.pause(Pace.FULL)).or(this::step)
                : Optional.of(window.await(this::draw));
    }

    private Text notice() {
        if (replay.difference().isPresent()) {
            return Text.styled(Style.BAD, replay.difference().get());
        } else if (replay.position() == replay.length()) {
            return Text.of("The recording ends here. It matched at every step.");
        }
        return replay.position() == 0 ? Text.of("A replay of seed ", replay.seed(), ".") : Text.EMPTY;
    }

    /** Obeys a key, and gives the next if that cut an animation short. */
    private Optional<Key> press(Key key) {
        if (key.across() > 0 || key.is(Kind.ENTER)) {
            playing = false;
            return step();
        } else if (key.across() < 0 || key.down() != 0) {
            playing = false;
            seek(replay.position() + key.across() + LEAP * key.down());
        } else if (key.is(Kind.HOME) || key.is(Kind.END)) {
            seek(key.is(Kind.HOME) ? 0 : replay.length());
        } else if (key.is(' ')) {
            playing = !playing;
        } else if (key.is('?')) {
            new Dialogs(window, this::draw).read("Replay", KEYS);
        }
        log.opensFor(key, new Dialogs(window, this::draw));
        animator.changeSpeed(key);
        return Optional.empty();
    }

    private Optional<Key> step() {
        return replay.forward().flatMap(step -> {
            List<Line> lines = step.events().stream()
                    .flatMap(event -> presentation.tell(event).stream())
                    .toList();
            Scene next = presentation.scene();
            log.markSeen();
            log.notice(Text.EMPTY);
            frame = new Frame(frame.scene());
            Optional<Key> key = animator.play(lines, frame, next, Pace.FULL, this::draw);
            frame = frame.settled(next);
            return key;
        });
    }

    private void seek(int wanted) {
        presentation = log.retell(module, replay, Ints.constrainToRange(wanted, 0, replay.length()));
        frame = new Frame(presentation.scene());
    }

    private void draw(Canvas canvas) {
        log.draw(SceneDrawing.watched(frame, SceneDrawing.Mode.WATCHING).draw(canvas.top(canvas.height() - 1)));
        Text place = Text.styled(Style.TITLE, Figures.outOf(replay.position(), replay.length()), " ");
        KeyBar.draw(
                canvas.left(canvas.width() - place.width()),
                List.of(
                        playing ? "Space pause" : "Space play",
                        "→ step",
                        "← back",
                        animator.speedHint(),
                        "q quit",
                        "? help"));
        canvas.bottom(1).writeRight(0, place);
    }
}
