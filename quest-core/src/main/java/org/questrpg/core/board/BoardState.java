package org.questrpg.core.board;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Meter;
import org.questrpg.core.Outcome;
import org.questrpg.core.Refusal;
import org.questrpg.core.Scorecard;
import org.questrpg.core.Stage;
import org.questrpg.core.Turn;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.authoring.Copies;
import org.questrpg.core.authoring.OwnState;
import org.questrpg.core.authoring.Restorable;

/** A game of Monopoly RPG in progress. {@link Referee} says what may be done to it, and {@link Moves} does it. */
final class BoardState implements Restorable<BoardAction, BoardView> {
    final BoardContent content;
    final Ring ring;
    final TurnOrder order;
    final List<Player> players;
    int round = 1;
    /** The player whose turn it is. */
    Player current;
    /** Whether the current player has stopped at a SHOP or on an EMPTY tile. */
    boolean visiting;

    @Nullable
    Encounter encounter;

    @Nullable
    Vote vote;

    Optional<Outcome> outcome = Optional.empty();

    private final Referee referee = new Referee(this);
    private final Moves moves = new Moves(this, new Turns(this));

    BoardState(BoardContent content, Ring ring, TurnOrder order, List<Player> players) {
        this.content = content;
        this.ring = ring;
        this.order = order;
        this.players = players;
        this.current = players.get(order.first());
    }

    static BoardState of(Turn<BoardAction, BoardView> turn) {
        return OwnState.of(turn, BoardState.class);
    }

    BoardView.Phase phase() {
        if (outcome.isPresent()) {
            return BoardView.Phase.OVER;
        } else if (vote != null) {
            return BoardView.Phase.VOTE;
        } else if (encounter != null) {
            return BoardView.Phase.BATTLE;
        } else if (visiting) {
            return ring.at(current.position) == Tile.SHOP ? BoardView.Phase.SHOP : BoardView.Phase.REST;
        }
        return BoardView.Phase.ROLL;
    }

    /** The player who must choose. */
    Player actor() {
        if (vote != null) {
            return players.get(vote.voter());
        }
        return encounter == null ? current : (Player) encounter.battle().actor();
    }

    /** The battle that the phase says there is. */
    Encounter encounter() {
        return Objects.requireNonNull(encounter);
    }

    int monsterLevel() {
        return BoardFormulas.monsterLevel(round, content.rules.roundsPerMonsterLevel());
    }

    boolean isIn(int seat) {
        return players.get(seat).isStanding();
    }

    int playersIn() {
        int count = 0;
        for (Player player : players) {
            count += player.isStanding() ? 1 : 0;
        }
        return count;
    }

    @Override
    public int seats() {
        return players.size();
    }

    @Override
    public int seat() {
        return actor().seat();
    }

    @Override
    public boolean inFight() {
        return encounter != null && vote == null;
    }

    @Override
    public Optional<Outcome> outcome() {
        return outcome;
    }

    @Override
    public List<BoardAction> legalActions() {
        return referee.legalActions();
    }

    @Override
    public Optional<Refusal> check(BoardAction action) {
        return referee.check(action);
    }

    @Override
    public BoardAction parse(String text) {
        return new BoardParser(this, Command.of(text)).parse();
    }

    @Override
    public void perform(BoardAction action, Stage stage) {
        moves.perform(action, stage);
    }

    @Override
    public BoardView view() {
        return new BoardViews(this).view();
    }

    @Override
    public Record snapshot() {
        return BoardSnapshots.take(this);
    }

    @Override
    public BoardState restore(Record snapshot) {
        return new BoardSnapshots(this).restore((BoardSnapshot) snapshot);
    }

    @Override
    public BoardState copy() {
        BoardState copy = new BoardState(content, ring, order, Copies.of(players, Player::new));
        copy.round = round;
        copy.current = copy.players.get(current.seat());
        copy.visiting = visiting;
        copy.encounter = encounter == null ? null : encounter.copy(copy.players);
        copy.vote = vote;
        copy.outcome = outcome;
        return copy;
    }

    @Override
    public Meter<BoardAction> meter(Scorecard card) {
        return new BoardMeter(this, card);
    }

    @Override
    public double score(int seat) {
        return new BoardScore(this).of(seat);
    }
}
