package org.questrpg.core.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Action;
import org.questrpg.core.Bot;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardBots;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.SmallBoard;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.CombatEvent.BattleEnded;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.economy.TradeEvent;
import org.questrpg.core.grid.QuestCatalog;
import org.questrpg.core.grid.QuestEvent;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.SmallQuest;

class LabTest {
    private static final long SEED = 7;
    private static final BoardGame BOARD = new BoardGame(SmallBoard.with("monsters[2].strength", 100));
    private static final BoardSetup PLAYERS = BoardSetup.of("Ann", "Bo", "Cy");
    private static final Lab<BoardAction, BoardView> LAB =
            Lab.of(BOARD, PLAYERS, List.of(BoardBots.greedy(), BoardBots.greedy(), BoardBots.greedy()));

    private final List<Event> events = new ArrayList<>();

    @Test
    void aTallyCountsWhatTheSameGamesShowWhenTheyArePlayedOneByOne() {
        List<Match<BoardAction, BoardView>> games = LongStream.range(0, 40)
                .mapToObj(index -> watch(BOARD, PLAYERS, BoardBots.greedy(), Lab.seedOf(SEED, index)))
                .toList();

        Tally tally = LAB.play(SEED, 0, 40);

        assertThat(tally.games()).isEqualTo(40);
        assertThat(tally.actions())
                .isEqualTo(games.stream().mapToLong(Match::step).sum());
        assertThat(tally.gameRounds().total())
                .isEqualTo(games.stream().mapToLong(game -> game.view().round()).sum());
        for (int i = 0; i < 3; i++) {
            int seat = i;
            assertThat(tally.winsBySeat().get(seat).count())
                    .isEqualTo(games.stream().filter(game -> wins(game, seat)).count());
            assertThat(tally.winsByPlace().get(seat).count())
                    .isEqualTo(games.stream()
                            .filter(game -> wins(game, game.view().order().get(seat)))
                            .count());
        }
        assertThat(tally.fights().count()).isEqualTo(fights(fight -> true));
        assertThat(tally.fights().escaped().count())
                .isPositive()
                .isEqualTo(fights(fight -> fight.result() == Battle.Result.ESCAPED));
        assertThat(tally.fightsByLevel().get(2).won().count())
                .isPositive()
                .isEqualTo(fights(fight -> fight.level() == 2 && fight.result() == Battle.Result.ATTACKERS_WON));
        Map<String, Long> bought = all(TradeEvent.Bought.class).stream()
                .collect(Collectors.groupingBy(TradeEvent.Bought::item, Collectors.counting()));
        assertThat(tally.purchases()).isNotEmpty().isEqualTo(bought);
    }

    @Test
    void aFightCountsOnceForEachKindOfMonsterInItAndAFaintForItsHero() {
        QuestGame quest = new QuestGame(SmallQuest.CATALOG);
        QuestSetup party = QuestSetup.of("bram", "ilse", "cedric").withGoalLevel(4);
        watch(quest, party, quest.bot("never-shop"), Lab.seedOf(SEED, 0));

        Tally tally = Lab.of(quest, party, List.of(quest.bot("never-shop"))).play(SEED, 0, 1);

        assertThat(tally.monsters())
                .hasSize(5)
                .allSatisfy(monster -> assertThat(monster.fights().count())
                        .isEqualTo(fights(fight -> fight.defenders().stream()
                                .anyMatch(who -> who.id().equals(monster.id())))));
        assertThat(tally.heroes())
                .hasSize(3)
                .allSatisfy(hero -> assertThat(hero.fights().fainted().count())
                        .isPositive()
                        .isEqualTo(all(QuestEvent.Revived.class).stream()
                                .filter(revived -> revived.who().id().equals(hero.id()))
                                .count()));
    }

    @Test
    void aFightInWhichTheMonstersActFirstIsNoDuel() {
        Tally tally = new Tally(1);
        Scorer scorer =
                new Scorer(tally, new QuestGame(SmallQuest.CATALOG).start(QuestSetup.of("bram"), Dice.seeded(1)));
        List<Who> rats = List.of(new Who(true, 0, "rat", "Rat"));

        scorer.headline(
                new BattleEnded(Battle.Result.DEFENDERS_WON, 2, 1, rats, List.of(new Who(false, 0, "ada", "Ada"))));
        scorer.finish(new Sample(0, 0, 1));

        assertThat(tally.fights().won()).isEqualTo(new Rate(1, 1));
        assertThat(tally.monsters()).extracting(Fighter::id).containsExactly("rat");
        assertThat(tally.gamesWithADuel().count()).isZero();
    }

    @Test
    void rangesMergedInAnyOrderGiveTheTallyOfTheWholeRun() {
        Lab<BoardAction, BoardView> lab = LAB.withActionLimit(250);
        Tally first = lab.play(SEED, 0, 10);
        String before = figures(first).toString();

        Tally merged = lab.play(SEED, 11, 49).merge(first).merge(lab.play(SEED, 10, 1));

        assertThat(merged.cutOff().count()).isBetween(6L, 59L);
        assertThat(figures(merged)).isEqualTo(figures(lab.play(SEED, 0, 60)));
        assertThat(figures(first)).hasToString(before);
    }

    @Test
    void theSeedOfAnOddGamePlaysItAgain() {
        Sample longest = LAB.play(SEED, 100, 20).longest().orElseThrow();

        assertThat(longest.index()).isBetween(100L, 119L);
        assertThat(watch(BOARD, PLAYERS, BoardBots.greedy(), longest.seed()).step())
                .isEqualTo(longest.actions());
    }

    @Test
    void neighbouringSeedsShareNoGames() {
        assertThat(LongStream.range(0, 3000).map(i -> Lab.seedOf(i % 3, i / 3))).doesNotHaveDuplicates();
    }

