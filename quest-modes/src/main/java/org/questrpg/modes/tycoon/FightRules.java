package org.questrpg.modes.tycoon;

import org.questrpg.core.Stage;
import org.questrpg.core.board.BoardFormulas;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Blow;
import org.questrpg.core.combat.CombatRules;
import org.questrpg.core.combat.Damage;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Role;
import org.questrpg.core.dice.Purpose;

/**
 * The board's formulas, with a limit on a fight's length (T16 to T18). Effects reach the game's state through it.
 *
 * @param exchanges the rounds after which a fight ends with no winner
 */
record FightRules(TycoonState state, int exchanges) implements CombatRules {

    static FightRules of(TycoonState state, FightKind kind) {
        return new FightRules(state, exchanges(state.rules, kind));
    }

    static int exchanges(TycoonRules rules, FightKind kind) {
        return kind == FightKind.BOSS ? rules.bossFightRounds() : rules.fightRounds();
    }

    static TycoonState stateOf(CombatRules rules) {
        return ((FightRules) rules).state;
    }

    @Override
    public Mechanics mechanics() {
        return state.content.mechanics;
    }

    @Override
    public int hitChance(Role attacker, Role target) {
        return BoardFormulas.hitChance(attacker, target);
    }

    @Override
    public long rollDamage(Role attacker, Role target, Stage stage) {
        return BoardFormulas.rollDamage(attacker.strength(), target.defense(), stage.dice());
    }

    @Override
    public long rollBlow(Blow blow, Stage stage) {
        return BoardFormulas.scale(rollDamage(blow.attacker(), blow.target(), stage), blow);
    }

    @Override
    public Damage blowRange(Blow blow) {
        return BoardFormulas.range(blow, blow.target().defense());
    }

    /** The first monster starts at a drawn place in its moves, and each other one place further (T16). */
    @Override
    public void startBattle(Battle battle, Stage stage) {
        int moves = battle.defenders().get(0).moveCycle().size();
        int move = moves > 1 ? stage.dice().index(Purpose.OTHER, moves) : 0;
        for (Role foe : battle.defenders()) {
            battle.setNextMove(foe, move++);
        }
    }

    @Override
    public void endRound(Battle battle, Stage stage) {
        if (battle.round() >= exchanges) {
            battle.callOff(stage);
        }
    }
}
