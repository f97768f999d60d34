package org.questrpg.terminal.screen;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.questrpg.content.store.GameStore;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Errand;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.Launch;
import org.questrpg.terminal.screen.Moment.Mode;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.tty.Picture;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.KeyBar;
import org.questrpg.terminal.wording.Panels;

/** The loop of one match: it takes each action from the player or a bot, applies it, and has it acted out. */
final class Play<A extends Action, V> {
    private static final int BOT_HASTE = 2;
    private static final int FRAMES_BETWEEN_ACTIONS = 3;
    private static final long HURRIED_MILLIS = 8;
    private static final long SKIPPED_MILLIS = 100;

    private final Window window;
    private final Session<A, V> session;
    private final Match<A, V> match;
    private final GameStore<A, V> store;
    private final Controls<V> controls;
    private final Log log;
    private final Animator animator;
    private final Commands<A, V> commands;
    private final List<Event> events = new ArrayList<>();
    private Optional<Key> typedAhead = Optional.empty();
    private boolean skipping;
    private long drawnAt;

    Play(Window window, Launch<?, A, V> launch, Screens<?, A, V> screens, Panels<V> panels, Session<A, V> session) {
        this.window = window;
        this.session = session;
        this.match = session.match();
        this.store = launch.store();
        this.controls = screens.controls();
        this.log = new Log(launch.program().frontend());
        this.animator = new Animator(window, log, screens::pace);
        this.commands = new Commands<>(window, session, store, panels, screens.keys(), log);
        store.warnTo(warning -> log.add(Text.styled(Style.WARNING, warning)));
        store.begin(session, true);
        match.onEvent(events::add);
        panels.opening(match.view()).forEach(log::add);
    }

    /** Plays until the match is over or the player leaves it. */
    Optional<Exit> run() {
        while (match.outcome().isEmpty() && commands.exit().isEmpty()) {
            if (session.isAutomatic()) {
                follow();
            } else {
                skipping = false;
                ask();
            }
        }
        return commands.exit();
    }

    Log log() {
        return log;
    }

    /** The sentence for the last thing that happened, unless nothing has in this sitting. */
    Optional<Text> lastWords() {
        return events.isEmpty() ? Optional.empty() : Streams.findLast(log.messages().lines().stream());
    }

    private void ask() {
        Optional<String> suggestion = match.inFight()
                ? Optional.of(match.game().bot("greedy").choose(match.turn()).text())
                : Optional.empty();
        V view = match.view();
        Supplier<Moment<V>> now = () -> new Moment<>(
                view, List.copyOf(events), Moment.SETTLED, Mode.CHOOSING, session.bots(), suggestion, log.messages());
        controls.prepare(now.get());
        Optional<A> action = Optional.empty();
        while (action.isEmpty() && commands.exit().isEmpty() && !session.isAutomatic()) {
            Key key = typedAhead.orElseGet(() -> window.await(picture(now.get())));
            typedAhead = Optional.empty();
            log.notice(Text.EMPTY);
            action = choose(key, now.get());
            if (action.isPresent()) {
                log.markSeen();
                take(action.get());
            }
        }
    }

    private Optional<A> choose(Key key, Moment<V> moment) {
        if (animator.changeSpeed(key)) {
            log.notice(Text.of("Animation ", animator.speed()));
            return Optional.empty();
        }
        if (key.is(Kind.ESCAPE) && controls.back()) {
            return Optional.empty();
        }
        Picture behind = picture(moment);
        return controls.press(key, moment)
                .or(() -> commands.forKey(key, behind, controls.waysOut(moment.view())))
                .flatMap(line -> commands.run(line, behind));
    }

    private void take(A action) {
        V before = apply(action);
        if (controls.interrupts(before, match.view())) {
            window.dropRepeats();
        }
        // Enter skips a roll and no more: it must not also answer a question that has not been seen.
        typedAhead = actOut(before, Mode.CHOOSING, 1)
                .filter(next -> !(animator.windsUp(events) && (next.is(Kind.ENTER) || next.is(' '))));
    }

    /** Plays one action of a bot or an errand, unless a key comes first. */
    private void follow() {
        boolean hurried = skipping || (isOnErrand() && commands.errand() == Errand.LEVEL);
        Optional<Key> key = typedAhead.isPresent() ? typedAhead : pause(hurried);
        typedAhead = Optional.empty();
        boolean onErrand = isOnErrand();
        if (key.isEmpty()) {
            V before = apply(session.automaticAction().orElseThrow());
            if (hurried) {
                events.forEach(log::tell);
            } else {
                key = actOut(before, Mode.WATCHING, match.inFight() || onErrand ? BOT_HASTE : 1);
            }
        }
        key.filter(pressed -> !animator.changeSpeed(pressed)).ifPresent(pressed -> interrupt(pressed, onErrand));
    }

    private Optional<Key> pause(boolean hurried) {
        if (skipping && window.millis() - drawnAt < SKIPPED_MILLIS) {
            return window.poll();
        }
        drawnAt = window.millis();
        long millis = skipping ? 0 : hurried ? HURRIED_MILLIS : animator.millis(FRAMES_BETWEEN_ACTIONS);
        return window.await(watched(hurried ? Mode.HURRYING : Mode.WATCHING), millis);
    }

    private void interrupt(Key key, boolean onErrand) {
        if (onErrand) {
            IntStream.range(0, match.seats()).forEach(session::stopErrand);
            log.notice(Text.of("Stopped."));
        } else if (!commands.lookAround(key, watched(Mode.WATCHING))) {
            skipping = true;
            drawnAt = window.millis();
        }
    }

    private boolean isOnErrand() {
        return IntStream.range(0, match.seats()).anyMatch(session::isOnErrand);
    }

    /** Applies an action, and gives the view from before it. */
    private V apply(A action) {
        V before = match.view();
        events.clear();
        match.apply(action);
        store.record();
        return before;
    }

    private Optional<Key> actOut(V before, Mode mode, int haste) {
        return animator.play(events, haste, (shown, frame) -> picture(moment(before, shown, frame, mode)));
    }

    private Picture watched(Mode mode) {
        return picture(moment(match.view(), events, Moment.SETTLED, mode));
    }

    private Moment<V> moment(V view, List<Event> shown, int frame, Mode mode) {
        return new Moment<>(view, List.copyOf(shown), frame, mode, session.bots(), Optional.empty(), log.messages());
    }

    private Picture picture(Moment<V> moment) {
        return canvas -> {
            controls.draw(canvas.top(canvas.height() - 1), moment);
            KeyBar.draw(canvas, hints(moment));
        };
    }

    private List<String> hints(Moment<V> moment) {
        if (moment.mode() == Mode.CHOOSING) {
            return moment.isActing() && animator.windsUp(moment.events())
                    ? List.of("Enter skip", animator.speedHint())
                    : Stream.concat(controls.hints(moment).stream(), Stream.of(": command", "q quit", "? help"))
                            .toList();
        }
        if (isOnErrand()) {
            return List.of("Esc or any other key stops", animator.speedHint());
        }
        String skip = controls.onlyBotsAreLeft(moment) ? "Enter skip to the end" : "Enter skip the bots' turns";
        return List.of(skipping ? "Enter skipping..." : skip, animator.speedHint(), "q quit", "? help");
    }
}
