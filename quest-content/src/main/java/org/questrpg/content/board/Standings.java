package org.questrpg.content.board;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Result;
import org.questrpg.content.text.Text;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.BoardView.PlayerView;

/** Who is ahead, and why: of those still in, the highest level, then the most gold. */
record Standings(BoardView view) {
    private static final Comparator<PlayerView> MERIT = Comparator.comparing((PlayerView player) -> !player.out())
            .thenComparingInt(PlayerView::level)
            .thenComparingLong(PlayerView::gold);

    Result result() {
        String cause = switch (view.outcome().orElseThrow().ending()) {
            case AGREED -> "All agreed to stop in round " + view.round() + ". " + lead("was ahead", "were ahead");
            case ROUND_LIMIT -> "Round " + view.round() + " was the last. " + lead("was ahead", "were ahead");
            default -> "The last one standing, in round " + view.round() + ".";
        };
        List<Result.Rank> ranking = view.players().stream()
                .sorted(MERIT.reversed())
                .map(player -> new Result.Rank(
                        Result.place(player, view.players(), MERIT),
                        player.who(),
                        List.of(
                                Figure.of("Level", player.level()),
                                Figure.of("Gold", player.gold()),
                                Figure.of("Laps", player.laps())),
                        player.out() ? "out" : ""))
                .toList();
        return new Result(
                Text.series(leaders()) + (leaders().size() == 1 ? " wins!" : " share the win!"),
                cause,
                true,
                ranking,
                List.of());
    }

    /** A sentence on who would win if the game ended now. */
    String ifEnded() {
        return lead("would win", "would share the win");
    }

    private String lead(String alone, String together) {
        List<String> leaders = leaders();
        if (leaders.size() > 1) {
            return Text.series(leaders) + " " + together + ", equal in level and gold.";
        }
        int level = Collections.max(view.players(), MERIT).level();
        boolean tied = view.players().stream()
                        .filter(player -> !player.out() && player.level() == level)
                        .count()
                > 1;
        return leaders.get(0) + " " + alone
                + (tied ? ", with the most gold at level " + level + "." : ", with the highest level.");
    }

    private List<String> leaders() {
        return view.players().stream()
                .filter(player -> Result.place(player, view.players(), MERIT) == 1)
                .map(player -> player.who().name())
                .toList();
    }
}
