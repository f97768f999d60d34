package org.questrpg.content.scene;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.questrpg.core.Action;
import org.questrpg.core.Who;
import org.questrpg.core.combat.BattleView;

/** The parts of a scene that a {@link BattleView} gives, in any game. */
public final class Fights {
    private Fights() {}

    /** Both sides. Against monsters, the sky changes with their level. */
    public static Scene.Fight of(BattleView battle) {
        BattleView.Fighter foe = battle.defenders().get(0);
        return of(
                battle,
                foe.who().monster()
                        ? Scene.Sky.values()[(foe.level() - 1) % Scene.Sky.DUEL.ordinal()]
                        : Scene.Sky.DUEL);
    }

    /** Both sides, under a given sky. */
    public static Scene.Fight of(BattleView battle, Scene.Sky sky) {
        return new Scene.Fight(battle.round(), side(battle.attackers()), side(battle.defenders()), sky);
    }

    /** The places, from 0, of the actor's opponents who still stand. */
    public static List<Integer> targets(BattleView battle) {
        List<BattleView.Fighter> foes =
                side(battle.attackers()).contains(battle.actor()) ? battle.defenders() : battle.attackers();
        return IntStream.range(0, foes.size())
                .filter(place -> foes.get(place).hp() > 0)
                .boxed()
                .toList();
    }

    /** Marks a sheet if there is a fight. */
    public static Sheet.Builder mark(Sheet.Builder sheet, Who who, Optional<BattleView> battle) {
        return battle.map(fight -> mark(sheet, who, fight)).orElse(sheet);
    }

    /** Adds what the fight knows of a fighter to their sheet: statuses, and the next move of an opponent. */
    public static Sheet.Builder mark(Sheet.Builder sheet, Who who, BattleView battle) {
        if (fighter(battle, who).filter(BattleView.Fighter::stunned).isPresent()) {
            sheet.statuses(
                    List.of(new Sheet.Status("Stunned", "", "Loses the next action.", true, Picture.of("star"))));
        }
        for (BattleView.Threat threat : battle.threats()) {
            if (threat.attacker().equals(who)) {
                Odds odds = new Odds(threat.chance(), threat.minDamage(), threat.maxDamage(), false);
                sheet.intent(new Sheet.Intent("", Optional.of(threat.target()), Optional.of(odds), ""));
            }
        }
        return sheet;
    }

    /** Starts the choice of an action, with the target and the odds that the fight gives for it. */
    public static Choice.Builder choice(BattleView battle, Action action, String verb, String name) {
        Choice.Builder choice = Choice.of(action, verb, name);
        for (BattleView.Odds odds : battle.choices()) {
            if (odds.action().equals(action.text())) {
                odds.target().ifPresent(choice::target);
                boolean kills = odds.target()
                        .flatMap(who -> fighter(battle, who))
                        .filter(target -> odds.minDamage() >= target.hp())
                        .isPresent();
                choice.odds(new Odds(odds.chance(), odds.minDamage(), odds.maxDamage(), kills));
            }
        }
        return choice;
    }

    private static Optional<BattleView.Fighter> fighter(BattleView battle, Who who) {
        return Stream.concat(battle.attackers().stream(), battle.defenders().stream())
                .filter(fighter -> fighter.who().equals(who))
                .findFirst();
    }

    private static List<Who> side(List<BattleView.Fighter> fighters) {
        return fighters.stream().map(BattleView.Fighter::who).toList();
    }
}
