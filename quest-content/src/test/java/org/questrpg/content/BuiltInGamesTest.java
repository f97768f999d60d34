package org.questrpg.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.core.Action;
import org.questrpg.core.Bot;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardBots;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.bot.Bots;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestBots;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;

/** Every bot's game on the built-in catalogs comes to an end. */
class BuiltInGamesTest {
    private static final int MOST_STEPS = 2_000_000;
    private static final QuestGame QUEST = new QuestGame(Catalogs.quest());
    private static final BoardGame BOARD = new BoardGame(Catalogs.board());
    private static final List<String> NAMES = List.of("Ann", "Bo", "Cy", "Di");

    @ParameterizedTest
    @ValueSource(strings = {"random", "greedy", "never-shop"})
    void everyHeroAloneAndTheDefaultPartyReachLevelTen(String bot) {
        List<QuestSetup> parties = new ArrayList<>(List.of(QUEST.defaultParty()));
        QUEST.catalog().heroes().forEach(hero -> parties.add(QuestSetup.of(hero.id())));

        for (int seed = 0; seed < parties.size(); seed++) {
            QuestView end = playOut(QUEST, parties.get(seed), QUEST.bot(bot), seed);

            assertThat(end.heroes()).anyMatch(hero -> hero.level() == 10);
        }
    }

    @Test
    void greedyReachesLevel100AndMeetsMonstersOfEveryLevelOnTheWay() {
        var match = QUEST.starter(QuestSetup.of("ilse").withGoalLevel(100)).apply(Dice.seeded(1));
        Set<Integer> levelsMet = new TreeSet<>();
        match.onHeadline(event -> {
            if (event instanceof CombatEvent.BattleEnded ended) {
                levelsMet.add(ended.level());
            }
        });

        playOut(match, QuestBots.greedy());

        assertThat(levelsMet)
                .containsExactlyElementsOf(IntStream.range(1, 100).boxed().toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "greedy", "attack-only"})
    void aBoardGameOfAnySizeEndsWithOnePlayerLeft(String bot) {
        for (int seed = 0; seed < 90; seed++) {
            BoardSetup setup = BoardSetup.of(NAMES.subList(0, 2 + seed % 3).toArray(String[]::new));

            BoardView end = playOut(BOARD, setup, BOARD.bot(bot), seed);

            assertThat(end.players()).filteredOn(player -> !player.out()).hasSize(1);
        }
    }

    /** A small budget keeps this quick; it changes how well the bot plays, and not which actions it may take. */
    @Test
    void theSearchBotFinishesBothGames() {
        QuestView quest =
                playOut(QUEST, QUEST.defaultParty().withGoalLevel(3), Bots.search(QuestBots.greedy(), 300), 1);
        BoardView board = playOut(BOARD, BoardSetup.of("Ann", "Bo"), Bots.search(BoardBots.greedy(), 300), 1);

        assertThat(quest.heroes()).anyMatch(hero -> hero.level() == 3);
        assertThat(board.players()).filteredOn(player -> !player.out()).hasSize(1);
    }

    private static <S, A extends Action, V> V playOut(Game<S, A, V> game, S setup, Bot<A, V> bot, long seed) {
        return playOut(game.starter(setup).apply(Dice.seeded(seed)), bot);
    }

    private static <A extends Action, V> V playOut(Match<A, V> match, Bot<A, V> bot) {
        while (match.outcome().isEmpty() && match.step() < MOST_STEPS) {
            match.apply(bot.choose(match.turn()));
        }
        assertThat(match.outcome())
                .as("the outcome after %s actions", match.step())
                .isPresent();
        return match.view();
    }
}
