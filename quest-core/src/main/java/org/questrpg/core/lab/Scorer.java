package org.questrpg.core.lab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Entry;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.Metric;
import org.questrpg.core.Outcome;
import org.questrpg.core.Scorecard;
import org.questrpg.core.Who;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.combat.EffectEvent;
import org.questrpg.core.economy.TradeEvent;

/** Follows one game by its headlines, and writes them and what the game's meter says into a tally. */
final class Scorer implements Scorecard {
    private static final int NOT_YET = -1;

    private final Tally tally;
    private final Match<?, ?> match;
    private final int[] places;
    private final List<HoldingCount> held = new ArrayList<>();
    private final List<MetricCount> written = new ArrayList<>();
    private int actingSeat;
    private int seatsSeen;
    private boolean hadDuel;
    private boolean exhausted;
    private boolean lossPlaced;
    private @Nullable Who lastVictor;

    Scorer(Tally tally, Match<?, ?> match) {
        this.tally = tally;
        this.match = match;
        this.places = new int[match.seats()];
        Arrays.fill(places, NOT_YET);
    }

    /** The turn order is that in which the seats first act outside a fight; in one, a seat may act out of turn. */
    void noteTurn(int seat) {
        actingSeat = seat;
        if (places[seat] == NOT_YET && !match.inFight()) {
            places[seat] = seatsSeen++;
        }
    }

    void headline(Event event) {
        if (event instanceof CombatEvent.BattleEnded battle) {
            noteBattle(battle);
        } else if (event instanceof TradeEvent.Bought bought) {
            hold(actingSeat, bought.item(), bought.itemName()).purchases++;
        } else if (event instanceof EffectEvent.RelicTaken taken) {
            hold(actingSeat, taken.relic(), taken.relicName());
        }
    }

    @Override
    public void share(Metric metric, String row, long part, long whole) {
        count(metric, MetricCount.Kind.SHARE).add(row, part, whole);
    }

    @Override
    public void mean(Metric metric, String row, long total, long count) {
        count(metric, MetricCount.Kind.MEAN).add(row, total, count);
    }

    @Override
    public void split(Metric metric, String row) {
        count(metric, MetricCount.Kind.SPLIT).add(row, 1, 1);
    }

    @Override
    public void lost(String where) {
        lossPlaced = true;
        count(CommonMetric.LOSSES, MetricCount.Kind.SPLIT).add(where, 1, 0);
    }

    @Override
    public void had(int seat, Entry thing) {
        hold(Objects.checkIndex(seat, places.length), thing.id(), thing.name());
    }

    @Override
    public void rounds(int rounds) {
        tally.gameRounds.add(rounds);
    }

    @Override
    public void exhausted() {
        exhausted = true;
    }

    @Override
    public void fainted(Who hero) {
        fightsOf(hero, tally.heroes).addFaint();
    }

    @Override
    public void outInFirstLap() {
        tally.outInFirstLap++;
    }

    private MetricCount count(Metric metric, MetricCount.Kind kind) {
        MetricCount count = tally.count(metric, kind);
        if (!written.contains(count)) {
            written.add(count);
        }
        return count;
    }

    private HoldingCount hold(int seat, String id, String name) {
        HoldingCount holding = tally.holding(id, name);
        if (holding.holders.isEmpty()) {
            held.add(holding);
        }
        holding.holders.set(seat);
        return holding;
    }

    private void noteBattle(CombatEvent.BattleEnded battle) {
        boolean ambushed = battle.attackers().get(0).monster();
        List<Who> heroes = ambushed ? battle.defenders() : battle.attackers();
        List<Who> monsters = ambushed ? battle.attackers() : battle.defenders();
        if (!monsters.get(0).monster()) {
            hadDuel = true;
            return;
        }
        Fights.Result result = Fights.Result.of(battle.result(), ambushed);
        int rounds = battle.rounds();
        tally.fightRounds.add(rounds);
        tally.fights.add(result, rounds, exhausted);
        tally.atLevel(battle.level()).add(result, rounds, exhausted);
        for (int place = 0; place < heroes.size(); place++) {
            Who hero = heroes.get(place);
            Fights fights = fightsOf(hero, tally.heroes);
            // Where there are several seats, the fighters are the players themselves.
            if (places.length == 1 && fights.isNewInGame()) {
                hold(0, hero.id(), hero.name());
            }
            fights.add(result, rounds, exhausted);
        }
        for (int place = 0; place < monsters.size(); place++) {
            if (isFirstOfItsKind(monsters, place)) {
                fightsOf(monsters.get(place), tally.monsters).add(result, rounds, exhausted);
            }
        }
        lastVictor = result == Fights.Result.LOST ? monsters.get(0) : null;
        exhausted = false;
    }

    private static Fights fightsOf(Who who, Map<String, Fighter> fighters) {
        Fighter fighter = fighters.get(who.id());
        if (fighter == null) {
            fighter = new Fighter(who.id(), who.name(), new Fights());
            fighters.put(who.id(), fighter);
        }
        return fighter.fights();
    }

    private static boolean isFirstOfItsKind(List<Who> monsters, int place) {
        for (int earlier = 0; earlier < place; earlier++) {
            if (monsters.get(earlier).id().equals(monsters.get(place).id())) {
                return false;
            }
        }
        return true;
    }

    void finish(Sample game) {
        Optional<Outcome> outcome = match.outcome();
        List<Integer> winners = outcome.map(Outcome::winners).orElse(List.of());
        if (!lossPlaced && outcome.isPresent() && winners.isEmpty() && places.length == 1) {
            lost(lastVictor == null ? "outside a fight" : "to " + lastVictor.name());
        }
        count(CommonMetric.LOSSES, MetricCount.Kind.SPLIT).addWhole(places.length);
        written.forEach(MetricCount::endGame);
        held.forEach(holding -> holding.endGame(winners));
        tally.addGame(game, outcome.isPresent());
        tally.gamesWithADuel += hadDuel ? 1 : 0;
        for (int winner : winners) {
            tally.seatWins[winner]++;
            tally.placeWins[places[winner] == NOT_YET ? seatsSeen++ : places[winner]]++;
        }
    }
}
