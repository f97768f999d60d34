package org.questrpg.core.grid;

import org.questrpg.core.Bot;
import org.questrpg.core.bot.Bots;

/** The bots of The Quest. {@link QuestGame#bot} finds them by name. */
public final class QuestBots {
    private QuestBots() {}

    /** Picks any legal action. */
    public static Bot<QuestAction, QuestView> random() {
        return Bots.random();
    }

    /** Buys the best gear that it can afford, heals when low, and strikes the weakest monster. */
    public static Bot<QuestAction, QuestView> greedy() {
        return new GreedyBot(true);
    }

    /** Plays as {@link #greedy()} does, but never trades: a measure of what gear is worth. */
    public static Bot<QuestAction, QuestView> neverShop() {
        return new GreedyBot(false);
    }

    /** Looks ahead, and improves on {@link #greedy()} where it can. */
    public static Bot<QuestAction, QuestView> search() {
        return Bots.search(greedy());
    }
}
