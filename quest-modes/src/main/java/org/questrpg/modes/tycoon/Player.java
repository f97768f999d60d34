package org.questrpg.modes.tycoon;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.questrpg.core.Stage;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.board.BoardRules;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.EffectEvent;
import org.questrpg.core.combat.Figure;
import org.questrpg.core.combat.Relics;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Stat;
import org.questrpg.core.combat.Status;
import org.questrpg.core.economy.Customer;
import org.questrpg.core.economy.Inventory;
import org.questrpg.core.economy.Wallet;
import org.questrpg.core.progression.ProgressEvent;

/** A player: a fighter with gold, gear and relics. Their lands are in {@link Lands}. */
final class Player extends Role implements Customer<TycoonItem.Consumable> {
    /** In place of a seat. */
    static final int NOBODY = -1;

    private final Content content;
    private final Wallet wallet;
    private final Inventory<TycoonItem.Consumable> bag;
    private TycoonItem.Weapon weapon;
    private Relics relics = Relics.NONE;
    private List<Ability> abilities = List.of();

    int position;
    int upgrades;
    /** The fights won or lost since the last level. */
    int fights;

    boolean missesTurn;
    boolean resigned;
    /** Whether a proposal of theirs to end the game was refused since their turn began. */
    boolean overruled;

    /** A new player (T2). */
    Player(Who who, long gold, Content content) {
        super(
                who,
                1,
                content.rules.start().hp(),
                content.rules.start().strength(),
                content.rules.start().defense(),
                content.rules.start().agility());
        this.content = content;
        wallet = new Wallet(gold);
        bag = new Inventory<>();
        weapon = (TycoonItem.Weapon) content.goods.get(content.rules.startWeapon());
        takeUpGear();
    }

    Player(Player other) {
        super(other);
        content = other.content;
        wallet = new Wallet(other.gold());
        bag = new Inventory<>(other.bag);
        weapon = other.weapon;
        relics = other.relics;
        abilities = other.abilities;
        position = other.position;
        upgrades = other.upgrades;
        fights = other.fights;
        missesTurn = other.missesTurn;
        resigned = other.resigned;
        overruled = other.overruled;
    }

    int seat() {
        return who().index();
    }

    long gold() {
        return wallet.balance();
    }

    /** What a claim, a building or a ware costs this player (T23). */
    long cost(long price) {
        return activeStatuses().scale(price, Content.PRICES);
    }

    TycoonItem.Weapon weapon() {
        return weapon;
    }

    Relics relics() {
        return relics;
    }

    void setRelics(Relics changed) {
        relics = changed;
        takeUpGear();
    }

    /** A new weapon replaces the old, and upgrades stay with the player (T11). */
    void receive(TycoonItem item) {
        if (item instanceof TycoonItem.Weapon bought) {
            weapon = bought;
            takeUpGear();
        } else {
            bag.add((TycoonItem.Consumable) item);
        }
    }

    private void takeUpGear() {
        List<Status> lasting = new ArrayList<>(content.mechanics.statuses(weapon.statuses()));
        lasting.addAll(relics.owned());
        setLastingStatuses(lasting);
        abilities = Stream.concat(weapon.abilities().stream(), Stream.of(content.rules.commonAbility()))
                .distinct()
                .map(content.mechanics::ability)
                .toList();
    }

    /** Every few fights that are won or lost are a level (T19). */
    void countFight(Stage stage) {
        if (++fights == content.rules.fightsPerLevel()) {
            fights = 0;
            levelUp();
            stage.announce(() -> new ProgressEvent.LeveledUp(who(), level(), hp()));
        }
    }

    void levelUp() {
        BoardRules.LevelGain gain = content.rules.levelGain();
        raiseLevel();
        raiseForGood(Figure.HP, gain.hp());
        raise(Stat.STRENGTH, gain.strength());
        raise(Stat.DEFENSE, gain.defense());
        raise(Stat.AGILITY, gain.agility());
    }

    /** Heals a percentage of full HP, whatever the player's statuses. */
    void recover(int percent, Stage stage) {
        long gained = Math.min(fullHp() - hp(), Amounts.percent(fullHp(), percent));
        if (gained > 0) {
            setHp(hp() + gained);
            stage.announce(() -> new EffectEvent.Healed(who(), gained, hp()));
        }
    }

    /** What a statistic is with a weapon in hand: at least 1 (B16). */
    long holding(TycoonItem.Weapon held, Stat stat) {
        long bonus = switch (stat) {
            case STRENGTH -> held.strength() + (long) upgrades * content.rules.upgradeStrength();
            case DEFENSE -> held.defense();
            case AGILITY -> held.agility();
        };
        return Math.max(1, own(stat) + bonus);
    }

    @Override
    protected long effective(Stat stat, long own) {
        return holding(weapon, stat);
    }

    @Override
    public Wallet wallet() {
        return wallet;
    }

    @Override
    public Inventory<TycoonItem.Consumable> bag() {
        return bag;
    }

    @Override
    public List<Ability> knownAbilities() {
        return abilities;
    }

    @Override
    protected long currentMoney() {
        return gold();
    }

    @Override
    protected void setCurrentMoney(long value) {
        wallet.setBalance(value);
    }
}
