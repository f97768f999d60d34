package org.questrpg.content.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.content.GameModule;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Scene;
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
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/**
 * Reads a line that a player has typed: it answers a free command, and hands back an action unplayed. It never moves
 * the match or its dice.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class Interpreter<A extends Action, V> {
    private final GameModule<?, ?, A, V> module;
    private final Session<A, V> session;
    private final Match<A, V> match;
    private final Presentation<A, V> presentation;

    /** Reads for a session, and answers in the words of its match's presentation. */
    public Interpreter(GameModule<?, ?, A, V> module, Session<A, V> session, Presentation<A, V> presentation) {
        this.module = module;
        this.session = session;
        this.match = session.match();
        this.presentation = presentation;
    }

    /**
     * Reads one line.
     *
     * @throws IllegalActionException if it means nothing now, saying what would work
     */
    public Response<A> read(String line) {
        Words words = Words.of(line);
        Optional<FreeCommand> free = FreeCommand.named(words.first());
        if (free.isEmpty()) {
            return new Response.Play<>(action(line, words.first()));
        }
        FreeCommand command = free.get();
        String rest = words.rest();
        return switch (command) {
            case HELP -> reply(command, help());
            case MAP -> reply(alone(command, rest), GridText.whole(presentation.scene()));
            case INFO -> reply(command, SheetText.info(presentation.scene(), rest));
            case INVENTORY ->
                reply(
                        command,
                        SheetText.bags(
                                presentation.scene(),
                                rest.isEmpty() && match.seats() > 1 ? Integer.toString(match.seat() + 1) : rest));
            case MARKET -> reply(command, market(rest));
            case ODDS -> odds(alone(command, rest));
            case HINT -> hint(alone(command, rest));
            case AUTO -> auto(rest);
            case SAVE -> new Response.Save<>(rest);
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

    static boolean isAction(String line) {
        return FreeCommand.named(Words.of(line).first()).isEmpty();
    }

    Guide guide() {
        return module.guide(match.game());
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
        Guide guide = guide();
        List<Text> lines = new ArrayList<>(guide.rules().stream().map(Text::of).toList());
        Table table = new Table("", "").row().row(Text.styled(Style.TITLE, "To play"));
        guide.commands().forEach(usage -> list(table, usage));
        if (guide.commands().isEmpty()) {
            presentation
                    .scene()
                    .choices()
                    .forEach(choice -> list(table, new Guide.Usage(choice.action(), choice.label())));
        }
        table.row(Text.styled(Style.TITLE, "At any time"));
        Arrays.stream(FreeCommand.values()).forEach(command -> list(table, command.usage()));
        lines.addAll(table.lines());
        lines.add(Text.of("Give a name, an id or a row's number. Where only one choice fits, leave it out."));
        return lines;
    }

    private static void list(Table table, Guide.Usage usage) {
        table.row(Text.of("  ", Plain.command(usage.form())), usage.meaning());
    }

    private List<Text> market(String typed) {
        Scene scene = presentation.scene();
        return scene.shop().isPresent() ? ShopText.of(scene, typed) : ShopText.priceList(presentation.priceList());
    }

    private Response<A> odds(FreeCommand command) {
        Optional<Forecast> forecast = session.forecast();
        if (forecast.isEmpty()) {
            return reply(command, List.of(Text.of("There are no odds to give outside a fight.")));
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        presentation.battle(match.view()).ifPresent(battle -> {
            fields.put("choices", battle.choices());
            fields.put("threats", battle.threats());
        });
        fields.put("forecast", forecast.get());
        return new Response.Reply<>(command, Plain.lines(FightText.odds(presentation.scene(), forecast.get())), fields);
    }

    private Response<A> hint(FreeCommand command) {
        if (match.outcome().isPresent()) {
            throw new IllegalActionException(Reason.GAME_OVER, "The game is over.");
        }
        String action = session.hint().text();
        Scene scene = presentation.scene();
        Text prospect = scene.choices().stream()
                .filter(choice ->
                        choice.action().equals(action) && choice.odds().isPresent())
                .map(choice -> Text.of(" (", FightText.prospect(scene, choice), ")"))
                .findFirst()
                .orElse(Text.EMPTY);
        return new Response.Reply<>(
                command,
                Plain.lines(List.of(Text.of("Hint: ", Plain.command(action), prospect))),
                Map.of("action", action));
    }

    private Response<A> auto(String typed) {
        List<String> words = Arrays.stream(Errand.values()).map(Json::name).toList();
        int index = typed.isEmpty() ? Errand.FIGHT.ordinal() : words.indexOf(typed.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new IllegalActionException(Reason.UNKNOWN_NAME, Spelling.unknown("errand", typed, words));
        }
        Errand errand = Errand.values()[index];
        session.startErrand(errand);
        List<Text> lines = new ArrayList<>(List.of(Text.of(
                switch (errand) {
                    case FIGHT -> "A bot finishes this fight.";
                    case LEVEL -> "A bot travels and fights until a hero gains a level or faints.";
                    case MARKET -> "A bot walks to the nearest market, and stops if a fight starts.";
                })));
        presentation.scene().choices().stream()
                .filter(choice -> choice.errand().equals(Optional.of(errand))
                        && !choice.confirm().isEmpty())
                .forEach(choice -> lines.add(Text.styled(Style.WARNING, choice.confirm())));
        return new Response.Reply<>(
                FreeCommand.AUTO, Plain.lines(lines), Map.of("errand", errand), Optional.of(errand));
    }

    private Response<A> reply(FreeCommand command, List<Text> lines) {
        return new Response.Reply<>(command, Plain.lines(lines), Map.of());
    }
}
