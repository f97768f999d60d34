package org.questrpg.modes.tycoon;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.scene.Chart;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Result;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Text;
import org.questrpg.modes.tycoon.TycoonView.PlayerView;

/** Who is ahead: of those still in, the highest net worth. */
record Standings(TycoonView view) {
    private static final List<String> PLACES = List.of("1st", "2nd", "3rd", "4th");
    private static final Comparator<PlayerView> MERIT =
            Comparator.comparing((PlayerView player) -> !player.resigned()).thenComparingLong(PlayerView::worth);

    private int place(PlayerView player) {
        return Result.place(player, view.players(), MERIT);
    }

    /** A player's net worth and place, for their sheet. */
    Figure figure(PlayerView player) {
        return Figure.of("Net worth", Figures.of(player.worth()) + " (" + PLACES.get(place(player) - 1) + ")")
                .shown("Worth", "");
    }

    long lands(PlayerView player) {
        return view.lands().stream()
                .filter(land -> land.owner().equals(Optional.of(player.who().index())))
                .count();
    }

    Result result() {
        String cause = switch (view.outcome().orElseThrow().ending()) {
            case AGREED -> "The richest when all agreed to stop, in round " + view.round() + ".";
            case ROUND_LIMIT -> "The richest after " + Figures.count(view.round(), "round") + ".";
            default -> "Everybody else had resigned by round " + view.round() + ".";
        };
        List<PlayerView> ranked =
                view.players().stream().sorted(MERIT.reversed()).toList();
        List<Result.Rank> ranking = ranked.stream()
                .map(player -> new Result.Rank(
                        place(player),
                        player.who(),
                        List.of(
                                Figure.of("Net worth", player.worth()),
                                Figure.of("Lands", lands(player)),
                                Figure.of("Gold", player.gold())),
                        player.resigned() ? "resigned" : ""))
                .toList();
        List<Chart.Series> series = ranked.stream()
                .map(PlayerView::who)
                .map(who -> new Chart.Series(
                        who,
                        view.worths().stream()
                                .map(round -> round.get(who.index()))
                                .toList()))
                .toList();
        return new Result(leaders(" wins!", " share the win!"), cause, true, ranking, List.of())
                .with(new Chart("Net worth", "round", series));
    }

    /** A sentence on who would win if the game ended now. */
    String ifEnded() {
        return leaders(" would win", " would share the win") + ", with the highest net worth.";
    }

    private String leaders(String alone, String together) {
        List<String> names = view.players().stream()
                .filter(player -> place(player) == 1)
                .map(player -> player.who().name())
                .toList();
        return Text.series(names) + (names.size() == 1 ? alone : together);
    }
}
