package org.questrpg.core.grid;

import com.google.common.collect.Iterables;
import com.google.common.math.LongMath;
import java.util.List;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Blow;
import org.questrpg.core.combat.CombatRules;
import org.questrpg.core.combat.Damage;
import org.questrpg.core.combat.Figure;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Pick;
import org.questrpg.core.combat.Role;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** The formulas of a fight between {@link Hero heroes} and {@link Monster monsters}, from {@link QuestGame#fightRules}. */
public final class FightRules implements CombatRules {
    private static final int ATTACK_PERCENT = 5;
    private static final int DEXTERITY_THAT_DOUBLES = 10_000;
    private static final int DODGE_PER_AGILITY = 2;
    private static final int MOST_DODGE = 75 * Dice.PERCENT;
    private static final int REGAINED_PERCENT = 5;
    private static final int EXHAUSTION_PER_LEVEL = 5;

    private final int exhaustionRound;
    private final Mechanics mechanics;

    FightRules(int exhaustionRound, Mechanics mechanics) {
        this.mechanics = mechanics;
        this.exhaustionRound = exhaustionRound;
    }

    /** An attack is worth a twentieth of the hero's strength and the weapon's damage together (Q21). */
    public static long attackWorth(long strengthAndWeapon) {
        return Amounts.percent(strengthAndWeapon, ATTACK_PERCENT);
    }

    /** Dexterity adds to a spell in proportion: 10,000 points would double it (Q22). */
    public static long spellWorth(long base, long dexterity) {
        return base + LongMath.saturatedMultiply(base, dexterity) / DEXTERITY_THAT_DOUBLES;
    }

    static long averageWorth(QuestItem.Spell spell, Hero caster) {
        return spellWorth((spell.minDamage() + spell.maxDamage()) / 2, caster.dexterity());
    }

    /** A monster loses a blow's worth less its defense (Q23). */
    static long damageToMonster(long worth, Role monster) {
        return Math.max(0, worth - monster.defense() / Monster.HUNDREDTHS);
    }

    /** A hero loses the monster's damage less the armor's reduction (Q25). */
    static long damageToHero(Role monster, Role hero) {
        return Math.max(0, monster.strength() / Monster.HUNDREDTHS - hero.defense());
    }

    static long attackDamage(Role attacker, Role target) {
        return attacker instanceof Hero
                ? damageToMonster(attackWorth(attacker.strength()), target)
                : damageToHero(attacker, target);
    }

    /** A hero dodges 1% of attacks for each 50 agility, up to 75% (Q25). A monster's agility is its chance. */
    static int dodge(Role target) {
        return (int)
                (target instanceof Hero
                        ? Math.min(MOST_DODGE, target.agility() * DODGE_PER_AGILITY)
                        : target.agility());
    }

    @Override
    public int hitChance(Role attacker, Role target) {
        return Dice.CERTAIN - dodge(target);
    }

    @Override
    public long rollDamage(Role attacker, Role target, Stage stage) {
        return attackDamage(attacker, target);
    }

    @Override
    public long rollBlow(Blow blow, Stage stage) {
        if (blow.source() instanceof QuestItem.Spell spell && spell.dealsDamage()) {
            return spellDamage(blow, stage.dice().between(Purpose.DAMAGE, spell.minDamage(), spell.maxDamage()));
        }
        return blow.scale(attackDamage(blow.attacker(), blow.target()));
    }

    @Override
    public Damage blowRange(Blow blow) {
        if (blow.source() instanceof QuestItem.Spell spell && spell.dealsDamage()) {
            int usual = (spell.minDamage() + spell.maxDamage()) / 2;
            return new Damage(
                    spellDamage(blow, spell.minDamage()),
                    spellDamage(blow, usual),
                    spellDamage(blow, spell.maxDamage()));
        }
        return Damage.of(blow.scale(attackDamage(blow.attacker(), blow.target())));
    }

    private static long spellDamage(Blow blow, int base) {
        return blow.scale(
                damageToMonster(spellWorth(base, blow.attacker().ownFigure(Figure.DEXTERITY)), blow.target()));
    }

    /** The battle's actor casts a spell, on a target that {@link Battle#check} allows. */
    public static void cast(Battle battle, QuestItem.Spell spell, int target, Stage stage) {
        Role caster = battle.actor();
        battle.pay(spell);
        stage.announce(() -> {
            List<Role> side = spell.pick() == Pick.FOE ? battle.opponents() : battle.alliesOf(caster);
            Role aimedAt = target == Battle.NO_TARGET ? caster : side.get(target);
            return new QuestEvent.SpellCast(
                    caster.who(), spell.id(), spell.name(), spell.element(), aimedAt.who(), caster.currentMana());
        });
        if (!spell.furtherEffects().isEmpty()) {
            battle.apply(spell, target, stage);
            return;
        }
        // The same as its list of effects, at less cost: bots cast such spells millions of times.
        Role monster = battle.opponents().get(target);
        if (battle.strike(monster, spell, stage) && monster.isStanding() && caster.isStanding()) {
            Weaken.apply(spell.element(), monster, stage);
        }
    }

    @Override
    public Mechanics mechanics() {
        return mechanics;
    }

    @Override
    public void endRound(Battle battle, Stage stage) {
        List<Role> party = battle.attackers().get(0) instanceof Hero ? battle.attackers() : battle.defenders();
        for (int place = 0; place < party.size(); place++) {
            if (party.get(place) instanceof Hero hero && hero.isStanding()) {
                regain(hero, stage);
            }
        }
        if (battle.round() > exhaustionRound) {
            exhaust(battle, stage);
        }
    }

    /** After each round, a standing hero regains a twentieth of full HP and mana (Q26). */
    private static void regain(Hero hero, Stage stage) {
        long hp = Amounts.percent(hero.fullHp(), REGAINED_PERCENT);
        long mana = Amounts.percent(hero.fullMana(), REGAINED_PERCENT);
        hero.gain(Attribute.HP, hp);
        hero.gain(Attribute.MANA, mana);
        stage.announce(() -> new QuestEvent.Regained(hero.who(), hp, mana, hero.hp(), hero.currentMana()));
    }

    /** Each round past the limit hurts everybody by 5 HP a level more than the last, so that every fight ends (Q27). */
    private void exhaust(Battle battle, Stage stage) {
        stage.headline(() -> new QuestEvent.Exhausted(battle.round()));
        long roundsOver = (long) battle.round() - exhaustionRound;
        for (Role fighter : Iterables.concat(battle.attackers(), battle.defenders())) {
            battle.hurt(fighter, roundsOver * EXHAUSTION_PER_LEVEL * fighter.level(), stage);
        }
    }
}
