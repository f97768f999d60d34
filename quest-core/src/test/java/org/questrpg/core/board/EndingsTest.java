package org.questrpg.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.board.BoardPlay.player;
import static org.questrpg.core.board.BoardPlay.table;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.core.Outcome;
import org.questrpg.core.Outcome.Ending;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardView.Phase;
import org.questrpg.core.testing.Edits;

class EndingsTest {
    @Test // B26
    void theLastPlayerLeftWins() {
        var game = table(player("Ann").withLevel(9), player("Bo")).meet("golem");
        game.set("players[0].hp", 1);

        game.type("attack");

        assertThat(game.events())
                .endsWith(
                        new BoardEvent.Eliminated(game.ann().who(), 0),
                        new BoardEvent.GameEnded(
                                Ending.LAST_STANDING, List.of(game.seat(1).who()), 1));
        assertThat(game.view()).returns(Phase.OVER, BoardView::phase).returns(false, BoardView::mayProposeEnd);
        assertThat(game.view().outcome()).hasValue(new Outcome(Ending.LAST_STANDING, List.of(1)));
        assertThat(game.refusal(new BoardAction.Resign())).isEqualTo("GAME_OVER: The game is over.");
    }

    @Test // B27
    void whenAllAgreeTheHighestLevelStillInWinsAndNotTheRichest() {
        var game = table(
                player("Ann").withLevel(9),
                player("Bo").withGold(9000),
                player("Cy").withLevel(2),
                player("Di"));
        game.type("resign");

        game.type("propose-end", "agree", "agree");

        assertThat(game.events())
                .startsWith(
                        new BoardEvent.EndProposed(game.seat(1).who()),
                        new BoardEvent.Voted(game.seat(2).who(), true),
                        new BoardEvent.Voted(game.seat(3).who(), true));
        assertThat(game.match().outcome()).hasValue(new Outcome(Ending.AGREED, List.of(2)));
    }

    @Test // B27
    void goldDecidesBetweenEqualLevelsAndPlayersEqualInBothShareTheWin() {
        var game = table(player("Ann").withGold(201), player("Bo"), player("Cy").withGold(201));

        game.type("propose-end", "agree", "agree");

        assertThat(game.match().outcome()).hasValue(new Outcome(Ending.AGREED, List.of(0, 2)));
    }

    @Test // B27
    void aVoteHoldsUpEverythingElse() {
        var game = table("Ann", "Bo").meet("golem");

        game.type("propose-end");

        assertThat(game.view())
                .returns(Phase.VOTE, BoardView::phase)
                .returns(1, BoardView::seat)
                .returns(Optional.of(0), BoardView::proposer);
        assertThat(game.match().inFight()).isFalse();
        assertThat(game.refusal("attack"))
                .isEqualTo(game.refusal("propose-end"))
                .isEqualTo("NOT_NOW: First answer the proposal to end the game. Try: agree, refuse.");
    }

    @ParameterizedTest // B27
    @EnumSource(names = {"SHOP", "EMPTY", "DUO_M"})
    void oneRefusalResumesPlayWhereItWas(Tile tile) {
        var game = table("Ann", "Bo", "Cy", "Di").landOn(tile);
        BoardView before = game.view();

        game.type("propose-end", "agree", "refuse");

        assertThat(game.view()).isEqualTo(Edits.with(before, "mayProposeEnd", false));
    }

    @Test // B27
    void aPlayerWhoWasRefusedCannotProposeAgainBeforeTheirNextTurn() {
        var game = table(
                player("Ann").withLevel(5).withItems("smoke-bomb"), player("Bo").withLevel(5));
        game.type("propose-end", "refuse");
        assertThat(game.refusal("propose-end"))
                .isEqualTo("NOT_NOW: Your proposal was refused. You may ask again on your next turn. Try: roll.");

        assertThat(game.pass().view().mayProposeEnd()).as("Bo").isTrue();
        game.challenge(0).type("attack");
        assertThat(game.view().mayProposeEnd())
                .as("Ann, in a duel on Bo's turn")
                .isFalse();
        game.type("use smoke-bomb");
        assertThat(game.view().mayProposeEnd()).as("Ann, on her own turn").isTrue();
    }

