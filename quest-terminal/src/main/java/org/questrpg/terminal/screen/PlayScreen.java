package org.questrpg.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Cue;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Score;
import org.questrpg.content.store.BestRuns;
import org.questrpg.content.store.GameStore;
import org.questrpg.content.store.Replay;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Errand;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.Who;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.program.Launch;
import org.questrpg.terminal.screen.Animator.Pace;
import org.questrpg.terminal.screen.draw.Frame;
import org.questrpg.terminal.screen.draw.SceneDrawing;
import org.questrpg.terminal.screen.draw.SceneDrawing.Mode;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.tty.Picture;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.KeyBar;

/** The loop of one match: it takes each action from the player or a bot, applies it, and has it acted out. */
final class PlayScreen<A extends Action, V> {
    private static final long HURRIED_MILLIS = 8;
    private static final long SKIPPED_MILLIS = 100;
    private static final String ADVISER = "greedy";

    private final Window window;
    private final Session<A, V> session;
    private final Match<A, V> match;
    private final GameStore<A, V> store;
    private final Presentation<A, V> presentation;
    private final Log log = new Log();
    private final Animator animator;
    private final Commands<A, V> commands;
    private final SceneKeys keys;
    private final boolean hasPrices;
    private final List<Event> events = new ArrayList<>();
    private Frame frame;
    private Optional<Key> typedAhead = Optional.empty();
    private boolean skipping;
    private long drawnAt;

    PlayScreen(Window window, Launch<?, A, V> launch, Session<A, V> session) {
        this.window = window;
        this.session = session;
        this.match = session.match();
        this.store = launch.store();
        this.presentation = launch.module().present(match);
        this.frame = new Frame(presentation.scene());
        this.keys = new SceneKeys(frame.scene());
        this.hasPrices = !presentation.priceList().isEmpty();
        this.animator = new Animator(window, log);
        this.commands = new Commands<>(window, launch, session, presentation, log);
        log.retell(launch.module(), Replay.of(session), match.step());
        store.warnTo(warning -> log.add(List.of(Line.of(Text.styled(Style.WARNING, warning)))));
        store.begin(session, true);
        match.onEvent(events::add);
    }

    /** Plays until the player leaves, which may be from the screen of the result. */
    Exit run(List<Text> banner) {
        while (match.outcome().isEmpty() && commands.exit().isEmpty()) {
            if (session.isAutomatic()) {
                follow();
            } else {
                skipping = false;
                ask();
            }
        }
        return commands.exit().orElseGet(() -> end(banner));
    }

    private Exit end(List<Text> banner) {
        Optional<Score> score = presentation.score();
        List<Text> bestRuns = score.flatMap(earned -> store.keepScore(session, earned))
                .map(BestRuns::lines)
                .orElse(List.of());
        return EndScreen.run(window, banner, frame.scene(), match, log, score, bestRuns);
    }

    private void ask() {
        placeCursor();
        Scene scene = frame.scene();
        Picture picture = picture(() -> new SceneDrawing(frame, keys.cursor(), Mode.CHOOSING), this::hints);
        Optional<A> action = Optional.empty();
        while (action.isEmpty() && commands.exit().isEmpty() && !session.isAutomatic()) {
            Key key = typedAhead.orElseGet(() -> window.await(picture));
            typedAhead = Optional.empty();
            log.notice(Text.EMPTY);
            if (animator.changeSpeed(key)) {
                log.notice(Text.of("Animation ", animator.speed()));
            } else if (!keys.looks(key)) {
                action = command(key, picture).flatMap(line -> commands.run(line, scene, picture));
            }
        }
        action.ifPresent(this::take);
    }

    private void placeCursor() {
        Scene.Heading asked = keys.cursor().scene().heading();
        boolean advised = match.inFight() && match.game().botNames().contains(ADVISER);
        boolean slid = keys.enter(
                frame.scene(),
                advised ? match.game().bot(ADVISER).choose(match.turn()).text() : "");
        if (slid || isUnforeseen(asked, frame.scene().heading())) {
            dropRepeats();
        }
        commands.errand().ifPresent(errand -> {
            log.add(presentation.afterErrand(errand));
            if (errand == Errand.MARKET) {
                keys.openShop();
            }
        });
        commands.endErrand();
    }

    /** Drops the keys that play runs on with. Any other that was typed ahead is meant, and so are its repeats. */
    private void dropRepeats() {
        typedAhead = typedAhead.filter(key -> !key.is(Kind.ENTER)
                && !key.is(' ')
                && key.across() + key.down() == 0
                && !Character.isDigit(key.letter()));
        if (typedAhead.isEmpty()) {
            window.dropRepeats();
        }
    }

    /** Whether a key that is still going was meant for another question. Enter may run on from a roll to its fight. */
    private static boolean isUnforeseen(Scene.Heading before, Scene.Heading now) {
        return switch (now.kind()) {
            case ROLL, TRAVEL, OVER -> false;
            case FIGHT -> before.kind() == Scene.Kind.TRAVEL;
            case SHOP, DECIDE -> !before.equals(now);
        };
    }

