package org.questrpg.terminal.wording;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Event;
import org.questrpg.core.Who;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.economy.TradeEvent;
import org.questrpg.core.progression.ProgressEvent;

/** Puts events into sentences. Those that every game has are worded here, and a game words its own. */
public abstract class Narrator {
    /** The sentence for an event, or empty for one that a picture shows better. */
    public final Optional<Text> tell(Event event) {
        Text sentence;
        if (event instanceof CombatEvent combat) {
            sentence = combat(combat);
        } else if (event instanceof TradeEvent trade) {
            sentence = trade(trade);
        } else if (event instanceof ProgressEvent progress) {
            sentence = progress(progress);
        } else {
            sentence = own(event);
        }
        return sentence.isEmpty() ? Optional.empty() : Optional.of(sentence);
    }

    /** The same for a long stretch of play: one line for a whole fight, and nothing for its blows. */
    public final Optional<Text> sumUp(Event event) {
        if (event instanceof CombatEvent.BattleEnded ended && !ended.winners().isEmpty()) {
            Text result = ended.winners().get(0).monster()
                    ? Text.styled(Style.BAD.bolder(), "Lost")
                    : Text.styled(Style.GOOD, "Won");
            return Optional.of(Text.of(
                    result,
                    " in ",
                    Figures.count(ended.rounds(), "round"),
                    " against ",
                    names(ended.defenders()),
                    "."));
        }
        return isMilestone(event) ? tell(event) : Optional.empty();
    }

    /** Whether an event is told even when play is summed up. */
    protected boolean isMilestone(Event event) {
        return event instanceof ProgressEvent.LeveledUp
                || (event instanceof CombatEvent.Fell fell && !fell.who().monster());
    }

    /** A fighter's name in their colour. */
    public static Text name(Who who) {
        return Text.styled(who.monster() ? Style.MONSTER : Style.seat(who.index()), who.name());
    }

    /** Several names, as a sentence lists them. */
    public static Text names(List<Who> fighters) {
        return Text.series(fighters.stream().map(Narrator::name).toList());
    }

    /** An item's name in its colour. */
    public static Text item(String name) {
        return Text.styled(Style.ITEM, name);
    }

    /** An amount in the game's currency. */
    public abstract Text money(long amount);

    /** The sentence for one of the game's own events, or {@link Text#EMPTY}. */
    protected abstract Text own(Event event);

    /** What happens to a hero or a player at 0 HP, such as "faints". */
    protected abstract String falls();

    private Text combat(CombatEvent event) {
        if (event instanceof CombatEvent.BattleStarted started) {
            String kind = started.defenders().get(0).monster() ? "A fight! " : "A duel! ";
            return Text.of(
                    Text.styled(Style.WARNING.bolder(), kind),
                    names(started.attackers()),
                    " against ",
                    names(started.defenders()),
                    ".");
        } else if (event instanceof CombatEvent.Hit hit) {
            Text harm = hit.damage() == 0
                    ? Text.of(", but does no harm.")
                    : Text.of(" for ", damage(hit.damage()), left(hit.hp()));
            return Text.of(name(hit.attacker()), " hits ", name(hit.target()), harm);
        } else if (event instanceof CombatEvent.Missed missed) {
            return Text.of(name(missed.attacker()), " misses ", name(missed.target()), ".");
        } else if (event instanceof CombatEvent.Hurt hurt) {
            return Text.of(name(hurt.target()), " loses ", damage(hurt.damage()), " HP", left(hurt.hp()));
        } else if (event instanceof CombatEvent.Fell fell) {
            return fell.who().monster()
                    ? Text.styled(Style.GOOD, name(fell.who()), " is defeated.")
                    : Text.styled(Style.BAD, name(fell.who()), " ", falls(), ".");
        } else if (event instanceof CombatEvent.Stunned stunned) {
            return Text.of(name(stunned.who()), " is stunned.");
        } else if (event instanceof CombatEvent.LostAction lost) {
            return Text.of(name(lost.who()), " is too dazed to act.");
        } else if (event instanceof CombatEvent.Escaped escaped) {
            return Text.of(name(escaped.who()), " gets away.");
        }
        return ending((CombatEvent.BattleEnded) event);
    }

    private static Text ending(CombatEvent.BattleEnded ended) {
        if (ended.winners().isEmpty()) {
            return Text.EMPTY;
        }
        String length = " after " + Figures.count(ended.rounds(), "round") + ".";
        return ended.winners().get(0).monster()
                ? Text.styled(Style.BAD.bolder(), "Defeat", length)
                : Text.styled(Style.GOOD.bolder(), "Victory for ", names(ended.winners()), length);
    }

    private Text trade(TradeEvent event) {
        if (event instanceof TradeEvent.Bought bought) {
            Text deal = Text.of(item(bought.itemName()), " for ", money(bought.price()));
            return Text.of(name(bought.who()), " buys ", deal, " (", Figures.of(bought.money()), " left).");
        } else if (event instanceof TradeEvent.Sold sold) {
            Text deal = Text.of(item(sold.itemName()), " for ", money(sold.price()));
            return Text.of(name(sold.who()), " sells ", deal, " (now ", Figures.of(sold.money()), ").");
        }
        TradeEvent.Equipped equipped = (TradeEvent.Equipped) event;
        return Text.of(name(equipped.who()), " equips ", item(equipped.itemName()), ".");
    }

    private Text progress(ProgressEvent event) {
        if (event instanceof ProgressEvent.Rewarded reward) {
            String experience = Figures.of(reward.experience()) + " experience.";
            return Text.of(name(reward.who()), " gains ", money(reward.money()), " and ", experience);
        }
        ProgressEvent.LeveledUp up = (ProgressEvent.LeveledUp) event;
        return Text.styled(
                Style.GOOD.bolder(), name(up.who()), " reaches level ", up.level(), "! (", Figures.of(up.hp()), " HP)");
    }

    private static Text damage(long amount) {
        return Text.styled(Style.TITLE, Figures.of(amount));
    }

    private static String left(long hp) {
        return hp == 0 ? "." : " (" + Figures.of(hp) + " HP left).";
    }
}
