package org.questrpg.terminal.store;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.grid.QuestView;

/** A few words by which a player knows a game in a list. */
final class Summary {
    private Summary() {}

    static String of(Match<?, ?> match) {
        String actions = match.step() + (match.step() == 1 ? " action" : " actions");
        return fighters(match.view()).collect(Collectors.joining(", ")) + "; " + actions;
    }

    private static Stream<String> fighters(Object view) {
        return view instanceof QuestView quest
                ? quest.heroes().stream().map(hero -> fighter(hero.who().name(), hero.level()))
                : ((BoardView) view)
                        .players().stream().map(player -> fighter(player.who().name(), player.level()));
    }

    private static String fighter(String name, int level) {
        return name + " (level " + level + ")";
    }
}
