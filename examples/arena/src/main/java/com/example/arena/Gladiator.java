package com.example.arena;

import org.questrpg.core.Who;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Stat;
import org.questrpg.core.economy.Customer;
import org.questrpg.core.economy.Inventory;
import org.questrpg.core.economy.Wallet;
import org.questrpg.core.progression.Learner;

/** The hero or a rival. Fights, shops and gains levels through the engine's own mechanisms. */
final class Gladiator extends Role implements Customer<Roster.Gear>, Learner {
    private Wallet wallet = new Wallet(10);
    private Inventory<Roster.Gear> bag = new Inventory<>();

    Gladiator(boolean rival, Roster.Kind kind, int level) {
        super(new Who(rival, 0, kind.id(), kind.name()), level, kind.hp(), kind.strength(), 0, 0);
    }

    Gladiator(Gladiator other) {
        super(other);
        wallet = new Wallet(other.wallet.balance());
        bag = new Inventory<>(other.bag);
    }

    @Override
    protected long effective(Stat stat, long own) {
        return own
                + bag.items().stream()
                        .mapToLong(gear -> (long) gear.strength() * bag.count(gear))
                        .sum();
    }

    @Override
    public Wallet wallet() {
        return wallet;
    }

    @Override
    public Inventory<Roster.Gear> bag() {
        return bag;
    }

    @Override
    public void levelUp() {
        raiseLevel();
        setHp(fullHp());
    }
}
