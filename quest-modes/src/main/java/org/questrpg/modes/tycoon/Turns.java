package org.questrpg.modes.tycoon;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.Outcome;
import org.questrpg.core.Stage;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.core.board.Monster;
import org.questrpg.core.combat.Card;
import org.questrpg.core.dice.Purpose;
import org.questrpg.modes.tycoon.TycoonView.Phase;

/** The course of a turn: the walk, the lap, what the tile brings, and the passing of play. */
record Turns(TycoonState state, Stage stage) {

    void walk(int steps) {
        Player player = state.current;
        int from = player.position;
        player.position = state.ahead(steps);
        state.dice = List.of();
        stage.announce(() -> new TycoonEvent.Walked(player.who(), from, steps));
        if (player.position < from) {
            lap(player);
        } else {
            arrive();
        }
    }

    /** The bank pays a salary and the player's tolls. They heal in full, pick a relic and build (T9). */
    private void lap(Player player) {
        long tolls = state.lands.tollsOf(player);
        player.wallet().earn(state.rules.salary() + tolls);
        stage.announce(() -> new TycoonEvent.Lapped(player.who(), state.rules.salary(), tolls));
        player.recover(100, stage);
        state.effects(stage).fire(Content.LAP);
        state.phase = state.offerRelics(player, stage.dice()) ? Phase.RELIC : Phase.LAP;
    }

    /** T7, T11 to T14. */
    void arrive() {
        if (state.rival != Player.NOBODY) {
            new Fighting(state, stage).start(FightKind.DUEL, List.of());
            return;
        }
        switch (state.content.ring.at(state.current.position)) {
            case START -> end();
            case SHOP -> rest(Phase.SHOP);
            case CHEST -> {
                state.content.chest.award(state.current, stage);
                end();
            }
            case EMPTY -> drawCard();
            default -> enter(state.here());
        }
    }

    private void enter(Land land) {
        if (land.isWild()) {
            new Fighting(state, stage).start(FightKind.WILD, state.monstersOf(land));
        } else if (land.belongsTo(state.current)) {
            rest(Phase.HOME);
        } else {
            state.phase = Phase.TOLL;
        }
    }

    private void rest(Phase place) {
        state.current.recover(state.rules.restPercent(), stage);
        state.phase = place;
    }

    private void drawCard() {
        List<Card> cards = state.content.catalog.cards();
        Card card = cards.get(stage.dice().index(Purpose.PRIZE, cards));
        state.card = card;
        state.phase = Phase.CARD;
        stage.announce(() -> new TycoonEvent.CardDrawn(state.current.who(), card.id(), card.name(), card.text()));
    }

    /** Ends a turn, or a player's pick of a first relic. A lone remaining player wins (T25). */
    void end() {
        boolean opening = state.phase == Phase.OPENING;
        state.clearTurn();
        if (state.playersIn() == 1) {
            finish(Outcome.Ending.LAST_STANDING);
        } else if (!opening) {
            noteLeader();
            passPlay();
        } else if (!state.offerOpeningRelics(state.order.placeOf(state.current.seat()) + 1, stage.dice())) {
            begin(state.current);
        }
    }

    private void noteLeader() {
        List<Player> leaders = state.leaders();
        Player richest = leaders.get(0);
        if (leaders.size() == 1 && richest.seat() != state.leader && state.round > 1) {
            state.leader = richest.seat();
            stage.announce(() -> new TycoonEvent.LeadTaken(richest.who(), state.worth(richest)));
        }
    }

    /** T20, T21, T24. */
    private void passPlay() {
        Player next = state.players.get(state.order.after(state.current.seat(), state::isIn));
        if (state.order.placeOf(next.seat()) < state.order.placeOf(state.current.seat())) {
            if (state.round == state.rules.rounds()) {
                finish(Outcome.Ending.ROUND_LIMIT);
                return;
            }
            endRound();
            if (++state.round == state.rules.bossRound()) {
                Monster boss = state.landBoss();
                stage.announce(() -> new TycoonEvent.BossLanded(boss.who(), boss.hp(), state.hoard));
            }
        }
        begin(next);
    }

    private void begin(Player player) {
        state.current = player;
        player.overruled = false;
        if (player.missesTurn) {
            player.missesTurn = false;
            stage.announce(() -> new TycoonEvent.TurnMissed(player.who()));
            passPlay();
        } else {
            stage.announce(() -> new BoardEvent.TurnStarted(player.who(), state.round));
        }
    }

    private void endRound() {
        List<Long> worths = state.worthsNow();
        state.worths = ImmutableList.<List<Long>>builder()
                .addAll(state.worths)
                .add(worths)
                .build();
        stage.headline(() -> new TycoonEvent.RoundEnded(state.round, worths));
    }

    /** The highest net worth wins, and equals share the win (T24). */
    void finish(Outcome.Ending ending) {
        state.clearTurn();
        endRound();
        List<Player> winners = state.leaders();
        state.outcome = Optional.of(new Outcome(ending, Lists.transform(winners, Player::seat)));
        stage.headline(() ->
                new BoardEvent.GameEnded(ending, List.copyOf(Lists.transform(winners, Player::who)), state.round));
    }
}