    private Optional<String> command(Key key, Picture behind) {
        Optional<Choice> choice = keys.press(key);
        if (choice.isEmpty()) {
            return commands.forKey(key, frame.scene(), behind);
        }
        choice.flatMap(Choice::closed).ifPresent(refusal -> commands.refuse(refusal.message()));
        return choice.filter(Choice::isOpen).map(Choice::action);
    }

    private void take(A action) {
        log.markSeen();
        List<Line> lines = apply(action);
        boolean rolls = lines.stream().flatMap(line -> line.cues().stream()).anyMatch(Cue.Roll.class::isInstance);
        Scene asked = frame.scene();
        Picture picture = picture(
                () -> frame.scene().equals(asked) && !rolls
                        ? new SceneDrawing(frame, keys.cursor(), Mode.CHOOSING)
                        : SceneDrawing.watched(frame, Mode.WATCHING),
                () -> rolls ? List.of("Enter skip", animator.speedHint()) : hints());
        // Enter skips a roll and no more: it must not also answer a question that has not been seen.
        typedAhead =
                actOut(lines, Pace.FULL, picture).filter(next -> !(rolls && (next.is(Kind.ENTER) || next.is(' '))));
        if (onlyBotsAreLeft()) {
            dropRepeats();
        }
    }

    /** Plays one action of a bot or an errand, unless a key comes first. */
    private void follow() {
        boolean onErrand = isOnErrand();
        boolean hurried = skipping || (onErrand && commands.errand().equals(Optional.of(Errand.LEVEL)));
        boolean botsFight = frame.scene()
                .fight()
                .filter(fight -> Stream.concat(fight.near().stream(), fight.far().stream())
                        .noneMatch(this::isPerson))
                .isPresent();
        Pace pace = botsFight ? Pace.BRIEF : Pace.BRISK;
        Optional<Key> key = typedAhead.isPresent() ? typedAhead : pause(hurried, pace);
        typedAhead = Optional.empty();
        if (key.isEmpty()) {
            List<Line> lines = apply(session.automaticAction().orElseThrow());
            if (hurried) {
                lines.forEach(line -> log.add(line, botsFight));
                frame = new Frame(presentation.scene());
            } else {
                key = actOut(lines, pace, watched(Mode.WATCHING));
            }
        }
        key.filter(pressed -> !animator.changeSpeed(pressed)).ifPresent(pressed -> interrupt(pressed, onErrand));
    }

    private Optional<Key> pause(boolean hurried, Pace pace) {
        if (skipping && window.millis() - drawnAt < SKIPPED_MILLIS) {
            return window.poll();
        }
        drawnAt = window.millis();
        long millis = skipping ? 0 : hurried ? HURRIED_MILLIS : animator.pause(pace);
        return window.await(watched(hurried ? Mode.HURRYING : Mode.WATCHING), millis);
    }

    private void interrupt(Key key, boolean onErrand) {
        if (onErrand) {
            IntStream.range(0, match.seats()).forEach(session::stopErrand);
            commands.endErrand();
            log.notice(Text.of("Stopped."));
        } else if (!commands.lookAround(key, frame.scene(), watched(Mode.WATCHING))) {
            skipping = true;
            drawnAt = window.millis();
        }
    }

    private List<Line> apply(A action) {
        events.clear();
        match.apply(action);
        store.record();
        return events.stream()
                .flatMap(event -> presentation.tell(event).stream())
                .toList();
    }

    private Optional<Key> actOut(List<Line> lines, Pace pace, Picture picture) {
        Scene next = presentation.scene();
        frame = new Frame(frame.scene());
        Optional<Key> key = animator.play(lines, frame, next, pace, picture);
        frame = frame.settled(next);
        return key;
    }

    private boolean isOnErrand() {
        return IntStream.range(0, match.seats()).anyMatch(session::isOnErrand);
    }

    private boolean isPerson(Who who) {
        return !who.monster() && !session.bots().containsKey(match.seats() > 1 ? who.index() : 0);
    }

    private boolean onlyBotsAreLeft() {
        return !session.bots().isEmpty()
                && frame.scene().sheets().stream().allMatch(sheet -> sheet.out() || !isPerson(sheet.who()));
    }

    private Picture watched(Mode mode) {
        return picture(() -> SceneDrawing.watched(frame, mode), () -> {
            if (isOnErrand()) {
                return List.of("Esc or any other key stops", animator.speedHint());
            }
            String skip = onlyBotsAreLeft() ? "Enter skip to the end" : "Enter skip the bots' turns";
            return List.of(skipping ? "Enter skipping..." : skip, animator.speedHint(), "q quit", "? help");
        });
    }

    private Picture picture(Supplier<SceneDrawing> drawing, Supplier<List<String>> hints) {
        return canvas -> {
            log.draw(drawing.get().draw(canvas.top(canvas.height() - 1)));
            KeyBar.draw(canvas, hints.get());
        };
    }

    private List<String> hints() {
        return Stream.concat(keys.hints(hasPrices).stream(), Stream.of(": command", "q quit", "? help"))
                .toList();
    }
}
