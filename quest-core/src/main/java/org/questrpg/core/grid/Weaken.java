package org.questrpg.core.grid;

import java.util.List;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.EffectRun;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Stat;
import org.questrpg.core.combat.Strike;
import org.questrpg.core.combat.Target;

/** What a spell's hit does by its element: it takes a tenth off one of a monster's figures (Q24). */
record Weaken(Element element) implements Effect {
    private static final int PERCENT = 10;

    @Override
    public Target defaultTarget() {
        return Target.FOE;
    }

    @Override
    public void apply(EffectRun run, Role monster) {
        apply(element, monster, run.stage());
    }

    static void apply(Element element, Role monster, Stage stage) {
        Stat stat = stat(element);
        long before = monster.own(stat);
        monster.raise(stat, -Amounts.percent(before, PERCENT));
        stage.announce(() -> new QuestEvent.Weakened(monster.who(), element, before, monster.own(stat)));
    }

    private static Stat stat(Element element) {
        return element == Element.ICE ? Stat.STRENGTH : element == Element.FIRE ? Stat.DEFENSE : Stat.AGILITY;
    }

    @Override
    public String describe(Mechanics mechanics) {
        String figure = element == Element.ICE ? "damage" : element == Element.FIRE ? "defense" : "dodge";
        return "lowers the foe's " + figure + " by " + PERCENT + "%";
    }

    /** The effects of a spell's own damage: its blow, then its element's weakening. */
    static List<Effect> afterABlow(Element element) {
        return element == Element.NONE ? Ability.ATTACK.effects() : List.of(new Strike(100), new Weaken(element));
    }
}
