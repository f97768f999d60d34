package org.questrpg.modes.tycoon;

import java.util.Optional;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Aimed;
import org.questrpg.core.board.BoardFormulas;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.EffectEvent;
import org.questrpg.core.combat.Usable;
import org.questrpg.modes.tycoon.TycoonView.Phase;

/** What a player does in a fight (T17). Targets count from 0, and in an action's text from 1. */
final class FightActions {
    private FightActions() {}

    /** A use of something on a target, whose odds can be shown. */
    interface Aim extends Decision {
        Usable usable(TycoonState state);

        int target();
    }

    record Attack(int target) implements Aim {
        @Override
        public Usable usable(TycoonState state) {
            return Ability.ATTACK;
        }

        @Override
        public String text() {
            return Aimed.text("attack", target);
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.FIGHT;
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            return state.battle().checkTarget(target);
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            state.battle().attack(state.battle().opponents().get(target), stage);
            new Fighting(state, stage).endAction();
        }
    }

    record UseAbility(String ability, int target) implements Aim {
        @Override
        public Usable usable(TycoonState state) {
            return state.content.mechanics.ability(ability);
        }

        @Override
        public String text() {
            return Aimed.text("use " + ability, target);
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.FIGHT;
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            return state.battle().checkAbility(ability, target);
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            state.battle().use(usable(state), target, stage);
            new Fighting(state, stage).endAction();
        }
    }

    /** A hurt player may also use a healing item before rolling (T6). */
    record UseItem(String item, int target) implements Aim {
        @Override
        public TycoonItem.Consumable usable(TycoonState state) {
            return (TycoonItem.Consumable) state.content.goods.get(item);
        }

        @Override
        public String text() {
            return Aimed.text("use " + item, target);
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.FIGHT || phase == Phase.ROLL;
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            Player player = state.actor();
            return state.content.goods.check(item, found -> {
                if (!(found instanceof TycoonItem.Consumable supply)
                        || !player.bag().has(supply)) {
                    return Refusal.because(Reason.NOT_OWNED, player.name() + " has no " + found.name() + " to use.");
                } else if (supply.heals() && player.hp() == player.fullHp()) {
                    return Refusal.because(Reason.NO_EFFECT, player.name() + " is at full HP.");
                } else if (state.fight != null) {
                    return state.battle().check(supply, target);
                }
                return supply.heals() && !supply.needsFight() && target == Battle.NO_TARGET
                        ? Optional.empty()
                        : Refusal.because(Reason.NOT_NOW, "The " + found.name() + " works only in a fight.");
            });
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            Player player = state.actor();
            TycoonItem.Consumable supply = usable(state);
            player.bag().remove(supply);
            if (state.fight != null) {
                state.battle().use(supply, target, stage);
                new Fighting(state, stage).endAction();
            } else {
                stage.announce(
                        () -> new EffectEvent.AbilityUsed(player.who(), item, supply.name(), Optional.empty(), 0));
                state.effects(stage).apply(supply.effects());
            }
        }
    }

    /** B18. */
    record Flee() implements Decision {
        @Override
        public String text() {
            return "flee";
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.FIGHT;
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            return state.fight().kind() == FightKind.DUEL
                    ? Refusal.because(Reason.NOT_NOW, "There is no fleeing from a duel, except with an item.")
                    : Optional.empty();
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            BoardFormulas.flee(state.battle(), stage);
            new Fighting(state, stage).endAction();
        }
    }
}
