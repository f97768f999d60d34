package org.questrpg.terminal.play;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.content.SaveException;
import org.questrpg.content.store.GameStore;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Errand;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.Reason;
import org.questrpg.core.bot.Forecast;
import org.questrpg.core.bot.Session;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;
import org.questrpg.terminal.wording.BattlePanels;
import org.questrpg.terminal.wording.Panels;
import org.questrpg.terminal.wording.Phrases;
import org.questrpg.terminal.wording.Usage;

/**
 * Reads a line that a player has typed: it answers a free command, and hands back an action unplayed. It never moves
 * the match or its dice.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class Interpreter<A extends Action, V> {
    private final Session<A, V> session;
    private final Match<A, V> match;
    private final Panels<V> panels;
    private final GameStore<A, V> store;

    /** Reads for a session that the store has begun to keep. */
    public Interpreter(Session<A, V> session, Panels<V> panels, GameStore<A, V> store) {
        this.session = session;
        this.match = session.match();
        this.panels = panels;
        this.store = store;
    }

    /**
     * Reads one line.
     *
     * @throws IllegalActionException if it means nothing now, saying what would work
     * @throws SaveException if {@code save} fails
     */
    public Response<A> read(String line) throws SaveException {
        Words words = Words.of(line);
        Optional<FreeCommand> free = FreeCommand.named(words.first());
        if (free.isEmpty()) {
            return new Response.Play<>(action(line, words.first()));
        }
        FreeCommand command = free.get();
        String rest = words.rest();
        return switch (command) {
            case HELP -> reply(command, help());
            case MAP -> reply(alone(command, rest), panels.map(match.view()));
            case INFO -> reply(command, panels.info(match.view(), rest));
            case INVENTORY -> reply(command, panels.inventory(match.view(), rest));
            case MARKET -> reply(command, panels.market(match.view(), rest));
            case ODDS -> odds(alone(command, rest));
            case HINT -> hint(alone(command, rest));
            case AUTO -> auto(rest);
            case SAVE -> save(rest);
            case QUIT -> {
                alone(command, rest);
                yield new Response.Quit<>();
            }
        };
    }

    /** Every first word that can be typed, the game's own first. */
    public List<String> words() {
        return Stream.concat(match.game().verbs().stream(), FreeCommand.words().stream())
                .toList();
    }

    private A action(String line, String verb) {
        try {
            return match.parse(line);
        } catch (IllegalActionException e) {
            // The game knows its own verbs alone, so it cannot guess that "hlep" was meant for us.
            Optional<String> guess = Spelling.closest(verb, words()).filter(FreeCommand.words()::contains);
            if (e.reason() == Reason.UNKNOWN_COMMAND && guess.isPresent()) {
                throw new IllegalActionException(e.reason(), Spelling.unknown("command", verb, List.of(guess.get())));
            }
            throw e;
        }
    }

    private static FreeCommand alone(FreeCommand command, String rest) {
        if (!rest.isEmpty()) {
            throw new IllegalActionException(
                    Reason.UNKNOWN_COMMAND,
                    Names.quote(command.word()) + " takes no further words. Try: " + command.word() + ".");
        }
        return command;
    }

    private List<Text> help() {
        List<Text> lines = new ArrayList<>(Blocks.wrap(panels.rules(), Panels.WIDTH));
        Table table = new Table("", "").row().row(Text.styled(Style.TITLE, "To play"));
        panels.commands().forEach(usage -> list(table, usage));
        table.row(Text.styled(Style.TITLE, "At any time"));
        Arrays.stream(FreeCommand.values()).forEach(command -> list(table, command.usage()));
        lines.addAll(table.lines());
        lines.add(Text.of("Give a name, an id or a row's number. Where only one choice fits, leave it out."));
        return lines;
    }

    private static void list(Table table, Usage usage) {
        table.row(Text.of("  ", Phrases.command(usage.form())), usage.meaning());
    }

    private Response<A> odds(FreeCommand command) {
        Optional<BattleView> battle = panels.battle(match.view());
        Optional<Forecast> forecast = session.forecast();
        if (battle.isEmpty() || forecast.isEmpty()) {
            return reply(command, List.of(Text.of("There are no odds to give outside a fight.")));
        }
        return new Response.Reply<>(
                command,
                BattlePanels.odds(battle.get(), forecast.get()),
                ImmutableMap.of(
                        "choices",
                        battle.get().choices(),
                        "threats",
                        battle.get().threats(),
                        "forecast",
                        forecast.get()));
    }

    private Response<A> hint(FreeCommand command) {
        if (match.outcome().isPresent()) {
            throw new IllegalActionException(Reason.GAME_OVER, "The game is over.");
        }
        String action = session.hint().text();
        Text prospect = panels.battle(match.view())
                .map(battle -> BattlePanels.prospect(battle, action))
                .orElse(Text.EMPTY);
        Text line = Text.of("Hint: ", Phrases.command(action), prospect.isEmpty() ? "" : Text.of(" (", prospect, ")"));
        return new Response.Reply<>(command, List.of(line), Map.of("action", action));
    }

    private Response<A> auto(String typed) {
        List<String> words = Arrays.stream(Errand.values()).map(Phrases::word).toList();
        int index = typed.isEmpty() ? Errand.FIGHT.ordinal() : words.indexOf(typed.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new IllegalActionException(Reason.UNKNOWN_NAME, Spelling.unknown("errand", typed, words));
        }
        Errand errand = Errand.values()[index];
        session.startErrand(errand);
        String task = switch (errand) {
            case FIGHT -> "A bot finishes this fight.";
            case LEVEL -> "A bot travels and fights until a hero gains a level or faints.";
            case MARKET -> "A bot walks to the nearest market, and stops if a fight starts.";
        };
        return new Response.Reply<>(FreeCommand.AUTO, List.of(Text.of(task)), Map.of("errand", errand));
    }

    private Response<A> save(String typedName) throws SaveException {
        String file = store.save(typedName).toString();
        Text line = Text.of("Saved to ", file, ". Resume it with ", Phrases.command("--load"), ".");
        return new Response.Reply<>(FreeCommand.SAVE, List.of(line), Map.of("file", file));
    }

    private Response<A> reply(FreeCommand command, List<Text> lines) {
        return new Response.Reply<>(command, lines, Map.of());
    }
}
