package org.questrpg.core.board;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.questrpg.core.Bot;
import org.questrpg.core.CatalogGame;
import org.questrpg.core.Review;
import org.questrpg.core.Stage;
import org.questrpg.core.State;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.dice.Dice;

/** Monopoly RPG: two to four players race round a ring, fighting monsters and each other until one is left. */
public final class BoardGame extends CatalogGame<BoardCatalog, BoardSetup, BoardAction, BoardView> {
    private final BoardContent content;

    /** The game with the given content. */
    public BoardGame(BoardCatalog catalog) {
        super(catalog);
        this.content = new BoardContent(catalog);
    }

    @Override
    public BoardCatalog catalog() {
        return content.catalog;
    }

    @Override
    public Mechanics mechanics() {
        return content.mechanics;
    }

    @Override
    public String id() {
        return "board";
    }

    @Override
    protected void check(BoardSetup setup) {
        Seating.check(setup, content);
    }

    @Override
    protected State<BoardAction, BoardView> open(BoardSetup setup, Dice dice) {
        List<Player> players = Seating.players(setup, content);
        Ring ring = setup.layout() == BoardSetup.Layout.CLASSIC ? content.classicRing : Ring.shuffled(dice);
        BoardState state = new BoardState(content, ring, TurnOrder.roll(players.size(), dice), players);
        state.round = setup.round();
        if (!setup.fight().isEmpty()) {
            Seating.startBattle(state, setup, Stage.unheard(dice));
        }
        return state;
    }

    @Override
    public Review review(BoardSetup setup) {
        return BoardReview.of(content);
    }

    /** Besides those on offer: {@code attack-only}, and {@code greedy:ID}, which always wants that weapon. */
    @Override
    protected Map<String, Bot<BoardAction, BoardView>> bots() {
        Map<String, Bot<BoardAction, BoardView>> bots = new LinkedHashMap<>();
        bots.put("random", BoardBots.random());
        bots.put("greedy", BoardBots.greedy());
        bots.put("search", BoardBots.search());
        bots.put("attack-only", BoardBots.attackOnly());
        catalog().weapons().forEach(weapon -> bots.put("greedy:" + weapon.id(), new GreedyBot(weapon.id())));
        return bots;
    }

    @Override
    public List<String> botNames() {
        return List.of("random", "greedy", "search");
    }

    @Override
    public List<String> verbs() {
        return BoardParser.VERBS;
    }
}
