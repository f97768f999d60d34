package org.questrpg.terminal.screen;

import com.google.common.base.CaseFormat;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.questrpg.content.SaveException;
import org.questrpg.content.json.Json;
import org.questrpg.content.play.FreeCommand;
import org.questrpg.content.play.Interpreter;
import org.questrpg.content.play.Response;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.store.GameStore;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Errand;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.Refusal;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.program.Launch;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.tty.Picture;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.CommandLine;
import org.questrpg.terminal.screen.widget.Dialogs;
import org.questrpg.terminal.screen.widget.KeyBar;
import org.questrpg.terminal.screen.widget.Menu;

/** The keys that no scene decides, and the running of the command that a key or the {@code :} line gives. */
final class Commands<A extends Action, V> {
    private final Window window;
    private final Match<A, V> match;
    private final GameStore<A, V> store;
    private final Interpreter<A, V> interpreter;
    private final Guide guide;
    private final Log log;
    private final CommandLine commandLine = new CommandLine();
    private Optional<Exit> exit = Optional.empty();
    private Optional<Errand> errand = Optional.empty();
    private String hint = "";
    private int hintStep = -1;

    Commands(Window window, Launch<?, A, V> launch, Session<A, V> session, Presentation<A, V> presentation, Log log) {
        this.window = window;
        this.match = session.match();
        this.store = launch.store();
        this.interpreter = new Interpreter<>(launch.module(), session, presentation);
        this.guide = launch.module().guide(match.game());
        this.log = log;
    }

    /** Where the player has asked to go, if they have. */
    Optional<Exit> exit() {
        return exit;
    }

    /** The errand that has been started, until it is {@link #endErrand ended}. */
    Optional<Errand> errand() {
        return errand;
    }

    void endErrand() {
        errand = Optional.empty();
    }

    /** The command that a key leads to on a player's turn, if any. */
    Optional<String> forKey(Key key, Scene scene, Picture behind) {
        boolean hinted = hintStep == match.step();
        hintStep = -1;
        if (key.is(Kind.ESCAPE) || key.is('q')) {
            return menu(key, behind, scene.choices());
        }
        return switch (key.letter()) {
            case ':' -> commandLine.read(window, behind, known());
            case 'h' -> Optional.of(hinted ? hint : FreeCommand.HINT.word());
            case 'o' -> Optional.of(FreeCommand.ODDS.word());
            case 'f' -> Optional.of(FreeCommand.AUTO.word());
            case 'm' -> Optional.of(FreeCommand.MARKET.word());
            default -> {
                lookAround(key, scene, behind);
                yield Optional.empty();
            }
        };
    }

    /** Obeys the keys that work on a bot's turn too, and says whether this was one. */
    boolean lookAround(Key key, Scene scene, Picture behind) {
        if (key.is('?')) {
            new Dialogs(window, behind).read("Help", Help.inPlay(guide, scene));
        } else if (key.is(Kind.ESCAPE) || key.is('q')) {
            menu(key, behind, List.of()).ifPresent(line -> run(line, scene, behind));
        } else {
            return log.opensFor(key, new Dialogs(window, behind));
        }
        return true;
    }

    /** Carries out a command, unless it is an action that the match accepts and the player means: that is for the caller. */
    Optional<A> run(String line, Scene scene, Picture behind) {
        Dialogs dialogs = new Dialogs(window, behind);
        try {
            // Reading an errand starts it, so it is confirmed before.
            String words =
                    CharMatcher.whitespace().trimAndCollapseFrom(line, ' ').toLowerCase(Locale.ROOT);
            if (!isConfirmed(
                    scene,
                    choice -> choice.errand().isPresent() && choice.action().equals(words),
                    dialogs)) {
                return Optional.empty();
            }
            Response<A> response = interpreter.read(line);
            if (response instanceof Response.Play<A> play) {
                Optional<Refusal> refusal = match.check(play.action());
                refusal.ifPresent(refused -> refuse(refused.message()));
                return Optional.of(play.action())
                        .filter(action -> refusal.isEmpty()
                                && isConfirmed(scene, choice -> choice.action().equals(action.text()), dialogs));
            } else if (response instanceof Response.Reply<A> reply) {
                show(reply, dialogs);
            } else if (response instanceof Response.Save<A> save) {
                log.notice(
                        Text.of("Saved to ", store.save(save.file()), ". Resume it with ", KeyBar.key("--load"), "."));
            } else {
                exit = Optional.of(Exit.QUIT);
            }
        } catch (IllegalActionException | SaveException e) {
            refuse(String.valueOf(e.getMessage()));
        }
        return Optional.empty();
    }

    private static boolean isConfirmed(Scene scene, Predicate<Choice> meant, Dialogs dialogs) {
        return scene.allChoices()
                .filter(meant.and(choice -> !choice.confirm().isEmpty() || choice.group() == Choice.Group.EXIT))
                .findFirst()
                .map(choice -> dialogs.confirm(choice.label() + "?", choice.confirm()))
                .orElse(true);
    }

    void refuse(String reason) {
        log.notice(Text.styled(Style.WARNING, reason));
    }

    private void show(Response.Reply<A> reply, Dialogs dialogs) {
        if (reply.errand().isPresent()) {
            errand = reply.errand();
            log.markSeen();
            window.dropRepeats();
        } else if (reply.fields().get("action") instanceof String action) {
            hint = action;
            hintStep = match.step();
            log.notice(Text.of(Text.join(" ", reply.lines()), ". Press ", KeyBar.key("h"), " again to do it."));
        } else if (reply.lines().size() == 1) {
            log.notice(reply.lines().get(0));
        } else {
            dialogs.read(
                    CaseFormat.UPPER_UNDERSCORE.to(
                            CaseFormat.UPPER_CAMEL, reply.command().name()),
                    reply.lines());
        }
    }

    private Optional<String> menu(Key key, Picture behind, List<Choice> choices) {
        String kept = store.isAutosaving() ? "(the game is kept)" : "(unsaved play is lost)";
        Supplier<Optional<String>> quit = () -> Optional.of(FreeCommand.QUIT.word());
        Menu<Supplier<Optional<String>>> menu = new Menu<Supplier<Optional<String>>>("", "")
                .row(Optional::empty, "Back to the game")
                .row(() -> Optional.of(FreeCommand.SAVE.word()), "Save to a file")
                .row(this::leaveForTitle, "Title screen", kept)
                .row(quit, "Quit", kept);
        choices.stream()
                .filter(choice -> choice.group() == Choice.Group.EXIT && choice.isOpen())
                .forEach(choice -> menu.row(() -> Optional.of(choice.action()), choice.label()));
        return new Dialogs(window, behind)
                .choose("Menu", menu, key.is('q') ? menu.values().indexOf(quit) : 0, Map.of('q', quit))
                .flatMap(Supplier::get);
    }

    private Optional<String> leaveForTitle() {
        exit = Optional.of(Exit.TITLE);
        return Optional.empty();
    }

    /** What the {@code :} line offers: the actions that are legal now, then every other command. */
    private List<String> known() {
        return Streams.concat(
                        match.legalActions().stream().map(Action::text),
                        interpreter.words().stream(),
                        Stream.of(Errand.values()).map(each -> "auto " + Json.name(each)))
                .toList();
    }
}
