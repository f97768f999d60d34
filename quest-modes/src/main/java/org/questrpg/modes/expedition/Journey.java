package org.questrpg.modes.expedition;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Card;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** What happens to the party without its choosing: tiles act, fights end and regions change. */
record Journey(Run run, Stage stage) {
    /** E6 and E7: each step costs daylight, and the last tile acts. Those before it are empty. */
    void walk(List<Integer> way) {
        RegionMap map = run.map;
        Tile tile = map.enter(way.get(way.size() - 1));
        run.addDaylight(-way.size());
        stage.announce(() -> new ExpeditionEvent.Walked(
                way.stream()
                        .map(place -> new ExpeditionView.Place(map.row(place), map.column(place)))
                        .toList(),
                tile,
                run.daylight));
        switch (tile) {
            case FIGHT -> fight(tile, draw(Purpose.MONSTER, run.region().fights(), stage.dice()));
            case ELITE -> fight(tile, draw(Purpose.MONSTER, run.region().elites(), stage.dice()));
            case BOSS -> fight(tile, run.bosses);
            case CHEST -> run.offersDue++;
            case MARKET ->
                run.market = run.content.all(
                        Good.class,
                        stage.dice().sample(Purpose.DROP, run.region().goods(), run.content.rules.marketSize()));
            case CAMP -> run.card = run.content.catalog.camp();
            case EVENT -> run.card = drawEvent();
            case EMPTY, WALL -> {}
        }
    }

    static <T> T draw(Purpose purpose, List<T> from, Dice dice) {
        return from.get(dice.index(purpose, from));
    }

    void fight(Tile tile, List<String> group) {
        run.fight = Fight.start(tile, group, run, stage);
    }

    /** E10: one that has not been met, or any once all have. */
    private Card drawEvent() {
        List<Card> all = run.content.catalog.events();
        List<String> met = Content.ids(run.eventsMet);
        List<Card> unmet =
                all.stream().filter(event -> !met.contains(event.id())).toList();
        if (unmet.isEmpty()) {
            return draw(Purpose.ENCOUNTER, all, stage.dice());
        }
        Card event = draw(Purpose.ENCOUNTER, unmet, stage.dice());
        run.eventsMet = Stream.concat(run.eventsMet.stream(), Stream.of(event)).toList();
        return event;
    }

    /** Plays on to the party's next choice. */
    void settle() {
        Fight fight = run.fight;
        if (fight != null && fight.battle().result().isPresent()) {
            run.fight = null;
            end(fight);
        }
        Party party = run.party;
        while (run.offersDue > 0 && run.phase() == ExpeditionView.Phase.TRAVEL) {
            run.offersDue--;
            party.relics =
                    party.relics.offer(run.content.catalog.relics(), run.content.rules.relicChoices(), stage.dice());
        }
    }

    private void end(Fight fight) {
        if (fight.battle().result().orElseThrow() == Battle.Result.ATTACKERS_WON) {
            win(fight.tile());
        } else {
            run.defeat = fight.asDefeat();
        }
        if (run.outcome().isPresent()) {
            stage.announce(() -> new ExpeditionEvent.RunEnded(run.isWon(), run.points()));
        }
    }

    /** E21 and E22. */
    private void win(Tile tile) {
        run.fightsWon++;
        run.party.heroes.forEach(this::revive);
        run.outsideFights(stage).apply(run.content.catalog.victory());
        int coins = run.content.rules.coins().on(tile);
        int experience = run.content.rules.experience().on(tile);
        run.party.purse.earn(coins);
        stage.announce(() -> new ExpeditionEvent.Paid(coins, experience));
        gain(experience);
        run.offersDue += tile == Tile.FIGHT ? 0 : 1;
        if (tile == Tile.BOSS) {
            leaveRegion();
        }
    }

    private void revive(Hero hero) {
        long least = Math.max(1, Amounts.percent(hero.fullHp(), run.content.rules.revivePercent()));
        if (hero.hp() < least) {
            boolean wasDown = !hero.isStanding();
            hero.setHp(least);
            stage.headline(() -> new ExpeditionEvent.Revived(hero.who(), wasDown, least));
        }
    }

    /** E2. */
    void gain(long experience) {
        long before = run.party.level();
        run.party.experience += experience;
        LongStream.rangeClosed(before + 1, run.party.level()).forEach(level -> {
            stage.announce(() -> new ExpeditionEvent.LevelGained(level));
            run.outsideFights(stage).apply(run.content.catalog.levelUp());
        });
    }

    private void leaveRegion() {
        run.bossesBeaten++;
        run.daylightSaved += Math.max(0, run.daylight);
        run.party.heroes.forEach(Hero::fill);
        if (!run.isWon()) {
            run.map = RegionMap.layOut(run.content.rules, stage.dice());
            run.bosses = draw(Purpose.LAYOUT, run.region().bosses(), stage.dice());
            run.daylight = run.difficulty.daylight();
            stage.announce(() -> new ExpeditionEvent.RegionEntered(
                    run.regionIndex() + 1, run.region().id(), run.region().name()));
        }
    }
}
