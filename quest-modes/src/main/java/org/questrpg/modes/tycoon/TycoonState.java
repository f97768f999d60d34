package org.questrpg.modes.tycoon;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Meter;
import org.questrpg.core.Outcome;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Scorecard;
import org.questrpg.core.Stage;
import org.questrpg.core.State;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.authoring.Copies;
import org.questrpg.core.board.BoardFormulas;
import org.questrpg.core.board.Monster;
import org.questrpg.core.board.Ring;
import org.questrpg.core.board.TurnOrder;
import org.questrpg.core.board.Vote;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Card;
import org.questrpg.core.combat.EffectRun;
import org.questrpg.core.dice.Dice;
import org.questrpg.modes.tycoon.TycoonView.Phase;

/**
 * A game of Tycoon in progress. {@link Prompts} says what may be done to it, and each {@link Decision} does it. A game
 * is a few hundred actions long, so a save is opened by playing them again.
 */
final class TycoonState implements State<TycoonAction, TycoonView> {
    private static final int RELICS_OFFERED = 3;

    final Content content;
    final TycoonRules rules;
    final TurnOrder order;
    final List<Player> players;
    Lands lands;
    int round = 1;
    long hoard;

    @Nullable
    Monster boss;
    /** The last seat to have been richer than all others as a turn ended. */
    int leader = Player.NOBODY;
    /** Each seat's net worth at the start, and then after each round. */
    List<List<Long>> worths = List.of();

    /** The player whose turn it is. */
    Player current;
    /** The current player's prompt, which a vote may be holding up. */
    Phase phase = Phase.ROLL;

    List<Integer> dice = List.of();
    /** The seat that the current player has gone to duel. */
    int rival = Player.NOBODY;

    boolean rivalWon;

    @Nullable
    Fight fight;

    @Nullable
    Card card;

    @Nullable
    Vote vote;

    Optional<Outcome> outcome = Optional.empty();

    TycoonState(Content content, TurnOrder order, List<Player> players, Lands lands) {
        this.content = content;
        this.rules = content.rules;
        this.order = order;
        this.players = players;
        this.lands = lands;
        this.hoard = rules.hoard();
        this.current = players.get(order.first());
    }

    Phase phase() {
        return outcome.isPresent() ? Phase.OVER : vote != null ? Phase.VOTE : phase;
    }

    /** The player who must choose. */
    Player actor() {
        if (vote != null) {
            return players.get(vote.voter());
        }
        return fight != null ? (Player) battle().actor() : rivalWon ? players.get(rival) : current;
    }

    /** The loser of the duel whose spoils are being picked. */
    Player loser() {
        return rivalWon ? current : players.get(rival);
    }

    Fight fight() {
        return Objects.requireNonNull(fight);
    }

    Battle battle() {
        return fight().battle();
    }

    Card card() {
        return Objects.requireNonNull(card);
    }

    void clearTurn() {
        phase = Phase.ROLL;
        dice = List.of();
        rival = Player.NOBODY;
        rivalWon = false;
        fight = null;
        card = null;
    }

    boolean isIn(int seat) {
        return !players.get(seat).resigned;
    }

    int playersIn() {
        int count = 0;
        for (Player player : players) {
            count += player.resigned ? 0 : 1;
        }
        return count;
    }

    int ahead(int steps) {
        return (current.position + steps) % Ring.SIZE;
    }

    /** The land on which the current player stands. */
    Land here() {
        return lands.at(current.position);
    }

    void put(Land changed) {
        lands = lands.with(changed);
    }

    long toll(Land land) {
        return land.isWild() ? 0 : lands.toll(land, players.get(land.owner()));
    }

    /** T5. */
    long worth(Player player) {
        return Amounts.add(player.gold(), lands.worthOf(player));
    }

    List<Long> worthsNow() {
        return List.copyOf(Lists.transform(players, this::worth));
    }

    /** The richest of those who are still in. */
    List<Player> leaders() {
        List<Player> leaders = new ArrayList<>();
        long most = 0;
        for (Player player : players) {
            long worth = player.resigned ? -1 : worth(player);
            if (worth > most) {
                leaders.clear();
                most = worth;
            }
            if (worth == most) {
                leaders.add(player);
            }
        }
        return leaders;
    }

    /** T6. */
    boolean isUnderdog(Player player) {
        return worth(player) * 100 < worth(leaders().get(0)) * rules.underdogPercent();
    }

