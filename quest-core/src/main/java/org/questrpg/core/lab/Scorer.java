package org.questrpg.core.lab;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.Outcome;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.economy.TradeEvent;
import org.questrpg.core.grid.QuestEvent;

/** Follows one game by its headlines, and writes them into a tally. */
final class Scorer implements Consumer<Event> {
    private static final int NOT_YET = -1;

    private final Tally tally;
    private final int[] places;
    private int seatsSeen;
    private boolean hadDuel;
    private boolean exhausted;

    Scorer(Tally tally, int seats) {
        this.tally = tally;
        this.places = new int[seats];
        Arrays.fill(places, NOT_YET);
    }

    /** The turn order is that in which the seats first act outside a fight; in one, a seat may act out of turn. */
    void noteTurn(int seat, Match<?, ?> match) {
        if (places[seat] == NOT_YET && !match.inFight()) {
            places[seat] = seatsSeen++;
        }
    }

    @Override
    public void accept(Event event) {
        if (event instanceof CombatEvent.BattleEnded battle) {
            noteBattle(battle);
        } else if (event instanceof TradeEvent.Bought bought) {
            tally.purchases.merge(bought.item(), 1L, Long::sum);
        } else if (event instanceof QuestEvent.Revived revived) {
            fightsOf(revived.who(), tally.heroes).addFaint();
        } else if (event instanceof QuestEvent.Exhausted) {
            exhausted = true;
        } else if (event instanceof BoardEvent.Eliminated out && out.laps() == 0) {
            tally.outInFirstLap++;
        } else if (event instanceof BoardEvent.GameEnded ended) {
            tally.gameRounds.add(ended.round());
        }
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
            fightsOf(heroes.get(place), tally.heroes).add(result, rounds, exhausted);
        }
        for (int place = 0; place < monsters.size(); place++) {
            if (isFirstOfItsKind(monsters, place)) {
                fightsOf(monsters.get(place), tally.monsters).add(result, rounds, exhausted);
            }
        }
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

    void finish(Sample game, Optional<Outcome> outcome) {
        tally.addGame(game, outcome.isPresent());
        tally.gamesWithADuel += hadDuel ? 1 : 0;
        for (int winner : outcome.map(Outcome::winners).orElse(List.of())) {
            tally.seatWins[winner]++;
            tally.placeWins[places[winner] == NOT_YET ? seatsSeen++ : places[winner]]++;
        }
    }
}
