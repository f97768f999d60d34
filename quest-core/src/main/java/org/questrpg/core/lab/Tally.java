package org.questrpg.core.lab;

import com.google.common.base.Preconditions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Meter;
import org.questrpg.core.Metric;

/**
 * What happened in some games. It does not change once a lab has returned it, and its size does not grow with their
 * number. Merging tallies in any order gives what playing all their games in one go would.
 */
public final class Tally {
    private static final int CUT_OFF_GAMES_NAMED = 5;
    private static final Comparator<Sample> EARLIEST = Comparator.comparingLong(Sample::index);
    private static final Comparator<Sample> SHORTEST =
            Comparator.comparingInt(Sample::actions).thenComparing(EARLIEST);
    private static final Comparator<Sample> LONGEST =
            Comparator.comparingInt((Sample game) -> -game.actions()).thenComparing(EARLIEST);
    private static final Comparator<Metric> OWN_METRICS_FIRST = Comparator.comparing(
                    (Metric metric) -> metric instanceof CommonMetric)
            .thenComparing(Metric::ordinal)
            .thenComparing(Metric::name);

    final long[] seatWins;
    final long[] placeWins;
    final Lengths gameActions = new Lengths();
    final Lengths gameRounds = new Lengths();
    final Lengths fightRounds = new Lengths();
    final Fights fights = new Fights();
    final Map<String, Fighter> heroes = new HashMap<>();
    final Map<String, Fighter> monsters = new HashMap<>();
    long gamesWithADuel;
    long outInFirstLap;

    private final Map<String, HoldingCount> holdings = new HashMap<>();
    private final Map<Metric, MetricCount> metrics = new HashMap<>();
    private final List<Fights> levels = new ArrayList<>();
    private final List<Sample> firstCutOff = new ArrayList<>();
    private long cutOff;
    private @Nullable Sample shortest;
    private @Nullable Sample longest;

    Tally(int seats) {
        seatWins = new long[seats];
        placeWins = new long[seats];
    }

    /** How many games were played, those cut off included. */
    public long games() {
        return gameActions.count();
    }

    /** How many actions they took. */
    public long actions() {
        return gameActions.total();
    }

    /** The games that each seat won, in setup order. A shared win counts for each winner. */
    public List<Rate> winsBySeat() {
        return rates(seatWins);
    }

    /** The games won by whoever played first, second and so on. */
    public List<Rate> winsByPlace() {
        return rates(placeWins);
    }

    private List<Rate> rates(long[] counts) {
        return Arrays.stream(counts).mapToObj(count -> new Rate(count, games())).toList();
    }

    /** The games that reached the lab's limit on actions. Nobody won them. */
    public Rate cutOff() {
        return new Rate(cutOff, games());
    }

    /** The first few games that were cut off. */
    public List<Sample> firstCutOff() {
        return List.copyOf(firstCutOff);
    }

    /** The first of the games with the fewest actions, if any was played. */
    public Optional<Sample> shortest() {
        return Optional.ofNullable(shortest);
    }

    /** The first of the games with the most actions, if any was played. */
    public Optional<Sample> longest() {
        return Optional.ofNullable(longest);
    }

    /** The games' lengths in actions. */
    public Lengths gameActions() {
        return gameActions;
    }

    /** The finished games' lengths in rounds, if the game has rounds. */
    public Lengths gameRounds() {
        return gameRounds;
    }

    /** The lengths in rounds of the fights against monsters. */
    public Lengths fightRounds() {
        return fightRounds;
    }

    /** All the fights against monsters. */
    public Fights fights() {
        return fights;
    }

    /** The fights against monsters by their level, the lowest first. */
    public SortedMap<Integer, Fights> fightsByLevel() {
        SortedMap<Integer, Fights> met = new TreeMap<>();
        for (int level = 0; level < levels.size(); level++) {
            if (levels.get(level).count() > 0) {
                met.put(level, levels.get(level));
            }
        }
        return met;
    }

    /** Each hero or player who fought, by id. */
    public List<Fighter> heroes() {
        return heroes.values().stream()
                .sorted(Comparator.comparing(Fighter::id))
                .toList();
    }

    /** Each monster that was met, the deadliest first. One met only a few times cannot lead by luck. */
    public List<Fighter> monsters() {
        Comparator<Fighter> deadliest =
                Comparator.comparingDouble(monster -> -monster.fights().lost().low());
        return monsters.values().stream()
                .sorted(deadliest.thenComparing(Fighter::id))
                .toList();
    }

    /** How often each item was bought, by id. One that never was is left out. */
    public SortedMap<String, Long> purchases() {
        SortedMap<String, Long> purchases = new TreeMap<>();
        holdings.forEach((id, holding) -> purchases.put(id, holding.purchases));
        purchases.values().removeIf(count -> count == 0);
        return purchases;
    }

