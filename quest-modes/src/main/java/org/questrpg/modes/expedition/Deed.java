package org.questrpg.modes.expedition;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Aimed;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Usable;
import org.questrpg.modes.expedition.ExpeditionView.Phase;

/**
 * E14: the hero whose turn it is attacks, uses a skill, casts a spell or drinks a potion.
 *
 * @param target a place, from 0, on the side that it is aimed at; or {@link Battle#NO_TARGET}
 */
record Deed(Usable usable, int target) implements Decision {
    /** All that the acting hero has, whether or not it can be used now. */
    static List<Usable> means(Run run) {
        Hero hero = run.fight().actor();
        List<Usable> means = new ArrayList<>(List.of(Ability.ATTACK));
        means.addAll(hero.knownAbilities());
        means.addAll(hero.spells);
        run.party.bag.stream().distinct().forEach(means::add);
        return means;
    }

    /** The deeds that are allowed. */
    static List<Deed> all(Run run) {
        List<Deed> deeds = new ArrayList<>();
        for (Usable usable : means(run)) {
            run.fight().battle().targets(usable).forEach(target -> deeds.add(new Deed(usable, target)));
        }
        return deeds;
    }

    static boolean isAttack(Usable usable) {
        return usable.id().equals(Ability.ATTACK.id());
    }

    static String verb(Usable usable) {
        return usable instanceof Good.Spell
                ? "cast"
                : usable instanceof Good.Potion ? "drink" : isAttack(usable) ? "attack" : "use";
    }

    @Override
    public String text() {
        return Aimed.text(verb(usable) + (isAttack(usable) ? "" : " " + usable.id()), target);
    }

    @Override
    public Phase phase() {
        return Phase.FIGHT;
    }

    @Override
    public Optional<Refusal> check(Run run) {
        Hero hero = run.fight().actor();
        if (!(isAttack(usable)
                || hero.knownAbilities().contains(usable)
                || hero.spells.contains(usable)
                || run.party.bag.contains(usable))) {
            return Refusal.because(Reason.NOT_OWNED, hero.name() + " has no " + usable.name() + ".");
        }
        return run.fight().battle().check(usable, target);
    }

    @Override
    public void perform(Run run, Stage stage) {
        Battle battle = run.fight().battle();
        if (usable instanceof Good.Potion) {
            run.party.bag.remove(usable);
            battle.use(usable, target, stage);
            battle.endFreeAction(stage);
            return;
        }
        if (isAttack(usable)) {
            battle.attack(battle.opponents().get(target), stage);
        } else {
            battle.use(usable, target, stage);
        }
        battle.endAction(stage);
    }
}
