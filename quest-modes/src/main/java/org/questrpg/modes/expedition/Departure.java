package org.questrpg.modes.expedition;

import com.google.common.base.CharMatcher;
import com.google.common.base.Preconditions;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.combat.EffectChecks;
import org.questrpg.core.combat.Relics;
import org.questrpg.core.combat.Situations;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.modes.expedition.ExpeditionCatalog.HeroTemplate;
import org.questrpg.modes.expedition.ExpeditionSetup.Recruit;

/** Checks a setup, and makes the run that it asks for. */
record Departure(ExpeditionSetup setup, Content content) {
    private static final char PARTY = '@';

    void check() {
        Checks checks = new Checks();
        EffectChecks ids = new EffectChecks(content.mechanics, checks);
        checks.ranges("", setup);
        checks.finish();
        checks.within("tier", setup.tier(), 1, content.catalog.tiers().size());
        checks.within("region", setup.region(), 1, content.catalog.regions().size());
        long different = setup.heroes().stream().map(Recruit::id).distinct().count();
        checks.require(
                setup.heroes().isEmpty()
                        || (different == Party.SIZE && setup.heroes().size() == Party.SIZE),
                "heroes",
                "a party is " + Party.SIZE + " different heroes");
        CatalogChecks.each("heroes", setup.heroes(), (at, recruit) -> {
            ids.id(at + ".id", HeroTemplate.class, "hero", recruit.id());
            CatalogChecks.each(
                    at + ".items", recruit.items(), (place, item) -> ids.id(place, Good.class, "item", item));
            Situations.checkStatuses(at, recruit.statuses(), !setup.fight().isEmpty(), content.mechanics, checks);
            content.mechanics.find(HeroTemplate.class, recruit.id()).ifPresent(hero -> {
                recruit.hp().ifPresent(hp -> checks.within(at + ".hp", hp, 1, hero.hp()));
                recruit.mana().ifPresent(mana -> checks.within(at + ".mana", mana, 0, hero.mana()));
            });
        });
        Situations.checkFight(setup.fight(), content.catalog.monsters(), Fight.MOST_MONSTERS, checks);
        checks.attempt("relics", this::relics);
        checks.attempt("map", this::map);
        checks.require(
                party(Dice.seeded(0)).bag.size() <= content.rules.bagSize(),
                "heroes",
                "the bag holds at most " + content.rules.bagSize() + " potions");
        checks.finish();
    }

    Run open(Dice dice) {
        RegionMap map = map().orElseGet(() -> RegionMap.layOut(content.rules, dice));
        List<String> bosses = Journey.draw(
                Purpose.LAYOUT,
                content.catalog.regions().get(setup.region() - 1).bosses(),
                dice);
        Run run = new Run(Difficulty.of(setup.tier(), content.catalog), party(dice), map, bosses);
        run.bossesBeaten = setup.region() - 1;
        run.daylight = setup.daylight().orElse(run.daylight);
        if (!setup.fight().isEmpty()) {
            startFight(run, new Journey(run, Stage.unheard(dice)));
        }
        return run;
    }

    private void startFight(Run run, Journey journey) {
        List<String> group = setup.fight();
        Tile tile = run.region().bosses().contains(group)
                ? Tile.BOSS
                : run.region().elites().contains(group) ? Tile.ELITE : Tile.FIGHT;
        run.bosses = tile == Tile.BOSS ? group : run.bosses;
        journey.fight(tile, group);
        journey.settle();
    }

    private Party party(Dice dice) {
        List<HeroTemplate> heroes = setup.heroes().isEmpty()
                ? dice.sample(Purpose.ORDER, content.catalog.heroes(), Party.SIZE)
                : content.all(HeroTemplate.class, Lists.transform(setup.heroes(), Recruit::id));
        Party party = new Party(heroes, setup.coins().orElse(content.rules.startCoins()), content);
        party.setRelics(relics());
        for (Recruit recruit : setup.heroes()) {
            Hero hero = party.find(recruit.id()).orElseThrow();
            recruit.hp().ifPresent(hero::setHp);
            recruit.mana().ifPresent(hero::setCurrentMana);
            Situations.statuses(hero, recruit.statuses(), content.mechanics);
            content.all(Good.class, recruit.items()).forEach(good -> party.receive(hero, good));
        }
        return party;
    }

    private Relics relics() {
        List<String> owned = Stream.concat(content.catalog.startRelics().stream(), setup.relics().stream())
                .distinct()
                .toList();
        return Relics.restore(new Relics.Stored(owned, List.of()), content.catalog.relics());
    }

    private Optional<RegionMap> map() {
        if (setup.map().isEmpty()) {
            return Optional.empty();
        }
        int row = Iterables.indexOf(setup.map(), line -> line.indexOf(PARTY) >= 0);
        Preconditions.checkArgument(
                CharMatcher.is(PARTY).countIn(String.join("", setup.map())) == 1, "a map has one party, %s", PARTY);
        return Optional.of(RegionMap.read(
                Lists.transform(setup.map(), line -> line.replace(PARTY, Tile.EMPTY.symbol())),
                row,
                setup.map().get(row).indexOf(PARTY)));
    }
}