    /** The first of those still in who were richest as the round began. */
    Player richestBefore() {
        List<Long> before = worths.get(worths.size() - 1);
        return players.stream()
                .filter(player -> !player.resigned)
                .max(Comparator.comparing(player -> before.get(player.seat())))
                .orElseThrow();
    }

    /** The gold that losing a fight costs (T20). */
    long forfeitOf(Player loser) {
        return Amounts.percent(loser.gold(), rules.defeatPercent());
    }

    int monsterLevel() {
        return BoardFormulas.monsterLevel(round, rules.roundsPerMonsterLevel());
    }

    /** Guardians are of a higher level, by the size of their land (T16). */
    int levelOn(Land land) {
        return monsterLevel()
                + (land.isWild() ? 0 : rules.guardLevels().get(land.size().ordinal() - 1));
    }

    /** T16. */
    List<Monster> monstersOf(Land land) {
        Monster[] pack = new Monster[land.monsters()];
        Arrays.setAll(
                pack,
                place -> content.monster(
                        place, land.kind(), levelOn(land), rules.packHp().get(pack.length - 1)));
        return List.of(pack);
    }

    /** T21. */
    Monster landBoss() {
        boss = content.monster(0, content.boss, monsterLevel(), 100 * seats());
        return boss;
    }

    /** Whether there are any that the player lacks (T2). */
    boolean offerRelics(Player player, Dice chance) {
        player.setRelics(player.relics().offer(content.catalog.relics(), RELICS_OFFERED, chance));
        return !player.relics().offered().isEmpty();
    }

    /** Asks the next player from a place in the order to pick a first relic. With none left, the first is to roll. */
    boolean offerOpeningRelics(int fromPlace, Dice chance) {
        for (int seat : order.seats().subList(fromPlace, seats())) {
            current = players.get(seat);
            if (offerRelics(current, chance)) {
                phase = Phase.OPENING;
                return true;
            }
        }
        current = players.get(order.after(current.seat(), this::isIn));
        return false;
    }

    /** Outside a fight, the current player's foes are all their rivals (T23). */
    EffectRun effects(Stage stage) {
        List<Player> rivals = new ArrayList<>(players);
        rivals.removeIf(player -> player == current || player.resigned);
        return EffectRun.outside(new FightRules(this, 0), current, List.of(current), rivals, stage);
    }

    TycoonView.LandView viewOf(int tile) {
        return new TycoonViews(this).land(lands.at(tile));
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
        return phase() == Phase.FIGHT;
    }

    @Override
    public Optional<Outcome> outcome() {
        return outcome;
    }

    @Override
    public List<TycoonAction> legalActions() {
        List<TycoonAction> legal = new ArrayList<>(new Prompts(this).answers());
        legal.removeIf(action -> check(action).isPresent());
        return legal;
    }

    @Override
    public Optional<Refusal> check(TycoonAction action) {
        Decision decision = (Decision) action;
        return decision.answers(phase())
                ? decision.check(this)
                : Refusal.because(Reason.NOT_NOW, Prompts.reminder(phase()));
    }

    @Override
    public TycoonAction parse(String text) {
        return new TycoonParser(this, Command.of(text)).parse();
    }

    /** A prompt with one legal answer is not asked, except for the roll and in a fight. */
    @Override
    public void perform(TycoonAction action, Stage stage) {
        ((Decision) action).perform(this, stage);
        if (phase() != Phase.ROLL && phase() != Phase.FIGHT) {
            List<TycoonAction> legal = legalActions();
            if (legal.size() == 1) {
                perform(legal.get(0), stage);
            }
        }
    }

    @Override
    public TycoonView view() {
        return new TycoonViews(this).view();
    }

    @Override
    public Record snapshot() {
        return TycoonSnapshot.of(this);
    }

    @Override
    public TycoonState copy() {
        TycoonState copy = new TycoonState(content, order, Copies.of(players, Player::new), lands);
        copy.round = round;
        copy.hoard = hoard;
        copy.boss = boss == null ? null : new Monster(boss);
        copy.leader = leader;
        copy.worths = worths;
        copy.current = copy.players.get(current.seat());
        copy.phase = phase;
        copy.dice = dice;
        copy.rival = rival;
        copy.rivalWon = rivalWon;
        copy.fight = fight == null ? null : fight.copy(copy);
        copy.card = card;
        copy.vote = vote;
        copy.outcome = outcome;
        return copy;
    }

    @Override
    public Meter<TycoonAction> meter(Scorecard card) {
        return new TycoonMeter(this, card);
    }

    @Override
    public double score(int seat) {
        return new TycoonScore(this).of(seat);
    }
}