    @Test
    void aGameAtTheLimitIsCutOffAndWonByNobody() {
        Lab<BoardAction, BoardView> lab = LAB.withActionLimit(2);

        Tally tally = lab.play(SEED, 0, 8);

        assertThat(tally.cutOff()).isEqualTo(new Rate(8, 8));
        assertThat(tally.winsBySeat()).containsOnly(new Rate(0, 8));
        assertThat(tally.firstCutOff()).extracting(Sample::index).containsExactly(0L, 1L, 2L, 3L, 4L);
        assertThat(lab.findings(tally).warnings())
                .contains("8 of 8 games had not ended after 2 actions, and were cut off");
    }

    @Test
    void aLevelWhereMostFightsAreLostIsWarnedOfButNotOnLittleEvidence() {
        BoardGame brutal = new BoardGame(SmallBoard.with("rules.start.hp", 1));
        var lab = Lab.of(
                brutal, BoardSetup.of("Ann", "Bo"), List.of(brutal.bot("attack-only"), brutal.bot("attack-only")));

        assertThat(lab.findings(lab.play(SEED, 0, 200)).warnings())
                .anyMatch(warning -> warning.matches("level 1: \\d+% of fights are lost"))
                .anyMatch(warning -> warning.matches("\\d+% of players are out before they have been round once"));
        assertThat(lab.findings(lab.play(SEED, 0, 1)).warnings()).noneMatch(warning -> warning.contains("are lost"));
    }

    @Test
    void fightsThatAreOverAtOnceAndNeverLostAreTooEasy() {
        QuestSetup party = QuestSetup.of("bram").withGoalLevel(3);
        Function<QuestCatalog, List<String>> warnings = catalog -> {
            QuestGame quest = new QuestGame(catalog);
            var lab = Lab.of(quest, party, List.of(quest.bot("greedy")));
            return lab.findings(lab.play(SEED, 0, 100)).warnings();
        };

        assertThat(warnings.apply(SmallQuest.CATALOG)).noneMatch(warning -> warning.contains("too easy"));
        assertThat(warnings.apply(SmallQuest.with("heroes[0].strength", 100_000)))
                .anyMatch(warning -> warning.startsWith("fights are too easy"));
    }

    @Test
    void aBotsIllegalMoveNamesTheBotTheSeedTheStepAndTheAction() {
        Bot<BoardAction, BoardView> cheat = turn -> new BoardAction.Buy("spear");
        var lab = Lab.of(BOARD, PLAYERS, List.of(cheat, cheat, cheat));

        assertThatThrownBy(() -> lab.play(SEED, 3, 1))
                .isInstanceOf(IllegalActionException.class)
                .hasMessageStartingWith(
                        "In the game of seed " + Lab.seedOf(SEED, 3) + ", at step 0, the bot \"LabTest\" in seat ")
                .hasMessageContaining("chose \"buy spear\", which is refused: ");
    }

    @Test
    void aBotsExceptionNamesTheBotAndKeepsItsCause() {
        Bot<BoardAction, BoardView> broken = turn -> turn.legalActions().get(99);
        var lab = Lab.of(BOARD, PLAYERS, List.of(BoardBots.greedy(), broken, BoardBots.greedy()))
                .withBotNames(List.of("a", "mine", "c"));

        assertThatThrownBy(() -> lab.play(SEED, 0, 1))
                .isInstanceOf(BotException.class)
                .hasMessageContainingAll("seed " + Lab.seedOf(SEED, 0), "the bot \"mine\" in seat 2 failed to choose")
                .hasCauseInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void whatNobodyBoughtIsAPoorBuy() {
        assertThat(LAB.findings(LAB.play(SEED, 0, 100)).poorBuys())
                .extracting(ware -> ware.item().id())
                .containsExactly("fire-bomb");
    }

    @Test
    void aLabNeedsABotForEachSeatAndARangeThatExists() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Lab.of(BOARD, PLAYERS, List.of(BoardBots.greedy())))
                .withMessage("expected a bot for each of 3 seats, found 1");
        assertThatIllegalArgumentException().isThrownBy(() -> LAB.play(SEED, -1, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> LAB.withActionLimit(0));
    }

    private <S, A extends Action, V> Match<A, V> watch(Game<S, A, V> game, S setup, Bot<A, V> bot, long seed) {
        Match<A, V> match = game.start(setup, Dice.seeded(seed));
        match.onEvent(events::add);
        while (match.outcome().isEmpty()) {
            match.apply(bot.choose(match.turn()));
        }
        return match;
    }

    private <E> List<E> all(Class<E> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    private long fights(Predicate<BattleEnded> wanted) {
        return all(BattleEnded.class).stream()
                .filter(fight -> fight.defenders().get(0).monster())
                .filter(wanted)
                .count();
    }

    private static boolean wins(Match<?, ?> game, int seat) {
        return game.outcome().orElseThrow().winners().contains(seat);
    }

    private static List<Object> figures(Tally tally) {
        return List.of(
                tally.winsBySeat(),
                tally.winsByPlace(),
                tally.cutOff(),
                tally.firstCutOff(),
                tally.shortest(),
                tally.longest(),
                tally.gameActions().counts(),
                tally.gameRounds().counts(),
                tally.fightRounds().counts(),
                tally.fights().meanRounds(),
                tally.fightsByLevel().values().stream().map(Fights::won).toList(),
                tally.heroes().stream().map(hero -> hero.fights().escaped()).toList(),
                tally.monsters().stream()
                        .map(monster -> monster.fights().lost())
                        .toList(),
                tally.purchases(),
                tally.measures(),
                tally.holdings(),
                tally.gamesWithADuel(),
                tally.outInFirstLap());
    }
}
