package org.questrpg.core.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.Amounts;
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
import org.questrpg.core.progression.LevelCurve;

/** A hero of The Quest, who fights by {@link FightRules} on its map or off it. {@link QuestGame#hero} makes one. */
public final class Hero extends Role implements Customer<QuestItem>, Learner {
    static final int TOP_LEVEL = 100;
    static final int HP_PER_LEVEL = 100;

    private static final int FAVORED_START_PERCENT = 10;
    private static final int FAVORED_GROWTH_PERCENT = 10;
    private static final int SKILL_GROWTH_PERCENT = 5;
    private static final int MANA_GROWTH_PERCENT = 10;
    private static final List<Attribute> SKILLS = List.of(Attribute.STRENGTH, Attribute.DEXTERITY, Attribute.AGILITY);

    private final ClassTemplate heroClass;
    private final List<Ability> abilities;
    private final Mechanics mechanics;
    private final Wallet wallet;
    private final Inventory<QuestItem> bag;
    private final Experience experience;
    private List<String> drunkAtThisLevel = List.of();
    private long extraHp;
    private long mana;
    private long fullMana;
    private long dexterity;
    private QuestItem.@Nullable Weapon weapon;
    private QuestItem.@Nullable Armor armor;

    /** A hero at level 1, whose favored skills start a tenth higher (Q7, Q8). */
    Hero(Who who, HeroTemplate template, long money, QuestContent content) {
        super(who, 1, HP_PER_LEVEL, template.strength(), 0, template.agility());
        heroClass = Objects.requireNonNull(content.classes.get(template.classId()));
        mechanics = content.mechanics;
        abilities = mechanics.abilities(heroClass.abilities());
        wallet = new Wallet(money);
        bag = new Inventory<>();
        experience = new Experience(content.curve, template.experience());

        mana = template.mana();
        fullMana = mana;
        dexterity = template.dexterity();
        heroClass.favors().forEach(skill -> grow(skill, FAVORED_START_PERCENT));
    }

    /** A stored hero, with nothing put on yet. */
    Hero(Hero original, QuestSnapshot.HeroState stored, Inventory<QuestItem> storedBag, LevelCurve curve) {
        super(original.who(), stored.level(), stored.hp(), stored.strength(), 0, stored.agility());
        heroClass = original.heroClass;
        abilities = original.abilities;
        mechanics = original.mechanics;
        extraHp = stored.extraHp();
        wallet = new Wallet(stored.money());
        bag = storedBag;
        experience = new Experience(curve, stored.experience());
        drunkAtThisLevel = List.copyOf(stored.drunk());
        mana = stored.mana();
        fullMana = stored.fullMana();
        dexterity = stored.dexterity();
    }

    /** A copy, for forking a match. */
    public Hero(Hero other) {
        super(other);
        heroClass = other.heroClass;
        abilities = other.abilities;
        mechanics = other.mechanics;
        extraHp = other.extraHp;
        wallet = new Wallet(other.wallet.balance());
        bag = new Inventory<>(other.bag);
        experience = new Experience(other.experience);
        drunkAtThisLevel = other.drunkAtThisLevel;
        mana = other.mana;
        fullMana = other.fullMana;
        dexterity = other.dexterity;
        weapon = other.weapon;
        armor = other.armor;
    }

    String id() {
        return who().id();
    }

    ClassTemplate heroClass() {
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

    /** The experience, through which the hero gains levels. */
    public Experience experience() {
        return experience;
    }

    @Override
    public long fullHp() {
        return Math.min(Amounts.MAX, (long) HP_PER_LEVEL * level() + extraHp);
    }

    /** What effects have added to full HP, or taken from it. */
    long extraHp() {
        return extraHp;
    }

    @Override
    public List<Ability> knownAbilities() {
        return abilities;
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
    public long ownFigure(Figure figure) {
        return figure == Figure.MANA ? fullMana : figure == Figure.DEXTERITY ? dexterity : super.ownFigure(figure);
    }

    @Override
    protected void setOwnFigure(Figure figure, long value) {
        switch (figure) {
            case HP -> extraHp = value - (long) HP_PER_LEVEL * level();
            case MANA -> fullMana = value;
            case DEXTERITY -> dexterity = value;
            default -> super.setOwnFigure(figure, value);
        }
    }

    @Override
    protected void setCurrentMana(long value) {
        mana = value;
    }

    @Override
    public long currentMana() {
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
    protected long effective(Stat stat, long own) {
        if (stat == Stat.STRENGTH) {
            return weapon == null ? own : own + weapon.damage();
        }
        return stat == Stat.DEFENSE && armor != null ? armor.reduction() : own;
    }

    /** A level fills HP, and adds a tenth to mana and the favored skills and a twentieth to the others (Q10). */
    @Override
    public void levelUp() {
        raiseLevel();
        setHp(fullHp());
        grow(Attribute.MANA, MANA_GROWTH_PERCENT);
        fullMana = Amounts.grow(fullMana, MANA_GROWTH_PERCENT);
        for (Attribute skill : SKILLS) {
            grow(skill, heroClass.favors().contains(skill) ? FAVORED_GROWTH_PERCENT : SKILL_GROWTH_PERCENT);
        }
        drunkAtThisLevel = List.of();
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

    boolean isUsing(QuestItem item) {
        return (weapon != null && weapon.id().equals(item.id()))
                || (armor != null && armor.id().equals(item.id()));
    }

    boolean hasEmptySlotFor(QuestItem item) {
        return item instanceof QuestItem.Weapon ? weapon == null : item instanceof QuestItem.Armor && armor == null;
    }

    /** Takes a weapon in hand or puts armor on, in place of any other. */
    public void putOn(QuestItem gear) {
        if (gear instanceof QuestItem.Weapon held) {
            weapon = held;
        } else {
            armor = (QuestItem.Armor) gear;
        }
        bearStatusesOfGear();
    }

    void takeOff(QuestItem gear) {
        if (gear instanceof QuestItem.Weapon) {
            weapon = null;
        } else {
            armor = null;
        }
        bearStatusesOfGear();
    }

    private void bearStatusesOfGear() {
        List<String> ids = weapon == null ? List.of() : weapon.statuses();
        if (armor != null && !armor.statuses().isEmpty()) {
            ids = Stream.concat(ids.stream(), armor.statuses().stream()).toList();
        }
        setLastingStatuses(mechanics.statuses(ids));
    }

    /** A potion that raises a skill works once a level (Q17). */
    boolean mayDrink(QuestItem.Potion potion) {
        return !drunkAtThisLevel.contains(potion.id());
    }

    /** Takes a potion from the bag and gains what it raises. Its effects are the caller's to run. */
    public void drink(QuestItem.Potion potion) {
        bag.remove(potion);
        potion.raises().forEach(attribute -> gain(attribute, potion.amount()));
        if (potion.raisesASkill()) {
            List<String> drunk = new ArrayList<>(drunkAtThisLevel);
            drunk.add(potion.id());
            drunkAtThisLevel = drunk;
        }
    }
}
