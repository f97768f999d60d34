package org.questrpg.web.room;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import org.questrpg.content.GameModule;
import org.questrpg.content.json.JsonTree;
import org.questrpg.content.json.Messages;
import org.questrpg.content.play.Daily;
import org.questrpg.content.play.SetupForm;
import org.questrpg.content.scene.Field;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Picture;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;

/** One game as a server offers it: a module, on the server's catalog. */
final class Mode<S, A extends Action, V> {
    private final GameModule<?, S, A, V> module;
    private final Game<S, A, V> game;
    private final SetupForm<S, A, V> form;

    Mode(GameModule<?, S, A, V> module, Game<S, A, V> game) {
        this.module = module;
        this.game = game;
        this.form = new SetupForm<>(module, game);
    }

    GameModule<?, S, A, V> module() {
        return module;
    }

    SetupForm<S, A, V> form() {
        return form;
    }

    List<String> bots() {
        return game.botNames();
    }

    /** What a page needs in order to offer this game and set it up. */
    JsonTree description() {
        return JsonTree.parse(Messages.brief(new Description(
                module.id(),
                module.title(),
                module.pitch(),
                module.isSuggested(),
                form.hasDaily(),
                module.cover(),
                module.guide(game),
                form.fields(),
                bots(),
                module.art().stream().map(this::url).toList(),
                module.styles().stream().map(this::url).toList())));
    }

    /** The same for a client that knows the game. */
    Map<String, Object> releasedDescription() {
        return ImmutableMap.of(
                "protocol", Messages.VERSION,
                "game", module.id(),
                "minSeats", form.minSeats(),
                "maxSeats", form.maxSeats(),
                "bots", bots(),
                "choices", module.releasedChoices(game),
                "catalog", module.catalogJson(game));
    }

    String url(String file) {
        return "modes/" + module.id() + "/" + file;
    }

    /** The setup that a roster asks for. It is refused if no game could start on it. */
    S setup(Roster roster) {
        SetupForm<S, A, V> answered = withOptions(roster.options());
        try {
            return answered.withNames(roster.names()).lineup().setup();
        } catch (InvalidDataException e) {
            Problem problem = e.problems().get(0);
            // The seats are no option, so their path would mean nothing.
            throw form.isAboutSeats(problem) ? Refused.choice(problem.message()) : badOption(problem);
        }
    }

    private SetupForm<S, A, V> withOptions(JsonTree options) {
        try {
            return form.withOptions(options);
        } catch (InvalidDataException e) {
            throw badOption(e.problems().get(0));
        }
    }

    private static Refused badOption(Problem problem) {
        return new Refused(Code.BAD_REQUEST, (problem.path().isEmpty() ? "" : "options.") + problem);
    }

    Session<A, V> start(Roster roster, long seed) {
        return new Session<>(game.start(setup(roster), Dice.seeded(seed)), roster.ownBots());
    }

    Session<A, V> startDaily(Roster roster) {
        S setup = module.daily(setup(roster))
                .orElseThrow(() -> new Refused(Code.BAD_REQUEST, "daily: this game has no daily run."));
        return new Session<>(game.start(setup, Dice.seeded(Daily.seedOfToday())), roster.ownBots());
    }

    private record Description(
            String id,
            String title,
            String pitch,
            boolean suggested,
            boolean daily,
            List<Picture> cover,
            Guide guide,
            List<Field> fields,
            List<String> bots,
            List<String> art,
            List<String> styles) {}
}
