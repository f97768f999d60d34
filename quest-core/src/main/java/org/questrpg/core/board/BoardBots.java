package org.questrpg.core.board;

import org.questrpg.core.Bot;
import org.questrpg.core.bot.Bots;

/** The bots of Monopoly RPG. {@link BoardGame#bot} finds them by name. All of them agree to end a game (B27). */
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

    /** Looks ahead, and improves on {@link #greedy()} where it can. */
    public static Bot<BoardAction, BoardView> search() {
        return agreeable(Bots.search(greedy()));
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
