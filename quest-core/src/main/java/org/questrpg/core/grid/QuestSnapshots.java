package org.questrpg.core.grid;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.questrpg.core.Entry;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.economy.Inventory;
import org.questrpg.core.economy.Stack;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** Turns a game into plain records and back, refusing those from which the rules could not go on. */
final class QuestSnapshots {
    private final QuestState fresh;
    private final QuestContent content;
    private final Checks checks = new Checks();

    /** Prepares to restore a game that began as {@code fresh}. */
    QuestSnapshots(QuestState fresh) {
        this.fresh = fresh;
        this.content = fresh.content;
    }

    static QuestSnapshot take(QuestState state) {
        return new QuestSnapshot(
                state.world.rows(),
                state.position / state.world.size(),
                state.position % state.world.size(),
                state.party.stream().map(QuestSnapshots::take).toList(),
                Optional.ofNullable(state.fight).map(QuestSnapshots::take),
                state.fightsWon,
                state.fightsLost,
                state.lossesInARow);
    }

    private static QuestSnapshot.HeroState take(Hero hero) {
        return new QuestSnapshot.HeroState(
                hero.id(),
                hero.level(),
                hero.hp(),
                hero.currentMana(),
                hero.fullMana(),
                hero.value(Attribute.STRENGTH),
                hero.dexterity(),
                hero.value(Attribute.AGILITY),
                hero.wallet().balance(),
                hero.experience().points(),
                Stack.of(hero.bag()),
                Optional.ofNullable(hero.weapon()).map(Entry::id),
                Optional.ofNullable(hero.armor()).map(Entry::id),
                hero.drunkAtThisLevel(),
                hero.extraHp());
    }

    private static QuestSnapshot.FightState take(Fight fight) {
        List<QuestSnapshot.MonsterState> monsters = fight.monsters().stream()
                .map(it -> new QuestSnapshot.MonsterState(
                        it.who().id(),
                        it.level(),
                        it.hp(),
                        it.strength(),
                        it.defense(),
                        it.agility(),
                        it.fullHp() - it.template().fullHp()))
                .toList();
        return new QuestSnapshot.FightState(fight.battle().progress(), monsters);
    }

    QuestState restore(QuestSnapshot stored) {
        checks.ranges("", stored);
        checks.require(
                Lists.transform(stored.heroes(), QuestSnapshot.HeroState::id).equals(fresh.heroIds()),
                "heroes",
                "expected the heroes of the setup: " + Spelling.list(fresh.heroIds()));
        checks.require(stored.lossesInARow() <= stored.fightsLost(), "lossesInARow", "is more than the fights lost");
        World world = checks.attempt("map", () -> World.parse(stored.map()));
        int position = stored.row() * world.size() + stored.column();
        checks.require(
                stored.row() < world.size() && stored.column() < world.size() && world.isOpen(position),
                "row",
                "the party is inside a wall or off the map");
        List<Hero> party = IntStream.range(0, stored.heroes().size())
                .mapToObj(place ->
                        hero(place, stored.heroes().get(place), stored.fight().isPresent()))
                .toList();
        checks.finish();

        QuestState state = new QuestState(content, fresh.goalLevel, world, position, party);
        state.fightsWon = stored.fightsWon();
        state.fightsLost = stored.fightsLost();
        state.lossesInARow = stored.lossesInARow();
        state.fight = stored.fight().map(fight -> fight(fight, state)).orElse(null);
        return state;
    }

    private Hero hero(int place, QuestSnapshot.HeroState stored, boolean inFight) {
        String path = Checks.at("heroes", place);
        Inventory<QuestItem> bag = content.items.restoreBag(stored.bag(), path + ".bag", checks);
        Hero hero = new Hero(fresh.party.get(place), stored, bag, content.curve);
        checks.require(inFight || hero.isStanding(), path + ".hp", "a hero can be at 0 HP only in a fight");
        checks.require(hero.fullHp() > 0, path + ".extraHp", "leaves the hero no HP");
        stored.weapon().ifPresent(id -> putOn(hero, id, QuestItem.Kind.WEAPON, path + ".weapon"));
        stored.armor().ifPresent(id -> putOn(hero, id, QuestItem.Kind.ARMOR, path + ".armor"));
        for (String id : stored.drunk()) {
            if (!(content.items.find(id) instanceof QuestItem.Potion)) {
                checks.fail(path + ".drunk", Names.quote(id) + " is not a potion");
            }
        }
        return hero;
    }

    private void putOn(Hero hero, String id, QuestItem.Kind kind, String path) {
        QuestItem gear = content.items.find(id);
        if (gear != null && gear.kind() == kind && hero.bag().has(gear)) {
            hero.putOn(gear);
        } else {
            checks.fail(path, Names.quote(id) + " is not in the bag, or does not go there");
        }
    }

    private Fight fight(QuestSnapshot.FightState stored, QuestState state) {
        checks.require(
                !state.atMarket() && !state.won, "fight", "there is no fight on a market, or once the game is won");
        int count = stored.monsters().size();
        boolean mayBeTheSetups = fresh.fight != null && fresh.fight.monsters().size() == count;
        checks.require(count == state.party.size() || mayBeTheSetups, "fight.monsters", "expected one for each hero");
        List<Monster> monsters = new ArrayList<>();
        for (QuestSnapshot.MonsterState monster : stored.monsters()) {
            String path = Checks.at("fight.monsters", monsters.size());
            Bestiary.Breed breed =
                    checks.attempt(path + ".id", () -> content.bestiary.get(monster.id(), monster.level()));
            Monster restored = new Monster(monsters.size(), breed, monster);
            checks.within(path + ".extraHp", restored.fullHp(), 1, Amounts.MAX);
            checks.within(path + ".hp", restored.hp(), 0, restored.fullHp());
            monsters.add(restored);
        }
        Battle battle = checks.attempt(
                "fight.progress", () -> Battle.resume(content.fightRules, state.party, monsters, stored.progress()));
        return new Fight(battle, List.copyOf(monsters));
    }
}
