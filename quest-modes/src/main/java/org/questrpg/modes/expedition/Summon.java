package org.questrpg.modes.expedition;

import java.util.Optional;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Condition;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.EffectChecks;
import org.questrpg.core.combat.EffectRun;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Role;
import org.questrpg.modes.expedition.ExpeditionCatalog.MonsterTemplate;

/** E23: puts a monster in the first free place on the monsters' side, to act from the next round. */
public record Summon(
        String monster,
        @Omittable(100) @Range(min = 1, max = 100) int chance,
        @Key("if") Optional<Condition> onlyIf,
        Optional<Condition> unless)
        implements Effect {
    @Override
    public boolean needsFight() {
        return true;
    }

    @Override
    public void check(String path, EffectChecks checks) {
        checks.id(path + ".monster", MonsterTemplate.class, "monster", monster);
    }

    @Override
    public void apply(EffectRun use, Role user) {
        Battle battle = use.battle();
        Role side = battle.defenders().get(0);
        battle.freePlace(side, Fight.MOST_MONSTERS)
                .ifPresent(place -> battle.join(
                        side, place, Monster.meet(monster, place, false, FightRules.runOf(use)), use.stage()));
    }

    @Override
    public String describe(Mechanics mechanics) {
        return "summons "
                + mechanics.find(MonsterTemplate.class, monster).orElseThrow().name();
    }
}
