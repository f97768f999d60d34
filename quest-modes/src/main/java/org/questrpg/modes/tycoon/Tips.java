package org.questrpg.modes.tycoon;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.questrpg.content.scene.Line;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Event;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.core.combat.CombatEvent;

/** Explains each rule in one line, after the first event that it bears on. */
final class Tips {
    private final TycoonRules rules;
    private final Set<String> given = new HashSet<>();

    Tips(TycoonRules rules) {
        this.rules = rules;
    }

    Optional<Line> after(Event event) {
        return Optional.of(rule(event))
                .filter(rule -> !rule.isEmpty() && given.add(rule))
                .map(rule -> Line.of(Text.styled(Style.COMMAND, "Rule: "), rule));
    }

    private String rule(Event event) {
        if (event instanceof CombatEvent.BattleStarted) {
            return "A fight lasts " + Figures.count(rules.fightRounds(), "round")
                    + " at most. Monsters show their next move.";
        } else if (event instanceof TycoonEvent.Claimed) {
            return "Two lands in one street double their tolls, and three triple them.";
        } else if (event instanceof TycoonEvent.Built built && built.land().size() == LandSize.CASTLE) {
            return "A Castle stops every rival who would pass it, whatever the dice say.";
        } else if (event instanceof TycoonEvent.Seized seized && seized.price() > 0) {
            return "Beaten guardians lose a land for its bare price. Build, and they grow stronger.";
        } else if (event instanceof TycoonEvent.UnderdogHelped) {
            return "An underdog is worth under " + rules.underdogPercent() + "% of the richest.";
        } else if (event instanceof BoardEvent.TurnStarted turn && turn.round() == rules.duelRound()) {
            return "From now on you may duel a rival whom your dice can reach.";
        } else if (event instanceof BoardEvent.TurnStarted turn && turn.round() == rules.rounds()) {
            return "This is the last round. The highest net worth wins.";
        } else if (event instanceof TycoonEvent.Lapped) {
            return "A lap pays all your tolls, heals you, and lets you pick a relic and build.";
        } else if (event instanceof TycoonEvent.GoldDropped) {
            return "Nobody is knocked out. The hoard is there to be won from round " + rules.bossRound() + ".";
        } else if (event instanceof TycoonEvent.BossLanded) {
            return "Fight it in place of moving, for " + Figures.count(rules.bossFightRounds(), "round")
                    + ". Each wound pays.";
        }
        return "";
    }
}
