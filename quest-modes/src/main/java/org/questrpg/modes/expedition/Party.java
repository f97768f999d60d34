package org.questrpg.modes.expedition;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.questrpg.core.authoring.Copies;
import org.questrpg.core.combat.Relics;
import org.questrpg.core.economy.Wallet;

/** The heroes, and what they share (E2, E3). */
final class Party {
    static final int SIZE = 3;

    final Content content;
    final Wallet purse;
    final List<Hero> heroes;
    final List<Good.Potion> bag;
    Relics relics = Relics.NONE;
    long experience;

    Party(List<ExpeditionCatalog.HeroTemplate> templates, long coins, Content content) {
        this.content = content;
        purse = new Wallet(coins);
        heroes = IntStream.range(0, templates.size())
                .mapToObj(place -> new Hero(place, templates.get(place), purse, content))
                .toList();
        bag = new ArrayList<>();
        setRelics(Relics.NONE);
    }

    Party(Party other) {
        content = other.content;
        purse = new Wallet(other.purse.balance());
        heroes = Copies.of(other.heroes, hero -> new Hero(hero, purse));
        bag = new ArrayList<>(other.bag);
        relics = other.relics;
        experience = other.experience;
    }

    Hero leader() {
        return heroes.get(0);
    }

    Optional<Hero> find(String id) {
        return heroes.stream().filter(hero -> hero.id().equals(id)).findFirst();
    }

    long level() {
        return 1 + experience / content.rules.experiencePerLevel();
    }

    boolean bagIsFull() {
        return bag.size() >= content.rules.bagSize();
    }

    /** A potion goes into the bag, and anything else to the hero. */
    void receive(Hero hero, Good good) {
        if (good instanceof Good.Potion potion) {
            bag.add(potion);
        } else {
            hero.equip(good);
            hero.bear(relics.owned(), content.mechanics);
        }
    }

    void setRelics(Relics changed) {
        relics = changed;
        heroes.forEach(hero -> hero.bear(changed.owned(), content.mechanics));
    }

    long hp() {
        long hp = 0;
        for (Hero hero : heroes) {
            hp += hero.hp();
        }
        return hp;
    }

    /** The party's HP as a percentage of its full HP. */
    int health() {
        long full = 0;
        for (Hero hero : heroes) {
            full += hero.fullHp();
        }
        return (int) (hp() * 100 / full);
    }
}
