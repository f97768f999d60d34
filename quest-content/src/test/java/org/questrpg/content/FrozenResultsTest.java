package org.questrpg.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;

/**
 * People's seeded scripts depend on these results, so unlike the goldens they are never renewed. A row changes only
 * when a rule is found to have been wrong.
 */
class FrozenResultsTest {
    @ParameterizedTest
    @CsvSource({
        "greedy, bram ilse cedric, 10, 43457 e206424c",
        "greedy, bram, 10, 29615 a9df41e7",
        "greedy, ilse, 10, 22749 4b79ed15",
        "random, bram ilse, 3, 6018 99b015a8"
    })
    void theQuest(String bot, String heroes, int goalLevel, String ends) {
        QuestSetup party = QuestSetup.of(heroes.split(" ")).withGoalLevel(goalLevel);

        assertThat(ends(new QuestGame(Catalogs.quest()), party, bot, 10)).isEqualTo(ends);
    }

    @ParameterizedTest
    @CsvSource({
        "greedy, Ann Bo, 40954 c978feee",
        "greedy, Ann Bo Cy Di, 85691 a174330e",
        "random, Ann Bo Cy, 32113 4edc2258"
    })
    void theBoard(String bot, String players, String ends) {
        assertThat(ends(new BoardGame(Catalogs.board()), BoardSetup.of(players.split(" ")), bot, 200))
                .isEqualTo(ends);
    }

    /** The actions of all the games, and a digest of their last hashes. */
    private static <S, A extends Action, V> String ends(Game<S, A, V> game, S setup, String bot, int games) {
        long actions = 0;
        List<String> hashes = new ArrayList<>();
        for (int seed = 0; seed < games; seed++) {
            Match<A, V> match = game.starter(setup).apply(Dice.seeded(seed));
            while (match.outcome().isEmpty()) {
                match.apply(game.bot(bot).choose(match.turn()));
            }
            actions += match.step();
            hashes.add(match.hash());
        }
        return actions + " " + Integer.toHexString(hashes.hashCode());
    }
}
