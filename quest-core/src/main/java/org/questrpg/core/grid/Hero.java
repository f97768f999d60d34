package org.questrpg.core.grid;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Stat;
import org.questrpg.core.economy.Customer;
import org.questrpg.core.economy.Inventory;
import org.questrpg.core.economy.Wallet;
import org.questrpg.core.progression.Experience;
import org.questrpg.core.progression.Learner;
import org.questrpg.core.progression.LevelCurve;

/** A member of the party. */
final class Hero extends Role implements Customer<QuestItem>, Learner {
    static final int TOP_LEVEL = 100;
    static final int HP_PER_LEVEL = 100;

    private static final int FAVORED_START_PERCENT = 10;
    private static final int FAVORED_GROWTH_PERCENT = 10;
    private static final int SKILL_GROWTH_PERCENT = 5;
    private static final int MANA_GROWTH_PERCENT = 10;
    private static final List<Attribute> SKILLS = List.of(Attribute.STRENGTH, Attribute.DEXTERITY, Attribute.AGILITY);

    private final HeroClass heroClass;
    private final Wallet wallet;
    private final Inventory<QuestItem> bag;
    private final Experience experience;
    private final List<String> drunkAtThisLevel;
    private long mana;
    private long fullMana;
    private long dexterity;
    private QuestItem.@Nullable Weapon weapon;
    private QuestItem.@Nullable Armor armor;

    /** A hero at level 1 (Q7, Q8). */
    Hero(Who who, HeroTemplate template, long money, LevelCurve curve) {
        super(who, 1, HP_PER_LEVEL, template.strength(), 0, template.agility());
        heroClass = template.heroClass();
        wallet = new Wallet(money);
        bag = new Inventory<>();
        experience = new Experience(curve, template.experience());
        drunkAtThisLevel = new ArrayList<>();
        mana = template.mana();
        fullMana = mana;
        dexterity = template.dexterity();
        heroClass.favored().forEach(skill -> grow(skill, FAVORED_START_PERCENT));
    }

    /** A stored hero, with nothing put on yet. */
    Hero(Hero original, QuestSnapshot.HeroState stored, Inventory<QuestItem> storedBag, LevelCurve curve) {
        super(original.who(), stored.level(), stored.hp(), stored.strength(), 0, stored.agility());
        heroClass = original.heroClass;
        wallet = new Wallet(stored.money());
        bag = storedBag;
        experience = new Experience(curve, stored.experience());
        drunkAtThisLevel = new ArrayList<>(stored.drunk());
        mana = stored.mana();
        fullMana = stored.fullMana();
        dexterity = stored.dexterity();
    }

    Hero(Hero other) {
        super(other);
        heroClass = other.heroClass;
        wallet = new Wallet(other.wallet.balance());
        bag = new Inventory<>(other.bag);
        experience = new Experience(other.experience);
        drunkAtThisLevel = new ArrayList<>(other.drunkAtThisLevel);
        mana = other.mana;
        fullMana = other.fullMana;
        dexterity = other.dexterity;
        weapon = other.weapon;
        armor = other.armor;
    }

    String id() {
        return who().id();
    }

    HeroClass heroClass() {
        return heroClass;
    }

    @Override
    public Wallet wallet() {
        return wallet;
    }

    @Override
    public Inventory<QuestItem> bag() {
        return bag;
    }

    Experience experience() {
        return experience;
    }

    @Override
    public long fullHp() {
        return (long) HP_PER_LEVEL * level();
    }

    long mana() {
        return mana;
    }

    long fullMana() {
        return fullMana;
    }

    long dexterity() {
        return dexterity;
    }

    QuestItem.@Nullable Weapon weapon() {
        return weapon;
    }

    QuestItem.@Nullable Armor armor() {
        return armor;
    }

    List<String> drunkAtThisLevel() {
        return List.copyOf(drunkAtThisLevel);
    }

    @Override
    public boolean choosesActions() {
        return true;
    }

    @Override
    protected long effective(Stat stat, long own) {
        if (stat == Stat.STRENGTH) {
            return weapon == null ? own : own + weapon.damage();
        }
        return stat == Stat.DEFENSE && armor != null ? armor.reduction() : own;
    }

    /** Q10. */
    @Override
    public void levelUp() {
        raiseLevel();
        setHp(fullHp());
        grow(Attribute.MANA, MANA_GROWTH_PERCENT);
        fullMana = Amounts.grow(fullMana, MANA_GROWTH_PERCENT);
        for (Attribute skill : SKILLS) {
            grow(skill, heroClass.favored().contains(skill) ? FAVORED_GROWTH_PERCENT : SKILL_GROWTH_PERCENT);
        }
        drunkAtThisLevel.clear();
    }

    /** The hero's own value, without gear. */
    long value(Attribute attribute) {
        return switch (attribute) {
            case HP -> hp();
            case MANA -> mana;
            case STRENGTH -> own(Stat.STRENGTH);
            case DEXTERITY -> dexterity;
            case AGILITY -> own(Stat.AGILITY);
        };
    }

    void gain(Attribute attribute, long amount) {
        switch (attribute) {
            case HP -> setHp(hp() + amount);
            case MANA -> mana = Amounts.add(mana, amount);
            case STRENGTH -> raise(Stat.STRENGTH, amount);
            case DEXTERITY -> dexterity = Amounts.add(dexterity, amount);
            case AGILITY -> raise(Stat.AGILITY, amount);
        }
    }

    private void grow(Attribute attribute, int percent) {
        gain(attribute, Amounts.percent(value(attribute), percent));
    }

    void spendMana(long cost) {
        mana -= cost;
    }

    boolean isUsing(QuestItem item) {
        return (weapon != null && weapon.id().equals(item.id()))
                || (armor != null && armor.id().equals(item.id()));
    }

    boolean hasEmptySlotFor(QuestItem item) {
        return item instanceof QuestItem.Weapon ? weapon == null : item instanceof QuestItem.Armor && armor == null;
    }

    void putOn(QuestItem gear) {
        if (gear instanceof QuestItem.Weapon held) {
            weapon = held;
        } else {
            armor = (QuestItem.Armor) gear;
        }
    }

    void takeOff(QuestItem gear) {
        if (gear instanceof QuestItem.Weapon) {
            weapon = null;
        } else {
            armor = null;
        }
    }

    /** A potion that raises a skill works once a level (Q17). */
    boolean mayDrink(QuestItem.Potion potion) {
        return !drunkAtThisLevel.contains(potion.id());
    }

    void drink(QuestItem.Potion potion) {
        bag.remove(potion);
        potion.raises().forEach(attribute -> gain(attribute, potion.amount()));
        if (potion.raisesASkill()) {
            drunkAtThisLevel.add(potion.id());
        }
    }
}
