package com.example.bot;

import java.util.List;
import org.questrpg.content.Catalogs;
import org.questrpg.core.Bot;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.lab.Lab;
import org.questrpg.core.lab.Rate;

/** Measures {@link Brawler} against the built-in bots. Run it with {@code mvn -q compile exec:java}. */
public final class Contest {
    private static final BoardGame GAME = new BoardGame(Catalogs.board());

    private Contest() {}

    public static void main(String[] args) {
        for (String rival : List.of("random", "greedy")) {
            Rate wins = winsAgainst(rival);
            System.out.printf(
                    "Against %s, Brawler wins %.1f%% of %d games (%.1f%% to %.1f%%).%n",
                    rival, 100 * wins.share(), wins.of(), 100 * wins.low(), 100 * wins.high());
        }
    }

    /** The dice decide who moves first, so one seat is as good as the other. */
    static Rate winsAgainst(String rival) {
        List<Bot<BoardAction, BoardView>> bots = List.of(new Brawler(), GAME.bot(rival));
        return Lab.of(GAME, BoardSetup.of("Brawler", "Rival"), bots)
                .play(42, 0, 2_000)
                .winsBySeat()
                .get(0);
    }
}
