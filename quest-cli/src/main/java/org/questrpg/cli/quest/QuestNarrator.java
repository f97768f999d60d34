package org.questrpg.cli.quest;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Event;
import org.questrpg.core.grid.Element;
import org.questrpg.core.grid.QuestEvent;
import org.questrpg.terminal.wording.Narrator;

/** Puts The Quest's own events into words. */
public final class QuestNarrator extends Narrator {
    @Override
    public Text money(long amount) {
        return coins(amount);
    }

    /** A sum of money. */
    public static Text coins(long amount) {
        return Text.styled(Style.MONEY, Figures.count(amount, "coin"));
    }

    @Override
    protected String falls() {
        return "faints";
    }

    @Override
    protected boolean isMilestone(Event event) {
        return super.isMilestone(event)
                || event instanceof QuestEvent.Drank
                || event instanceof QuestEvent.Revived
                || event instanceof QuestEvent.CoinsLost
                || event instanceof QuestEvent.GoalReached;
    }

    @Override
    protected Text own(Event event) {
        if (event instanceof QuestEvent.Drank drank) {
            String gain = QuestItems.gain(drank.amount(), drank.raises());
            return Text.of(name(drank.who()), " drinks ", item(drank.itemName()), ": ", gain, ".");
        } else if (event instanceof QuestEvent.SpellCast cast) {
            Text left = Text.styled(Style.MANA, Figures.of(cast.mana()), " mana");
            return Text.of(name(cast.who()), " casts ", item(cast.itemName()), " (", left, " left).");
        } else if (event instanceof QuestEvent.Weakened weakened) {
            return weakening(weakened);
        } else if (event instanceof QuestEvent.Exhausted exhausted) {
            return Text.styled(Style.WARNING, "Round ", exhausted.round(), ": exhaustion wears everybody down.");
        } else if (event instanceof QuestEvent.Revived revived) {
            return Text.of(name(revived.who()), " wakes with ", Figures.of(revived.hp()), " HP.");
        } else if (event instanceof QuestEvent.CoinsLost lost) {
            return Text.of(
                    name(lost.who()), " loses ", coins(lost.amount()), " (", Figures.of(lost.money()), " left).");
        } else if (event instanceof QuestEvent.GoalReached goal) {
            return Text.styled(Style.GOOD.bolder(), name(goal.who()), " has reached the goal. The quest is won!");
        } else if (event instanceof QuestEvent.Regained regained) {
            return recovery(regained);
        }
        return Text.EMPTY; // The map shows a step.
    }

    private static Text weakening(QuestEvent.Weakened weakened) {
        if (weakened.before() == weakened.after()) {
            return Text.EMPTY;
        }
        String unit = weakened.element() == Element.LIGHTNING ? "%" : "";
        return Text.of(
                name(weakened.who()),
                "'s " + QuestItems.weakens(weakened.element()),
                " falls from " + Figures.hundredths(weakened.before()) + unit,
                " to " + Figures.hundredths(weakened.after()) + unit + ".");
    }

    private static Text recovery(QuestEvent.Regained regained) {
        List<String> gains = new ArrayList<>();
        if (regained.hpGained() > 0) {
            gains.add(Figures.of(regained.hpGained()) + " HP");
        }
        if (regained.manaGained() > 0) {
            gains.add(Figures.of(regained.manaGained()) + " mana");
        }
        return gains.isEmpty()
                ? Text.EMPTY
                : Text.styled(Style.MUTED, regained.who().name(), " regains ", Text.series(gains), ".");
    }
}
