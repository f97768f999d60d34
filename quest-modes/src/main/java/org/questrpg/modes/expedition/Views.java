package org.questrpg.modes.expedition;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.questrpg.core.Action;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Stat;
import org.questrpg.core.combat.Usable;
import org.questrpg.modes.expedition.ExpeditionView.HeroView;
import org.questrpg.modes.expedition.ExpeditionView.MonsterView;
import org.questrpg.modes.expedition.ExpeditionView.Offer;
import org.questrpg.modes.expedition.ExpeditionView.Phase;
import org.questrpg.modes.expedition.ExpeditionView.Place;
import org.questrpg.modes.expedition.ExpeditionView.Route;

/** Pictures a run. */
record Views(Run run) {
    ExpeditionView view() {
        Party party = run.party;
        Mechanics mechanics = run.content.mechanics;
        int[] toBoss = run.map.stepsFrom(run.map.boss);
        Optional<Fight> fight = Optional.ofNullable(run.fight);
        return new ExpeditionView(
                run.phase(),
                run.difficulty.tier(),
                run.regionIndex() + 1,
                run.map.rows(),
                place(run.map.party),
                run.daylight,
                toBoss[run.map.party],
                run.phase() == Phase.TRAVEL ? routes(toBoss) : List.of(),
                monsters(Monster.meet(run.bosses, true, run), true),
                party.heroes.stream().map(hero -> hero(hero, mechanics)).toList(),
                party.purse.balance(),
                party.experience,
                party.level(),
                Content.ids(party.bag),
                party.relics.view(mechanics),
                fight.map(this::battle),
                fight.map(it -> monsters(it.monsters(), it.tile() == Tile.BOSS)).orElse(List.of()),
                Optional.ofNullable(run.card).map(card -> card.view(party.purse.balance(), mechanics)),
                run.market == null
                        ? List.of()
                        : run.market.stream()
                                .map(good -> new Offer(good.id(), run.difficulty.price(good)))
                                .toList(),
                run.fightsWon,
                run.points(),
                Optional.ofNullable(run.defeat),
                run.outcome());
    }

    private List<Route> routes(int[] toBoss) {
        RegionMap map = run.map;
        int[] steps = map.quietStepsFrom(map.party);
        BiFunction<Action, Integer, Route> route =
                (action, goal) -> new Route(action.text(), place(goal), map.at(goal), steps[goal], toBoss[goal]);
        return Stream.concat(
                        Step.all().stream()
                                .filter(step -> step.check(run).isEmpty())
                                .map(step -> route.apply(step, step.destination(map))),
                        Walk.all(run).stream().map(walk -> route.apply(walk, walk.destination(map))))
                .toList();
    }

    private Place place(int place) {
        return new Place(run.map.row(place), run.map.column(place));
    }

    static HeroView hero(Hero hero, Mechanics mechanics) {
        Function<Usable, AbilityView> ability = usable -> AbilityView.of(usable, hero, mechanics);
        return new HeroView(
                hero.who(),
                hero.hp(),
                hero.fullHp(),
                hero.currentMana(),
                hero.fullMana(),
                hero.own(Stat.STRENGTH),
                hero.dexterity(),
                hero.strength(),
                hero.defense(),
                Optional.ofNullable(hero.weapon).map(Good::id),
                Optional.ofNullable(hero.armor).map(Good::id),
                hero.knownAbilities().stream().map(ability).toList(),
                hero.spells.stream().map(ability).toList(),
                hero.activeStatuses().views(mechanics));
    }

    private List<MonsterView> monsters(List<Monster> monsters, boolean onBossTile) {
        return monsters.stream()
                .map(monster -> new MonsterView(
                        monster.who(),
                        monster.hp(),
                        monster.fullHp(),
                        monster.strength(),
                        onBossTile && monster.who().id().equals(run.bosses.get(0))))
                .toList();
    }

    private BattleView battle(Fight fight) {
        return BattleView.of(
                fight.battle(),
                Deed.all(run).stream()
                        .map(deed -> BattleView.Odds.of(deed.text(), fight.battle(), deed.usable(), deed.target()))
                        .toList());
    }
}
