package org.questrpg.modes.expedition;

import java.util.List;
import org.questrpg.core.Stage;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Blow;
import org.questrpg.core.combat.CombatRules;
import org.questrpg.core.combat.Damage;
import org.questrpg.core.combat.EffectRun;
import org.questrpg.core.combat.Figure;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Role;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** The formulas of a fight on a kind of tile. */
record FightRules(Run run, Tile tile) implements CombatRules {
    /** The run that one of the game's own effects acts on. */
    static Run runOf(EffectRun use) {
        return ((FightRules) use.rules()).run;
    }

    @Override
    public Mechanics mechanics() {
        return run.content.mechanics;
    }

    /** E16: only statuses make a blow miss. */
    @Override
    public int hitChance(Role attacker, Role target) {
        return Dice.CERTAIN;
    }

    @Override
    public long rollDamage(Role attacker, Role target, Stage stage) {
        return Math.max(1, attacker.strength() - target.defense());
    }

    /** E16 and E17. */
    private static long damage(Blow blow) {
        long power = blow.source() instanceof Good.Spell
                ? blow.attacker().ownFigure(Figure.DEXTERITY)
                : blow.attacker().strength();
        return Math.max(1, blow.scale(power) - blow.target().defense());
    }

    @Override
    public long rollBlow(Blow blow, Stage stage) {
        return damage(blow);
    }

    @Override
    public Damage blowRange(Blow blow) {
        return Damage.of(damage(blow));
    }

    /** E12: on a plain fight tile, a monster starts at its first move or its second. */
    @Override
    public void startBattle(Battle battle, Stage stage) {
        if (tile == Tile.FIGHT) {
            battle.defenders()
                    .forEach(monster -> battle.setNextMove(monster, stage.dice().index(Purpose.ENCOUNTER, 2)));
        }
    }

    /** E13 and E20. */
    @Override
    public void startRound(Battle battle, Stage stage) {
        List<Hero> standing = run.party.heroes.stream().filter(Role::isStanding).toList();
        for (Role monster : battle.defenders()) {
            if (monster.isStanding()) {
                battle.face(
                        monster,
                        Journey.draw(Purpose.OTHER, standing, stage.dice())
                                .who()
                                .index());
                enrage(monster, battle, stage);
            }
        }
    }

    /** One that has just joined catches up with the others. */
    private void enrage(Role monster, Battle battle, Stage stage) {
        int roundsPast = battle.round() - run.content.rules.furyRound();
        for (int stacks = monster.activeStatuses().stacks(Content.FURY); stacks < roundsPast; stacks++) {
            battle.give(monster, mechanics().status(Content.FURY), 0, stage);
        }
    }
}
