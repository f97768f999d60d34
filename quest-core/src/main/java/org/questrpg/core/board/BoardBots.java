package org.questrpg.core.board;

import org.questrpg.core.Bot;
import org.questrpg.core.Outcome;
import org.questrpg.core.bot.Bots;

/** The bots of Monopoly RPG. {@link BoardGame#bot} finds them by name. All but {@link #search()} agree to any proposal to end a game (B27). */
public final class BoardBots {
    private BoardBots() {}

    /** Picks any legal action. */
    public static Bot<BoardAction, BoardView> random() {
        return agreeable(Bots.random());
    }

    /** Buys a favorite weapon and supplies, attacks the weakest opponent, and heals or flees when in danger. */
    public static Bot<BoardAction, BoardView> greedy() {
        return new GreedyBot(null);
    }

    /** Looks ahead, and improves on {@link #greedy()} where it can. It agrees to end only a game that it would win. */
    public static Bot<BoardAction, BoardView> search() {
        Bot<BoardAction, BoardView> search = Bots.search(greedy());
        return turn -> {
            BoardState state = BoardState.of(turn);
            if (state.vote == null) {
                return search.choose(turn);
            }
            Outcome ifEnded = Ranking.outcome(state.players, Outcome.Ending.AGREED);
            return ifEnded.winners().contains(turn.seat()) ? new BoardAction.Agree() : new BoardAction.Refuse();
        };
    }

    /** Never buys, heals or flees: a measure of how much choices matter. */
    static Bot<BoardAction, BoardView> attackOnly() {
        return agreeable(turn -> {
            BoardState state = BoardState.of(turn);
            if (state.inFight()) {
                return new BoardAction.Attack(state.encounter().battle().weakestOpponent());
            }
            return state.visiting ? new BoardAction.Done() : new BoardAction.Roll();
        });
    }

    private static Bot<BoardAction, BoardView> agreeable(Bot<BoardAction, BoardView> bot) {
        return turn -> BoardState.of(turn).vote != null ? new BoardAction.Agree() : bot.choose(turn);
    }
}
