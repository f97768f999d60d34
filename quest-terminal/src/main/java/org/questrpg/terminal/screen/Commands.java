package org.questrpg.terminal.screen;

import com.google.common.base.CaseFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.SaveException;
import org.questrpg.content.store.GameStore;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Errand;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.Refusal;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.play.FreeCommand;
import org.questrpg.terminal.play.Interpreter;
import org.questrpg.terminal.play.Response;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.tty.Picture;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.CommandLine;
import org.questrpg.terminal.screen.widget.Dialogs;
import org.questrpg.terminal.screen.widget.KeyBar;
import org.questrpg.terminal.screen.widget.Menu;
import org.questrpg.terminal.wording.Panels;
import org.questrpg.terminal.wording.Phrases;
import org.questrpg.terminal.wording.Usage;

/** The keys that every game has, and the running of the command that a key or the {@code :} line gives. */
final class Commands<A extends Action, V> {
    private static final String TITLE = "title";
    private static final String QUIT = "quit";

    private final Window window;
    private final Match<A, V> match;
    private final GameStore<A, V> store;
    private final Interpreter<A, V> interpreter;
    private final List<Text> help;
    private final Log log;
    private final CommandLine commandLine = new CommandLine();
    private Optional<Exit> exit = Optional.empty();
    private Errand errand = Errand.FIGHT;
    private String hint = "";
    private int hintStep = -1;

    Commands(Window window, Session<A, V> session, GameStore<A, V> store, Panels<V> panels, List<Usage> keys, Log log) {
        this.window = window;
        this.match = session.match();
        this.store = store;
        this.interpreter = new Interpreter<>(session, panels, store);
        this.help = Blocks.above(Help.keys(keys), panels.rules());
        this.log = log;
    }

    /** Where the player has asked to go, if they have. */
    Optional<Exit> exit() {
        return exit;
    }

    /** The errand that was started last. */
    Errand errand() {
        return errand;
    }

    /** The command that a key leads to on a player's turn, if any. */
    Optional<String> forKey(Key key, Picture behind, List<Usage> waysOut) {
        boolean hinted = hintStep == match.step();
        hintStep = -1;
        if (key.is(Kind.ESCAPE) || key.is('q')) {
            return menu(key, behind, waysOut);
        }
        return switch (key.letter()) {
            case ':' -> commandLine.read(window, behind, known());
            case 'h' -> Optional.of(hinted ? hint : "hint");
            case 'o' -> Optional.of("odds");
            case 'f' -> Optional.of("auto");
            default -> {
                lookAround(key, behind);
                yield Optional.empty();
            }
        };
    }

    /** Obeys the keys that work on a bot's turn too, and says whether this was one. */
    boolean lookAround(Key key, Picture behind) {
        if (key.is('?')) {
            new Dialogs(window, behind).read("Help", help);
        } else if (key.is(Kind.PAGE_UP) || key.is('l')) {
            log.open(new Dialogs(window, behind));
        } else if (key.is(Kind.ESCAPE) || key.is('q')) {
            menu(key, behind, List.of()).ifPresent(line -> run(line, behind));
        } else {
            return false;
        }
        return true;
    }

    /** Carries out a command, unless it is an action that the match would accept: that is for the caller. */
    Optional<A> run(String line, Picture behind) {
        try {
            Response<A> response = interpreter.read(line);
            if (response instanceof Response.Play<A> play) {
                Optional<Refusal> refusal = match.check(play.action());
                refusal.ifPresent(refused -> refuse(refused.message()));
                return refusal.isEmpty() ? Optional.of(play.action()) : Optional.empty();
            } else if (response instanceof Response.Reply<A> reply) {
                show(reply, behind);
            } else {
                exit = Optional.of(Exit.QUIT);
            }
        } catch (IllegalActionException | SaveException e) {
            refuse(String.valueOf(e.getMessage()));
        }
        return Optional.empty();
    }

    private void refuse(String reason) {
        log.notice(Text.styled(Style.WARNING, reason));
    }

    private void show(Response.Reply<A> reply, Picture behind) {
        if (reply.fields().get("errand") instanceof Errand started) {
            errand = started;
            log.markSeen();
            window.dropRepeats();
        } else if (reply.fields().get("action") instanceof String action) {
            hint = action;
            hintStep = match.step();
            log.notice(Text.of(Text.join(" ", reply.lines()), ". Press ", KeyBar.key("h"), " again to do it."));
        } else if (reply.lines().size() == 1) {
            log.notice(reply.lines().get(0));
        } else {
            new Dialogs(window, behind)
                    .read(
                            CaseFormat.UPPER_UNDERSCORE.to(
                                    CaseFormat.UPPER_CAMEL, reply.command().name()),
                            reply.lines());
        }
    }

    private Optional<String> menu(Key key, Picture behind, List<Usage> waysOut) {
        String kept = store.isAutosaving() ? "(the game is kept)" : "(unsaved play is lost)";
        Menu<String> menu = new Menu<String>("", "")
                .row("", "Back to the game")
                .row("save", "Save to a file")
                .row(TITLE, "Title screen", kept)
                .row(QUIT, "Quit", kept);
        waysOut.forEach(usage -> menu.row(usage.form(), usage.meaning()));
        int start = key.is('q') ? menu.values().indexOf(QUIT) : 0;
        String chosen = new Dialogs(window, behind)
                .choose("Menu", menu, start, Map.of('q', QUIT))
                .orElse("");
        Optional<Usage> wayOut =
                waysOut.stream().filter(usage -> usage.form().equals(chosen)).findFirst();
        if (wayOut.isPresent()) {
            Menu<Boolean> sure = new Menu<Boolean>("").row(false, "No, play on").row(true, "Yes");
            return new Dialogs(window, behind)
                    .choose(wayOut.get().meaning() + "?", sure, 0, Map.of())
                    .filter(yes -> yes)
                    .map(yes -> chosen);
        } else if (chosen.equals(TITLE)) {
            exit = Optional.of(Exit.TITLE);
        }
        return chosen.isEmpty() || chosen.equals(TITLE) ? Optional.empty() : Optional.of(chosen);
    }

    /** What the {@code :} line offers: the actions that are legal now, then every other command. */
    private List<String> known() {
        List<String> known = new ArrayList<>();
        match.legalActions().forEach(action -> known.add(action.text()));
        known.addAll(FreeCommand.words());
        known.addAll(match.game().verbs());
        for (Errand each : Errand.values()) {
            known.add("auto " + Phrases.word(each));
        }
        return known;
    }
}
