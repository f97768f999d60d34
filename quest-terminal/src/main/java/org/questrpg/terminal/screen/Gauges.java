package org.questrpg.terminal.screen;

import java.util.List;
import java.util.function.IntFunction;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.Who;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.terminal.wording.BattlePanels;
import org.questrpg.terminal.wording.Narrator;

/** The bars and marks that show how a fighter is doing, in either game. */
public final class Gauges {
    private static final int FIGURES = 7;
    private static final int LONGEST_BAR = 30;

    private Gauges() {}

    /** A fighter's name in so many columns. Namesakes differ in the id that ends it, so theirs is cut in the middle. */
    public static Text name(Who who, int columns) {
        Text name = Narrator.name(who);
        if (name.width() <= columns || !who.name().endsWith("(" + who.id() + ")")) {
            return name.cut(columns);
        }
        String end =
                who.name().substring(who.name().length() - Math.min(who.id().length() + 2, columns / 2));
        return Text.styled(name.spans().get(0).style(), name.cut(columns - end.length()), end);
    }

    /** The same, with a pointer if they are the one to act or the target. */
    public static Text name(Who who, boolean marked, int columns) {
        Text name = name(who, columns - 2);
        return marked
                ? Text.of("► ", Text.styled(name.spans().get(0).style().inverted(), name.plain()))
                : Text.of("  ", name);
    }

    /** A bar of hit points with its figures, in so many columns. */
    public static Text health(long hp, long fullHp, int columns) {
        return withFigures(hp, fullHp, columns, bar -> Glyphs.UNICODE.healthBar(hp, fullHp, bar));
    }

    /** Any other bar with its figures. */
    public static Text of(long value, long top, int columns, Style style) {
        return withFigures(value, top, columns, bar -> Glyphs.UNICODE.bar(value, top, bar, style));
    }

    private static Text withFigures(long value, long top, int columns, IntFunction<Text> bar) {
        String figures = value + "/" + top;
        int length = Math.min(LONGEST_BAR, columns - 1 - Math.max(FIGURES, figures.length()));
        return (length < 1 ? Text.of(figures) : Text.of(bar.apply(length), " ", figures)).left(columns);
    }

    /** A fighter's HP, given the view's, after those blows of the last action that have been shown. */
    public static long hp(Moment<?> moment, Who who, long inView) {
        long hp = inView;
        for (Event event : moment.isActing() ? moment.events() : List.<Event>of()) {
            if (event instanceof CombatEvent.Hit hit && hit.target().equals(who)) {
                hp = hit.hp();
            } else if (event instanceof CombatEvent.Hurt hurt && hurt.target().equals(who)) {
                hp = hurt.hp();
            }
        }
        return hp;
    }

    /** What the last action did to a fighter: the HP that it cost, a miss, or nothing. */
    public static Text blow(Moment<?> moment, Who who) {
        long lost = 0;
        Text mark = Text.EMPTY;
        for (Event event : moment.events()) {
            if (event instanceof CombatEvent.Hit hit && hit.target().equals(who)) {
                lost += hit.damage();
                mark = Text.styled(Style.MUTED, "0");
            } else if (event instanceof CombatEvent.Hurt hurt && hurt.target().equals(who)) {
                lost += hurt.damage();
            } else if (event instanceof CombatEvent.Missed missed
                    && missed.target().equals(who)) {
                mark = Text.styled(Style.WARNING, "miss");
            }
        }
        return lost > 0 ? Text.styled(Style.BAD.bolder(), "-", lost) : mark;
    }

    /** The chance of an action and its damage, which stands out if it would finish a target with so many HP. */
    public static Text prospect(BattleView battle, Action action, long targetHp) {
        return BattlePanels.oddsOf(battle, action.text())
                .map(odds -> prospect(odds, targetHp))
                .orElse(Text.EMPTY);
    }

    private static Text prospect(BattleView.Odds odds, long targetHp) {
        Text chance = Text.of(percent(odds.chance()));
        Text damage = Text.styled(Style.TITLE, Figures.range(odds.minDamage(), odds.maxDamage()));
        Text finish = odds.minDamage() >= targetHp ? Text.styled(Style.GOOD, " kills") : Text.EMPTY;
        return odds.target().isPresent() ? Text.of(chance, " for ", damage, finish) : chance;
    }

    /** A chance in hundredths of a percent, to the nearest percent. */
    public static String percent(long hundredths) {
        return (hundredths + 50) / 100 + "%";
    }
}
