package org.questrpg.content.scene;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.content.text.Figures;
import org.questrpg.core.Who;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.Impact;
import org.questrpg.core.combat.StatusView;

/** The parts of a scene that a {@link BattleView} gives, in any game. Its choices come from {@link FightChoices}. */
public final class Fights {
    private static final Sheet.Status STUNNED =
            new Sheet.Status("Stunned", "", "Loses the next action.", true, Picture.of("star"));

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

    /** Marks a sheet if there is a fight. */
    public static Sheet.Builder mark(Sheet.Builder sheet, Who who, Optional<BattleView> battle) {
        return battle.map(fight -> mark(sheet, who, fight)).orElse(sheet);
    }

    /** Adds what the fight knows of a fighter to their sheet: statuses, and the next move of an opponent. */
    public static Sheet.Builder mark(Sheet.Builder sheet, Who who, BattleView battle) {
        fighter(battle, who).filter(fighter -> fighter.hp() > 0).ifPresent(fighter -> {
            sheet.statuses(
                    fighter.stunned() && fighter.statuses().isEmpty()
                            ? List.of(STUNNED)
                            : statuses(fighter.statuses()));
            fighter.nextMove()
                    .map(Fights::intent)
                    .or(() -> plainBlow(fighter, battle))
                    .ifPresent(sheet::intent);
        });
        return sheet;
    }

    /** Statuses and relics for a sheet, which shows none twice. */
    public static List<Sheet.Status> statuses(List<StatusView> statuses) {
        return statuses.stream().map(Fights::status).toList();
    }

    private static Sheet.Status status(StatusView status) {
        String extent = Stream.of(
                        status.stacks() > 1 ? "×" + status.stacks() : "",
                        status.turns() > 0 ? Figures.count(status.turns(), "turn") : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        Picture picture = status.lasting() ? relicPicture(status.id()) : statusPicture(status.id(), status.harmful());
        return new Sheet.Status(status.name(), extent, status.description(), status.harmful(), picture);
    }

    /** The drawing of a relic, or of another status that outlasts a fight: {@code relic-ID}, or else a star. */
    public static Picture relicPicture(String id) {
        return Picture.of("relic-" + id, "status-" + id, "star").coloredBy(id);
    }

    static Picture statusPicture(String id, boolean harmful) {
        return Picture.of("status-" + id, harmful ? "skull" : "shield").coloredBy(id);
    }

    private static Sheet.Intent intent(BattleView.Move move) {
        boolean plain = move.id().equals(Ability.ATTACK.id());
        if (move.skipped()) {
            return new Sheet.Intent("Waits", Optional.empty(), Optional.empty(), "Its next turn passes.");
        }
        List<Impact> blows = move.impacts().stream()
                .filter(on -> on.damage().most() > 0 || plain)
                .toList();
        Optional<Odds> odds = blows.stream()
                .findFirst()
                .map(first -> new Odds(
                        blows.stream().mapToInt(Impact::chance).max().orElseThrow(),
                        blows.stream()
                                .mapToLong(on -> on.damage().least())
                                .min()
                                .orElseThrow(),
                        blows.stream().mapToLong(on -> on.damage().most()).max().orElseThrow(),
                        false,
                        blows.size() > 1
                                ? "hits " + blows.size()
                                : first.gives().stream()
                                        .map(name -> "then " + name)
                                        .collect(Collectors.joining(", "))));
        // A move may name a foe in a part that its conditions leave out, so its blows say whom it comes to.
        Optional<Who> target = blows.isEmpty()
                ? move.target()
                : blows.size() == 1 ? Optional.of(blows.get(0).target()) : Optional.empty();
        return new Sheet.Intent(plain ? "" : move.name(), target, odds, plain ? "" : move.description());
    }

    private static Optional<Sheet.Intent> plainBlow(BattleView.Fighter fighter, BattleView battle) {
        return battle.threats().stream()
                .filter(threat -> threat.attacker().equals(fighter.who()))
                .findFirst()
                .map(threat -> new Sheet.Intent(
                        "",
                        Optional.of(threat.target()),
                        Optional.of(new Odds(threat.chance(), threat.minDamage(), threat.maxDamage(), false)),
                        ""));
    }

    static Optional<BattleView.Fighter> fighter(BattleView battle, Who who) {
        return Stream.concat(battle.attackers().stream(), battle.defenders().stream())
                .filter(fighter -> fighter.who().equals(who))
                .findFirst();
    }

    private static List<Who> side(List<BattleView.Fighter> fighters) {
        return fighters.stream().map(BattleView.Fighter::who).toList();
    }
}
