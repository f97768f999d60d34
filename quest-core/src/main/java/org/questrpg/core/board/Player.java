package org.questrpg.core.board;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.questrpg.core.Who;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Figure;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Stat;
import org.questrpg.core.economy.Customer;
import org.questrpg.core.economy.Inventory;
import org.questrpg.core.economy.Wallet;
import org.questrpg.core.progression.Experience;
import org.questrpg.core.progression.Learner;

/** A player on the board. One at 0 HP is out (B22). */
final class Player extends Role implements Customer<BoardItem>, Learner {
    static final int TOP_LEVEL = 999;

    private final BoardRules rules;
    private final Mechanics mechanics;
    private final Wallet wallet;
    private final Inventory<BoardItem> bag;
    private final Experience experience;
    private BoardItem.Weapon weapon;
    private int upgradesInHand;
    private List<Ability> abilities = List.of();
    // Those of the weapons that are not in hand. Replaced and never changed, so that forks can share it.
    private Map<String, Integer> upgrades = Map.of();

    int position;
    int laps;
    boolean overruled;

    /** A new player, with the starting figures and weapon (B3). */
    Player(Who who, long gold, BoardContent content) {
        super(who, 1, content.start.hp(), content.start.strength(), content.start.defense(), content.start.agility());
        rules = content.rules;
        wallet = new Wallet(gold);
        mechanics = content.mechanics;
        bag = new Inventory<>();
        experience = new Experience(content.curve, content.start.experience());
        weapon = content.startWeapon;
        bag.add(weapon);
        takeInHand(weapon);
    }

    Player(Who who, BoardSnapshot.PlayerState stored, Inventory<BoardItem> storedBag, BoardContent content) {
        super(who, stored.level(), stored.maxHp(), stored.strength(), stored.defense(), stored.agility());
        rules = content.rules;
        wallet = new Wallet(stored.gold());
        mechanics = content.mechanics;
        bag = storedBag;
        experience = new Experience(content.curve, stored.experience());
        setHp(stored.hp());
        weapon = (BoardItem.Weapon) content.items.get(stored.weapon());
        position = stored.position();
        laps = stored.laps();
        overruled = stored.overruled();
        takeInHand(weapon);
    }

    Player(Player other) {
        super(other);
        rules = other.rules;
        mechanics = other.mechanics;
        abilities = other.abilities;
        wallet = new Wallet(other.wallet.balance());
        bag = new Inventory<>(other.bag);
        experience = new Experience(other.experience);
        weapon = other.weapon;
        upgradesInHand = other.upgradesInHand;
        upgrades = other.upgrades;
        position = other.position;
        laps = other.laps;
        overruled = other.overruled;
    }

    int seat() {
        return who().index();
    }

    @Override
    public Wallet wallet() {
        return wallet;
    }

    @Override
    public Inventory<BoardItem> bag() {
        return bag;
    }

    Experience experience() {
        return experience;
    }

    @Override
    protected long effective(Stat stat, long own) {
        return withWeapon(stat, own, weapon, upgradesInHand);
    }

    /** What a statistic would be with another weapon in hand. */
    long holding(BoardItem.Weapon other, Stat stat) {
        return withWeapon(stat, own(stat), other, upgradesOf(other));
    }

    /** With its weapon's bonuses, no statistic is below 1 (B16). */
    private long withWeapon(Stat stat, long own, BoardItem.Weapon held, int heldUpgrades) {
        if (stat == Stat.STRENGTH) {
            return Math.max(1, own + held.strength() + (long) heldUpgrades * rules.upgradeStrength());
        }
        return Math.max(1, own + (stat == Stat.DEFENSE ? held.defense() : held.agility()));
    }

    /** A level adds its gains and heals in full (B8). */
    @Override
    public void levelUp() {
        BoardRules.LevelGain gain = rules.levelGain();
        raiseLevel();
        raiseForGood(Figure.HP, gain.hp());
        raiseForGood(Figure.STRENGTH, gain.strength());
        raiseForGood(Figure.DEFENSE, gain.defense());
        raiseForGood(Figure.AGILITY, gain.agility());
        setHp(fullHp());
    }

    @Override
    protected long currentMoney() {
        return wallet.balance();
    }

    @Override
    protected void setCurrentMoney(long value) {
        wallet.setBalance(value);
    }

    @Override
    public List<Ability> knownAbilities() {
        return abilities;
    }

    /** The HP that a healing item would restore: healing never passes the maximum (B8, B25). */
    long healing(BoardItem.Consumable item) {
        return hpRestoredBy(item.healing(fullHp()));
    }

    BoardItem.Weapon weapon() {
        return weapon;
    }

    boolean holds(BoardItem item) {
        return weapon.id().equals(item.id());
    }

    void takeInHand(BoardItem.Weapon other) {
        int others = upgradesOf(other);
        putAside(weapon, upgradesInHand);
        weapon = other;
        upgradesInHand = others;
        abilities = mechanics.abilities(other.abilities());
        setLastingStatuses(mechanics.statuses(other.statuses()));
    }

    int upgradesInHand() {
        return upgradesInHand;
    }

    int upgradesOf(BoardItem item) {
        return holds(item) ? upgradesInHand : upgrades.getOrDefault(item.id(), 0);
    }

    void setUpgrades(BoardItem item, int count) {
        if (holds(item)) {
            upgradesInHand = count;
        } else {
            putAside(item, count);
        }
    }

    private void putAside(BoardItem item, int count) {
        if (count != upgrades.getOrDefault(item.id(), 0)) {
            Map<String, Integer> changed = new HashMap<>(upgrades);
            changed.put(item.id(), count);
            upgrades = changed;
        }
    }

    long upgradePrice() {
        return BoardFormulas.upgradePrice(rules.upgradeCost(), rules.upgradeCostStep(), upgradesInHand);
    }
}
