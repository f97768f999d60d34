package org.questrpg.terminal.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.bot.Forecast;
import org.questrpg.core.combat.BattleView;

/** The parts of a fight that look the same in every game. */
public final class BattlePanels {
    private static final int BAR = 10;

    private BattlePanels() {}

    /** A gauge with its figures. */
    public static Text health(long hp, long fullHp) {
        return Text.of("[", Glyphs.ASCII.healthBar(hp, fullHp, BAR), "] ", Figures.outOf(hp, fullHp));
    }

    /** The odds of an action in this fight, unless it cannot fail. */
    public static Optional<BattleView.Odds> oddsOf(BattleView battle, String action) {
        return battle.choices().stream()
                .filter(odds -> odds.action().equals(action))
                .findFirst();
    }

    /** The chance and the damage of an action in this fight, in a few words; empty if it cannot fail. */
    public static Text prospect(BattleView battle, String action) {
        return oddsOf(battle, action).map(BattlePanels::prospect).orElse(Text.EMPTY);
    }

    private static Text prospect(BattleView.Odds odds) {
        String chance = Figures.chance(odds.chance());
        return odds.target()
                .map(target -> Text.of(chance, " to hit ", Narrator.name(target), " for ", damage(odds)))
                .orElse(Text.of(chance, " to work"));
    }

    /** The same for an attack, short enough to stand beside its target. */
    public static Text brief(BattleView battle, String action) {
        return oddsOf(battle, action)
                .map(odds -> Text.of(Figures.chance(odds.chance()), " to hit for ", damage(odds)))
                .orElse(Text.EMPTY);
    }

    /** The exact figures of each choice and each threat, then the estimate of how the fight will end. */
    public static List<Text> odds(BattleView battle, Forecast forecast) {
        Table table = new Table("Action", "Target", ">Chance", ">Damage");
        for (BattleView.Odds odds : battle.choices()) {
            table.row(
                    Text.styled(Style.COMMAND, odds.action()),
                    odds.target().map(Narrator::name).orElse(Text.EMPTY),
                    Figures.chance(odds.chance()),
                    odds.target().isPresent() ? damage(odds) : "");
        }
        for (BattleView.Threat threat : battle.threats()) {
            table.row(
                    Text.of(Narrator.name(threat.attacker()), " attacks"),
                    Narrator.name(threat.target()),
                    Figures.chance(threat.chance()),
                    Figures.range(threat.minDamage(), threat.maxDamage()));
        }
        List<Text> lines = new ArrayList<>(table.lines(Panels.WIDTH));
        lines.add(Text.of(
                "Estimate for this fight, played on by the greedy bot: ",
                Text.styled(Style.GOOD, "win ", forecast.win(), "%"),
                forecast.escape() == 0 ? "" : ", escape " + forecast.escape() + "%",
                ", ",
                Text.styled(Style.BAD, "lose ", forecast.lose(), "%"),
                "."));
        return Blocks.wrap(lines, Panels.WIDTH);
    }

    private static String damage(BattleView.Odds odds) {
        return Figures.range(odds.minDamage(), odds.maxDamage());
    }
}