    @ParameterizedTest // B27
    @ValueSource(strings = {"random", "greedy", "attack-only", "greedy:hammer"})
    void simpleBotsAgreeEvenToLose(String name) {
        var game = table(player("Ann").withLevel(2), player("Bo"), player("Cy"), player("Di"));
        var bot = game.match().game().bot(name);
        game.type("propose-end");

        assertThat(List.of(game.let(bot), game.let(bot), game.let(bot))).containsOnly("agree");
    }

    @ParameterizedTest // B27
    @CsvSource({"1, 500, refuse", "2, 99, refuse", "2, 100, agree", "2, 101, agree", "3, 0, agree"})
    void searchAgreesOnlyIfItWouldWinOrShareTheWin(int level, int gold, String answer) {
        var game = table(
                player("Ann").withLevel(2).withGold(100),
                player("Bo").withLevel(level).withGold(gold));
        game.type("propose-end");

        assertThat(game.let(BoardBots.search())).isEqualTo(answer);
    }

    @Test // B27
    void aPlayerWhoResignsIsOutAndPlayPassesOn() {
        var game = table("Ann", "Bo", "Cy").landOn(Tile.SHOP);
        Who ann = game.ann().who();

        game.type("resign");

        assertThat(game.events())
                .containsExactly(
                        new BoardEvent.Resigned(ann),
                        new BoardEvent.Eliminated(ann, 0),
                        new BoardEvent.TurnStarted(game.seat(1).who(), 1));
        assertThat(game.phase()).isEqualTo(Phase.ROLL);
    }

    @Test // B21, B27
    void resigningInADuelIsLosingIt() {
        var game = table(player("Ann").withLevel(5), player("Bo").withLevel(5), player("Cy"))
                .challenge(1);

        game.type("attack", "resign");

        assertThat(game.ann().gold()).isEqualTo(300);
        assertThat(game.actor()).isEqualTo("Cy");
    }

    @Test // B27
    void whenAVoterResignsTheNextIsAskedAndTheProposersBattleWaits() {
        var game = table("Ann", "Bo", "Cy").meet("golem");

        game.type("propose-end", "resign");
        assertThat(game.actor()).isEqualTo("Cy");

        game.type("refuse");
        assertThat(game.view()).returns(Phase.BATTLE, BoardView::phase).returns(0, BoardView::seat);
    }

    @Test // B27
    void whenTheLastVoterResignsTheOthersHaveAgreed() {
        var game = table(player("Ann"), player("Bo").withLevel(2), player("Cy").withLevel(3));

        game.type("propose-end", "agree", "resign");

        assertThat(game.match().outcome()).hasValue(new Outcome(Ending.AGREED, List.of(1)));
    }

    @Test // B26, B27
    void whenTheOnlyVoterResignsTheProposerIsTheLastOneLeft() {
        var game = table("Ann", "Bo").meet("golem");

        game.type("propose-end", "resign");

        assertThat(game.match().outcome()).hasValue(new Outcome(Ending.LAST_STANDING, List.of(0)));
        assertThat(game.view().battle()).isEmpty();
    }

    @Test // B27
    void whenThePlayerWhoseTurnItIsResignsInAVoteTheTurnPassesBeneathIt() {
        var game = table(
                        player("Ann").withLevel(5),
                        player("Bo"),
                        player("Cy"),
                        player("Di").withLevel(5))
                .challenge(3);

        game.type("attack", "propose-end", "resign");
        assertThat(game.view()).returns(Phase.VOTE, BoardView::phase).returns(1, BoardView::seat);

        game.type("agree", "refuse");
        assertThat(game.view()).returns(Phase.ROLL, BoardView::phase).returns(1, BoardView::seat);
    }

    @Test // B28
    void afterRound100TheGameIsRanked() {
        var game = table(player("Ann").withLevel(2), player("Bo").withGold(9000));
        game.set("round", 99);
        assertThat(game.pass().pass().pass().match().outcome()).isEmpty();

        game.pass();

        assertThat(game.events())
                .containsExactly(new BoardEvent.GameEnded(
                        Ending.ROUND_LIMIT, List.of(game.ann().who()), 100));
    }
}
