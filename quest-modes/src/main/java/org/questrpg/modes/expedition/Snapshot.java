package org.questrpg.modes.expedition;

import com.google.common.base.Preconditions;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.questrpg.core.Range;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Card;
import org.questrpg.core.combat.Figure;
import org.questrpg.core.combat.Relics;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Stat;
import org.questrpg.modes.expedition.ExpeditionCatalog.HeroTemplate;
import org.questrpg.modes.expedition.ExpeditionCatalog.MonsterTemplate;

/** A run's state. The names and order of these components are a save's keys and the hash's input, so they are frozen. */
record Snapshot(
        List<HeroState> heroes,
        @Range(max = Amounts.MAX) long coins,
        @Range(max = 1_000_000_000) long experience,
        List<String> bag,
        Relics.Stored relics,
        List<String> map,
        @Range int row,
        @Range int column,
        List<String> bosses,
        @Range int bossesBeaten,

        @Range(min = -Run.MOST_DAYLIGHT, max = Run.MOST_DAYLIGHT)
        int daylight,

        @Range(max = 1_000_000_000) long daylightSaved,
        @Range int fightsWon,
        List<String> eventsMet,
        @Range int offersDue,
        Optional<FightState> fight,
        Optional<String> card,
        Optional<List<String>> market,
        Optional<ExpeditionView.Defeat> defeat) {
    record HeroState(
            String id,
            @Range(max = Amounts.MAX) long hp,
            @Range(min = 1, max = Amounts.MAX) long fullHp,
            @Range(max = Amounts.MAX) long mana,
            @Range(max = Amounts.MAX) long fullMana,
            @Range(max = Amounts.MAX) long strength,
            @Range(max = Amounts.MAX) long dexterity,
            List<String> gear) {
        static HeroState of(Hero hero) {
            return new HeroState(
                    hero.id(),
                    hero.hp(),
                    hero.fullHp(),
                    hero.currentMana(),
                    hero.fullMana(),
                    hero.own(Stat.STRENGTH),
                    hero.dexterity(),
                    Content.ids(hero.gear()));
        }

        void restore(Hero hero, Content content) {
            Preconditions.checkArgument(hp <= fullHp && mana <= fullMana, "%s has more than full HP or mana", id);
            hero.setOwnFigure(Figure.HP, fullHp);
            hero.setOwnFigure(Figure.MANA, fullMana);
            hero.setOwnFigure(Figure.STRENGTH, strength);
            hero.setOwnFigure(Figure.DEXTERITY, dexterity);
            hero.setHp(hp);
            hero.setCurrentMana(mana);
            content.all(Good.class, gear).forEach(hero::equip);
        }
    }

    record MonsterState(
            String id,
            @Range(max = Amounts.MAX) long hp,
            @Range(min = 1, max = Amounts.MAX) long fullHp,
            @Range(max = Amounts.MAX) long damage) {}

    record FightState(Tile tile, List<MonsterState> monsters, Battle.Progress progress) {
        static FightState of(Fight fight) {
            return new FightState(
                    fight.tile(),
                    fight.monsters().stream()
                            .map(it -> new MonsterState(it.who().id(), it.hp(), it.fullHp(), it.strength()))
                            .toList(),
                    fight.battle().progress());
        }

        Fight restore(Run run) {
            Preconditions.checkArgument(
                    tile.isFight() && monsters.size() <= Fight.MOST_MONSTERS, "there is no such fight");
            List<Monster> side = new ArrayList<>();
            for (MonsterState stored : monsters) {
                Preconditions.checkArgument(stored.hp <= stored.fullHp, "a monster has more than full HP");
                Monster monster = new Monster(
                        run.content.get(MonsterTemplate.class, stored.id),
                        side.size(),
                        stored.fullHp,
                        stored.damage,
                        run.content.mechanics);
                monster.setHp(stored.hp);
                side.add(monster);
            }
            return new Fight(tile, Battle.resume(new FightRules(run, tile), run.party.heroes, side, progress));
        }
    }

    static Snapshot of(Run run) {
        Party party = run.party;
        RegionMap map = run.map;
        return new Snapshot(
                party.heroes.stream().map(HeroState::of).toList(),
                party.purse.balance(),
                party.experience,
                Content.ids(party.bag),
                party.relics.store(),
                map.rows(),
                map.row(map.party),
                map.column(map.party),
                run.bosses,
                run.bossesBeaten,
                run.daylight,
                run.daylightSaved,
                run.fightsWon,
                Content.ids(run.eventsMet),
                run.offersDue,
                Optional.ofNullable(run.fight).map(FightState::of),
                Optional.ofNullable(run.card).map(Card::id),
                Optional.ofNullable(run.market).map(Content::ids),
                Optional.ofNullable(run.defeat));
    }

    /**
     * The run that this describes.
     *
     * @throws IllegalArgumentException if the rules could not go on from there
     */
    Run restore(Difficulty difficulty, Content content) {
        Preconditions.checkArgument(
                bossesBeaten <= content.catalog.regions().size(), "more bosses are beaten than there are regions");
        Preconditions.checkArgument(
                !bosses.isEmpty() && bosses.size() <= Fight.MOST_MONSTERS, "the region has no boss, or too many");
        Run run = new Run(
                difficulty,
                party(content),
                RegionMap.read(map, row, column),
                Content.ids(content.all(MonsterTemplate.class, bosses)));
        run.bossesBeaten = bossesBeaten;
        run.daylight = daylight;
        run.daylightSaved = daylightSaved;
        run.fightsWon = fightsWon;
        run.eventsMet = content.all(Card.class, eventsMet);
        run.offersDue = offersDue;
        run.fight = fight.map(stored -> stored.restore(run)).orElse(null);
        run.card = card.map(id -> content.get(Card.class, id)).orElse(null);
        run.market = market.map(ids -> content.all(Good.class, ids)).orElse(null);
        run.defeat = defeat.orElse(null);
        if (run.fight == null && run.outcome().isEmpty()) {
            Preconditions.checkArgument(
                    run.party.heroes.stream().allMatch(Role::isStanding), "a hero is down outside a fight");
            Preconditions.checkArgument(
                    run.map.at(run.map.party) == Tile.EMPTY, "the party stands on a tile that has not acted");
        }
        return run;
    }

    private Party party(Content content) {
        List<String> ids = Lists.transform(heroes, HeroState::id);
        Preconditions.checkArgument(
                ids.size() == Party.SIZE && Set.copyOf(ids).size() == Party.SIZE,
                "a party is %s different heroes",
                Party.SIZE);
        Preconditions.checkArgument(bag.size() <= content.rules.bagSize(), "the bag holds too much");
        Party party = new Party(content.all(HeroTemplate.class, ids), coins, content);
        party.heroes.forEach(hero -> heroes.get(hero.who().index()).restore(hero, content));
        party.experience = experience;
        party.bag.addAll(content.all(Good.Potion.class, bag));
        party.setRelics(Relics.restore(relics, content.catalog.relics()));
        return party;
    }
}
