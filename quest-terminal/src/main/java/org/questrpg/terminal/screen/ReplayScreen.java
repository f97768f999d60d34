package org.questrpg.terminal.screen;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.store.Replay;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.terminal.Frontend;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.tty.Picture;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.Dialogs;
import org.questrpg.terminal.screen.widget.KeyBar;

/** Shows a recorded game on the game's own screen, a step at a time or as a film. */
final class ReplayScreen<A extends Action, V> {
    private static final int LEAP = 100;
    private static final int ACTIONS_RETOLD = 40;
    private static final int FRAMES_BETWEEN_ACTIONS = 4;
    private static final List<Text> HELP = new Table("", "")
            .row(KeyBar.key("Space"), "Play or pause")
            .row(KeyBar.key("→ or Enter"), "One action on")
            .row(KeyBar.key("←"), "One action back")
            .row(KeyBar.key("↓ ↑"), LEAP + " actions on or back")
            .row(KeyBar.key("Home, End"), "To the start or the end")
            .row(KeyBar.key("+ -"), "Faster or slower")
            .row(KeyBar.key("PgUp or l"), "Scroll back through the messages")
            .row(KeyBar.key("q or Esc"), "Quit")
            .lines();

    private final Window window;
    private final Replay<A, V> replay;
    private final Controls<V> controls;
    private final Log log;
    private final Animator animator;
    private List<Event> events = List.of();
    private boolean playing;

    ReplayScreen(Window window, Replay<A, V> replay, Frontend<?, A, V> frontend) {
        Screens<?, A, V> screens = frontend.screens();
        this.window = window;
        this.replay = replay;
        this.controls = screens.controls();
        this.log = new Log(frontend);
        this.animator = new Animator(window, log, screens::pace);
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
                ? window.await(picture(), animator.millis(FRAMES_BETWEEN_ACTIONS))
                        .or(this::step)
                : Optional.of(window.await(picture()));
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
            new Dialogs(window, picture()).read("Replay", HELP);
        } else if (key.is(Kind.PAGE_UP) || key.is('l')) {
            log.open(new Dialogs(window, picture()));
        }
        animator.changeSpeed(key);
        return Optional.empty();
    }

    private Optional<Key> step() {

        return replay.forward().flatMap(step -> {
            events = step.events();
            log.markSeen();
            log.notice(Text.EMPTY);
            return animator.play(events, 1, (shown, frame) -> picture(step.before(), shown, frame));
        });
    }

    /** Goes to a little before the position and steps on from there, to fill the log. */
    private void seek(int wanted) {
        int position = Math.max(0, Math.min(wanted, replay.length()));
        replay.seek(Math.max(0, position - ACTIONS_RETOLD));
        log.clear();
        events = List.of();
        for (int left = position - replay.position(); left > 0; left--) {
            replay.forward().ifPresent(step -> {
                events = step.events();
                log.markSeen();
                events.forEach(log::tell);
            });
        }
    }

    private Picture picture() {
        return picture(replay.match().view(), events, Moment.SETTLED);
    }

    private Picture picture(V view, List<Event> shown, int frame) {
        Moment<V> moment = new Moment<>(
                view, shown, frame, Moment.Mode.WATCHING, replay.session().bots(), Optional.empty(), log.messages());
        return canvas -> {
            controls.draw(canvas.top(canvas.height() - 1), moment);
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
        };
    }
}
