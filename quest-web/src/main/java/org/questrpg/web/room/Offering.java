package org.questrpg.web.room;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.questrpg.content.GameModule;
import org.questrpg.content.json.JsonTree;
import org.questrpg.content.json.Messages;
import org.questrpg.content.store.SaveFormat;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Match;
import org.questrpg.core.Problem;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestGame;

/**
 * One game as a server offers it: what may be chosen before play, and the setup that those choices make.
 *
 * @param <S> the game's setup
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public abstract sealed class Offering<S, A extends Action, V> permits BoardOffering, QuestOffering {
    private final GameModule<?, S, A, V> kind;
    private final Game<S, A, V> game;

    Offering(GameModule<?, S, A, V> kind, Game<S, A, V> game) {
        this.kind = kind;
        this.game = game;
    }

    /** The offering of either built-in game, on the catalog that it was made with. */
    public static Offering<?, ?, ?> of(Game<?, ?, ?> game) {
        return game instanceof BoardGame board ? new BoardOffering(board) : new QuestOffering((QuestGame) game);
    }

    /** What a page needs in order to set a game up. */
    public Map<String, Object> description() {
        Map<String, Object> description = new LinkedHashMap<>();
        description.put("protocol", Messages.VERSION);
        description.put("game", game.id());
        description.put("minSeats", minSeats());
        description.put("maxSeats", maxSeats());
        description.put("bots", game.botNames());
        description.put("choices", choices());
        description.put("catalog", kind.catalogJson(game));
        return description;
    }

    /** The game, on the server's own catalog. */
    public Game<S, A, V> game() {
        return game;
    }

    GameModule<?, S, A, V> kind() {
        return kind;
    }

    SaveFormat<A, V> format() {
        return new SaveFormat<>(kind);
    }

    abstract int minSeats();

    abstract int maxSeats();

    abstract Record choices();

    abstract S setup(JsonTree options, List<String> names);

    abstract Record options(S setup);

    abstract List<String> names(S setup);

    /** The roster for a new game on the server's catalog, where an uploaded game may have had another. */
    Roster onOwnCatalog(Roster roster) {
        return roster;
    }

    /** Refuses a roster on which no game could start. */
    void check(Roster roster) {
        start(roster, 0);
    }

    Session<A, V> start(Roster roster, long seed) {
        S setup;
        try {
            setup = setup(roster.options(), roster.names());
        } catch (InvalidDataException e) {
            throw Refused.malformed(e);
        }
        try {
            return new Session<>(game.start(setup, Dice.seeded(seed)), roster.ownBots());
        } catch (InvalidDataException e) {
            Problem problem = e.problems().get(0);
            // A list's problems speak for themselves, but one with a figure needs the figure's key.
            throw problem.message().startsWith("expected") ? Refused.malformed(e) : Refused.choice(problem.message());
        }
    }

    JsonTree optionsOf(Match<?, ?> match) {
        return JsonTree.of(options(setupOf(match)));
    }

    List<String> namesOf(Match<?, ?> match) {
        return names(setupOf(match));
    }

    private S setupOf(Match<?, ?> match) {
        return kind.setup(match);
    }
}
