package com.example.arena;

import org.questrpg.core.Who;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Stat;
import org.questrpg.core.economy.Customer;
import org.questrpg.core.economy.Inventory;
import org.questrpg.core.economy.Item;
import org.questrpg.core.economy.Wallet;
import org.questrpg.core.progression.Learner;

/** The player or a rival. Fights, shops and gains levels through the engine's own mechanisms. */
final class Gladiator extends Role implements Customer<Gladiator.Gear>, Learner {
    private final Wallet wallet;
    private final Inventory<Gear> bag;

    /** Each one that is owned adds 2 to strength. */
    record Gear(String id, String name, int price, int stackLimit) implements Item {}

    Gladiator(Who who, int level, long strength) {
        super(who, level, 20 + 10L * level, strength, 0, 0);
        wallet = new Wallet(10);
        bag = new Inventory<>();
    }

    Gladiator(Gladiator other) {
        super(other);
        wallet = new Wallet(other.wallet.balance());
        bag = new Inventory<>(other.bag);
    }

    @Override
    public long fullHp() {
        return 20 + 10L * level();
    }

    @Override
    public boolean choosesActions() {
        return !who().monster();
    }

    @Override
    protected long effective(Stat stat, long own) {
        return stat == Stat.STRENGTH
                ? own + 2L * bag.items().stream().mapToInt(bag::count).sum()
                : own;
    }

    @Override
    public Wallet wallet() {
        return wallet;
    }

    @Override
    public Inventory<Gear> bag() {
        return bag;
    }

    @Override
    public void levelUp() {
        raiseLevel();
        setHp(fullHp());
    }
}
