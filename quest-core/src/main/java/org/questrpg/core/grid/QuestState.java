package org.questrpg.core.grid;

import com.google.common.collect.Lists;
import java.util.List;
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

/** A game of The Quest in progress. {@link Referee} says what may be done to it, and {@link Moves} does it. */
final class QuestState implements Restorable<QuestAction, QuestView> {
    private static final Optional<Outcome> WON = Optional.of(new Outcome(Outcome.Ending.GOAL_REACHED, List.of(0)));

    final QuestContent content;
    final int goalLevel;
    final World world;
    final List<Hero> party;
    int position;

    @Nullable
    Fight fight;

    int fightsWon;
    int fightsLost;
    int lossesInARow;
    boolean won;

    private final Referee referee = new Referee(this);
    private final Moves moves = new Moves(this);

    QuestState(QuestContent content, int goalLevel, World world, int position, List<Hero> party) {
        this.content = content;
        this.goalLevel = goalLevel;
        this.world = world;
        this.position = position;
        this.party = List.copyOf(party);
        this.won = topLevel() >= goalLevel;
    }

    static QuestState of(Turn<QuestAction, QuestView> turn) {
        return OwnState.of(turn, QuestState.class);
    }

    int topLevel() {
        int top = 0;
        for (Hero hero : party) {
            top = Math.max(top, hero.level());
        }
        return top;
    }

    boolean atMarket() {
        return world.terrain(position) == Terrain.MARKET;
    }

    @Nullable
    Hero findHero(String id) {
        for (Hero hero : party) {
            if (hero.id().equals(id)) {
                return hero;
            }
        }
        return null;
    }

    List<String> heroIds() {
        return Lists.transform(party, Hero::id);
    }

    @Override
    public boolean inFight() {
        return fight != null;
    }

    @Override
    public Optional<Outcome> outcome() {
        return won ? WON : Optional.empty();
    }

    @Override
    public List<QuestAction> legalActions() {
        return referee.legalActions();
    }

    @Override
    public Optional<Refusal> check(QuestAction action) {
        return referee.check(action);
    }

    @Override
    public QuestAction parse(String text) {
        return new QuestParser(this, Command.of(text)).parse();
    }

    @Override
    public void perform(QuestAction action, Stage stage) {
        moves.perform(action, stage);
    }

    @Override
    public QuestView view() {
        return new QuestViews(this).view();
    }

    @Override
    public Record snapshot() {
        return QuestSnapshots.take(this);
    }

    @Override
    public QuestState restore(Record snapshot) {
        return new QuestSnapshots(this).restore((QuestSnapshot) snapshot);
    }

    @Override
    public QuestState copy() {
        QuestState copy = new QuestState(content, goalLevel, world, position, Copies.of(party, Hero::new));
        copy.fight = fight == null ? null : fight.copy(copy.party);
        copy.fightsWon = fightsWon;
        copy.fightsLost = fightsLost;
        copy.lossesInARow = lossesInARow;
        return copy;
    }

    @Override
    public Meter<QuestAction> meter(Scorecard card) {
        return new QuestMeter(card);
    }

    @Override
    public double score(int seat) {
        return new QuestScore(this).total();
    }
}