    /** The win rates with and without each hero, item and relic that only some seats had, the greatest gain first. */
    public List<Holding> holdings() {
        long wins = Arrays.stream(seatWins).sum();
        return holdings.values().stream()
                .map(holding -> holding.among(games() * seatWins.length, wins))
                .filter(holding -> holding.winsWithout().of() > 0)
                .sorted(Comparator.comparingDouble(Holding::gain).reversed().thenComparing(Holding::id))
                .toList();
    }

    /** The game's {@linkplain Meter own measures}, and then those that every game has. */
    public List<Measurement> measures() {
        return metrics.values().stream()
                .filter(count -> !count.isEmpty())
                .sorted(Comparator.comparing(count -> count.metric, OWN_METRICS_FIRST))
                .map(MetricCount::measurement)
                .toList();
    }

    /** The games in which two players fought each other. */
    public Rate gamesWithADuel() {
        return new Rate(gamesWithADuel, games());
    }

    /** The players who were put out before they had been round a board once. */
    public Rate outInFirstLap() {
        return new Rate(outInFirstLap, games() * seatWins.length);
    }

    /** The tally of these games and those of another range of the same lab's. */
    public Tally merge(Tally other) {
        Preconditions.checkArgument(other.seatWins.length == seatWins.length, "the tallies are of different labs");
        Tally merged = new Tally(seatWins.length);
        merged.add(this);
        merged.add(other);
        return merged;
    }

    Fights atLevel(int level) {
        while (levels.size() <= level) {
            levels.add(new Fights());
        }
        return levels.get(level);
    }

    HoldingCount holding(String id, String name) {
        HoldingCount holding = holdings.get(id);
        if (holding == null) {
            holding = new HoldingCount(id, name);
            holdings.put(id, holding);
        }
        return holding;
    }

    MetricCount count(Metric metric, MetricCount.Kind kind) {
        MetricCount count = metrics.get(metric);
        if (count == null) {
            Preconditions.checkArgument(
                    metrics.keySet().stream().noneMatch(other -> other.name().equals(metric.name())),
                    "two metrics are named %s, and a report could not tell them apart",
                    metric.name());
            count = new MetricCount(metric, kind);
            metrics.put(metric, count);
        }
        Preconditions.checkArgument(count.kind == kind, "%s is written as a %s and as a %s", metric, count.kind, kind);
        return count;
    }

    void addGame(Sample game, boolean finished) {
        fights.endGame();
        levels.forEach(Fights::endGame);
        heroes.values().forEach(hero -> hero.fights().endGame());
        monsters.values().forEach(monster -> monster.fights().endGame());
        gameActions.add(game.actions());
        noteExtreme(game);
        if (!finished) {
            cutOff++;
            noteCutOff(game);
        }
    }

    private void add(Tally other) {
        Arrays.setAll(seatWins, seat -> seatWins[seat] + other.seatWins[seat]);
        Arrays.setAll(placeWins, place -> placeWins[place] + other.placeWins[place]);
        gameActions.add(other.gameActions);
        gameRounds.add(other.gameRounds);
        fightRounds.add(other.fightRounds);
        fights.add(other.fights);
        other.fightsByLevel().forEach((level, others) -> atLevel(level).add(others));
        addFighters(heroes, other.heroes);
        addFighters(monsters, other.monsters);
        other.holdings.forEach((id, others) -> holding(id, others.name).add(others));
        other.metrics.forEach((metric, others) -> count(metric, others.kind).add(others));
        gamesWithADuel += other.gamesWithADuel;
        outInFirstLap += other.outInFirstLap;
        cutOff += other.cutOff;
        other.firstCutOff.forEach(this::noteCutOff);
        other.shortest().ifPresent(this::noteExtreme);
        other.longest().ifPresent(this::noteExtreme);
    }

    private static void addFighters(Map<String, Fighter> own, Map<String, Fighter> others) {
        others.forEach((id, other) -> own.computeIfAbsent(id, unused -> new Fighter(id, other.name(), new Fights()))
                .fights()
                .add(other.fights()));
    }

    private void noteExtreme(Sample game) {
        shortest = shortest == null || SHORTEST.compare(game, shortest) < 0 ? game : shortest;
        longest = longest == null || LONGEST.compare(game, longest) < 0 ? game : longest;
    }

    private void noteCutOff(Sample game) {
        firstCutOff.add(game);
        firstCutOff.sort(EARLIEST);
        if (firstCutOff.size() > CUT_OFF_GAMES_NAMED) {
            firstCutOff.remove(CUT_OFF_GAMES_NAMED);
        }
    }
}
