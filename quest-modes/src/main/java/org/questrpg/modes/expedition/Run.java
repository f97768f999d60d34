package org.questrpg.modes.expedition;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Meter;
import org.questrpg.core.Outcome;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Scorecard;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.authoring.Restorable;
import org.questrpg.core.combat.Card;
import org.questrpg.core.combat.EffectRun;
import org.questrpg.modes.expedition.ExpeditionView.Phase;

/** A run in progress. Each action checks and performs itself, and {@link Journey} plays what follows from it. */
final class Run implements Restorable<ExpeditionAction, ExpeditionView> {
    static final int MOST_DAYLIGHT = 100_000;
    private static final Optional<Outcome> WON = Optional.of(new Outcome(Outcome.Ending.GOAL_REACHED, List.of(0)));
    private static final Optional<Outcome> LOST = Optional.of(new Outcome(Outcome.Ending.DEFEATED, List.of()));

    final Content content;
    final Difficulty difficulty;
    final Party party;
    RegionMap map;
    /** The ids of the region's boss and of any who stand with it. */
    List<String> bosses;

    int bossesBeaten;
    int daylight;
    long daylightSaved;
    int fightsWon;
    List<Card> eventsMet = List.of();
    int offersDue;

    @Nullable
    Fight fight;

    @Nullable
    Card card;
    /** What is left on sale, while the party is at a market. */
    @Nullable
    List<Good> market;

    ExpeditionView.@Nullable Defeat defeat;

    Run(Difficulty difficulty, Party party, RegionMap map, List<String> bosses) {
        this.content = party.content;
        this.difficulty = difficulty;
        this.party = party;
        this.map = map;
        this.bosses = bosses;
        daylight = difficulty.daylight();
    }

    Phase phase() {
        if (defeat != null || isWon()) {
            return Phase.OVER;
        } else if (fight != null) {
            return Phase.FIGHT;
        } else if (!party.relics.offered().isEmpty()) {
            return Phase.RELIC;
        }
        return card != null ? Phase.EVENT : market != null ? Phase.MARKET : Phase.TRAVEL;
    }

    boolean isWon() {
        return bossesBeaten == content.catalog.regions().size();
    }

    int regionIndex() {
        return isWon() ? bossesBeaten - 1 : bossesBeaten;
    }

    ExpeditionCatalog.Region region() {
        return content.catalog.regions().get(regionIndex());
    }

    Fight fight() {
        return Objects.requireNonNull(fight);
    }

    Card card() {
        return Objects.requireNonNull(card);
    }

    List<Good> market() {
        return Objects.requireNonNull(market);
    }

    void addDaylight(int amount) {
        daylight = Ints.constrainToRange(daylight + amount, -MOST_DAYLIGHT, MOST_DAYLIGHT);
    }

    /** E7: what the boss adds to its percentages when it is met with this much daylight. */
    long nightPercent(int left) {
        return (long) Math.max(0, -left) * content.rules.nightPercent();
    }

    /** E25. */
    long points() {
        long points = 10 * party.experience + 100L * bossesBeaten + 10 * daylightSaved + (isWon() ? 300 : 0);
        return points * (75 + 25L * difficulty.tier()) / 100;
    }

    /** E11: the first hero uses a list outside a fight. */
    EffectRun outsideFights(Stage stage) {
        return EffectRun.outside(new FightRules(this, Tile.EMPTY), party.leader(), party.heroes, List.of(), stage);
    }

    @Override
    public boolean inFight() {
        return fight != null;
    }

    @Override
    public Optional<Outcome> outcome() {
        return defeat != null ? LOST : isWon() ? WON : Optional.empty();
    }

    @Override
    public List<ExpeditionAction> legalActions() {
        List<ExpeditionAction> legal = new ArrayList<>(
                switch (phase()) {
                    case TRAVEL ->
                        Stream.concat(Step.all().stream(), Walk.all(this).stream())
                                .toList();
                    case FIGHT -> Deed.all(this);
                    case RELIC -> TakeRelic.all(this);
                    case EVENT -> ChooseOption.all(this);
                    case MARKET ->
                        Stream.concat(Buy.all(this).stream(), Stream.of(new Leave()))
                                .toList();
                    case OVER -> List.of();
                });
        legal.removeIf(action -> check(action).isPresent());
        return legal;
    }

    @Override
    public Optional<Refusal> check(ExpeditionAction action) {
        Decision decision = (Decision) action;
        return decision.phase() == phase() ? decision.check(this) : Optional.of(notNow());
    }

    Refusal notNow() {
        return new Refusal(
                Reason.NOT_NOW,
                switch (phase()) {
                    case TRAVEL -> "The party is on the road.";
                    case FIGHT -> "The party is in a fight, and there is no fleeing.";
                    case RELIC -> "Take a relic first.";
                    case EVENT -> "Choose an option first.";
                    case MARKET -> "The party is at a market.";
                    case OVER -> "The run is over.";
                });
    }

    @Override
    public ExpeditionAction parse(String text) {
        return new Parser(this, Command.of(text)).parse();
    }

    @Override
    public void perform(ExpeditionAction action, Stage stage) {
        ((Decision) action).perform(this, stage);
        new Journey(this, stage).settle();
    }

    @Override
    public ExpeditionView view() {
        return new Views(this).view();
    }

    @Override
    public Record snapshot() {
        return Snapshot.of(this);
    }

    @Override
    public Run restore(Record snapshot) {
        return new Checks().attempt("", () -> ((Snapshot) snapshot).restore(difficulty, content));
    }

    @Override
    public Run copy() {
        Run copy = new Run(difficulty, new Party(party), new RegionMap(map), bosses);
        copy.bossesBeaten = bossesBeaten;
        copy.daylight = daylight;
        copy.daylightSaved = daylightSaved;
        copy.fightsWon = fightsWon;
        copy.eventsMet = eventsMet;
        copy.offersDue = offersDue;
        copy.fight = fight == null ? null : fight.copyFor(copy);
        copy.card = card;
        copy.market = market;
        copy.defeat = defeat;
        return copy;
    }

    @Override
    public Meter<ExpeditionAction> meter(Scorecard card) {
        return new RunMeter(this, card);
    }

    @Override
    public double score(int seat) {
        return Prospects.of(this);
    }
}
