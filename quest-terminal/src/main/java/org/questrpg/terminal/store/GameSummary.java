package org.questrpg.terminal.store;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.content.text.Figures;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.grid.QuestView;

/** A few words by which a player knows a game in a list. */
final class GameSummary {
    private GameSummary() {}

    /** Who plays, the highest level among them and the game's length: {@code Ann, Bo: level 3, 120 actions}. */
    static String of(Match<?, ?> match) {
        List<Fighter> fighters = fighters(match.view()).toList();
        String names = fighters.stream().map(Fighter::name).collect(Collectors.joining(", "));
        int level = fighters.stream().mapToInt(Fighter::level).max().orElseThrow();
        return names + ": level " + level + ", " + Figures.count(match.step(), "action");
    }

    private static Stream<Fighter> fighters(Object view) {
        return view instanceof QuestView quest
                ? quest.heroes().stream().map(hero -> new Fighter(hero.who().name(), hero.level()))
                : ((BoardView) view)
                        .players().stream()
                                .map(player -> new Fighter(player.who().name(), player.level()));
    }

    private record Fighter(String name, int level) {}
}
