package org.questrpg.modes.expedition;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Who;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Figure;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Stat;
import org.questrpg.core.combat.Status;
import org.questrpg.core.dice.Identified;
import org.questrpg.core.economy.Wallet;
import org.questrpg.modes.expedition.ExpeditionCatalog.HeroClass;
import org.questrpg.modes.expedition.ExpeditionCatalog.HeroTemplate;

/** One of the party. */
final class Hero extends Role implements Identified {
    final HeroTemplate template;
    private final List<Ability> skills;
    private final Wallet purse;
    private long mana;
    private long fullMana;
    private long dexterity;
    Good.@Nullable Weapon weapon;
    Good.@Nullable Armor armor;
    List<Good.Spell> spells;

    /** E1. */
    Hero(int place, HeroTemplate template, Wallet purse, Content content) {
        super(new Who(false, place, template.id(), template.name()), 1, template.hp(), template.strength(), 0, 0);
        this.template = template;
        this.purse = purse;
        skills = content.mechanics.abilities(
                content.get(HeroClass.class, template.heroClass()).abilities());
        spells = List.of(content.get(Good.Spell.class, template.spell()));
        mana = template.mana();
        fullMana = template.mana();
        dexterity = template.dexterity();
    }

    Hero(Hero other, Wallet purse) {
        super(other);
        this.purse = purse;
        template = other.template;
        skills = other.skills;
        mana = other.mana;
        fullMana = other.fullMana;
        dexterity = other.dexterity;
        weapon = other.weapon;
        armor = other.armor;
        spells = other.spells;
    }

    @Override
    public String id() {
        return template.id();
    }

    /** What a good would replace. */
    @Nullable
    Good inPlaceOf(Good good) {
        return Iterables.find(gear(), good::replaces, null);
    }

    void equip(Good good) {
        if (good instanceof Good.Weapon bought) {
            weapon = bought;
        } else if (good instanceof Good.Armor bought) {
            armor = bought;
        } else if (good instanceof Good.Spell bought) {
            spells = Stream.concat(spells.stream().filter(known -> !bought.replaces(known)), Stream.of(bought))
                    .toList();
        }
    }

    List<Good> gear() {
        return Stream.<Good>concat(Stream.concat(Stream.ofNullable(weapon), Stream.ofNullable(armor)), spells.stream())
                .toList();
    }

    /** E3: trait, weapon, armor and relics hold in that order. */
    void bear(List<Status> relics, Mechanics mechanics) {
        List<Status> lasting = new ArrayList<>(mechanics.statuses(template.statuses()));
        lasting.addAll(mechanics.statuses(weapon == null ? List.of() : weapon.statuses()));
        lasting.addAll(mechanics.statuses(armor == null ? List.of() : armor.statuses()));
        lasting.addAll(relics);
        setLastingStatuses(lasting);
    }

    int healthPercent() {
        return (int) (hp() * 100 / fullHp());
    }

    long fullMana() {
        return fullMana;
    }

    long dexterity() {
        return dexterity;
    }

    void fill() {
        setHp(fullHp());
        mana = fullMana;
    }

    @Override
    public List<Ability> knownAbilities() {
        return skills;
    }

    @Override
    protected long effective(Stat stat, long own) {
        return switch (stat) {
            case STRENGTH -> own + (weapon == null ? 0 : weapon.damage());
            case DEFENSE -> armor == null ? 0 : armor.reduction();
            case AGILITY -> 0;
        };
    }

    @Override
    public long currentMana() {
        return mana;
    }

    @Override
    protected void setCurrentMana(long value) {
        mana = value;
    }

    @Override
    protected long currentMoney() {
        return purse.balance();
    }

    @Override
    protected void setCurrentMoney(long value) {
        purse.setBalance(value);
    }

    @Override
    public long ownFigure(Figure figure) {
        return figure == Figure.MANA ? fullMana : figure == Figure.DEXTERITY ? dexterity : super.ownFigure(figure);
    }

    @Override
    protected void setOwnFigure(Figure figure, long value) {
        switch (figure) {
            case MANA -> fullMana = value;
            case DEXTERITY -> dexterity = value;
            default -> super.setOwnFigure(figure, value);
        }
    }
}
