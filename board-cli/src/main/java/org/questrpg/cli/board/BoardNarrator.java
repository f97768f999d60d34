package org.questrpg.cli.board;

import java.util.Optional;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Event;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.terminal.wording.Narrator;

/** Puts Monopoly RPG's own events into words. */
public final class BoardNarrator extends Narrator {
    @Override
    public Text money(long amount) {
        return gold(amount);
    }

    /** A sum of money. */
    public static Text gold(long amount) {
        return Text.styled(Style.MONEY, Figures.of(amount), " gold");
    }

    @Override
    protected String falls() {
        return "falls";
    }

    @Override
    protected Text own(Event event) {
        return travel(event).or(() -> goods(event)).or(() -> battle(event)).orElseGet(() -> end(event));
    }

    private static Optional<Text> travel(Event event) {
        if (event instanceof BoardEvent.Rolled rolled) {
            Text tile = Text.styled(RingPanel.style(rolled.tile()), BoardItems.tile(rolled.tile()));
            return say(rolled.who(), " rolls ", Text.styled(Style.TITLE, rolled.die()), " and lands on ", tile, ".");
        } else if (event instanceof BoardEvent.PassedStart passed) {
            return say(passed.who(), " completes a lap.");
        } else if (event instanceof BoardEvent.Crowded crowded) {
            return say(crowded.who(), " is safe in the crowd: no battle starts.");
        }
        return Optional.empty();
    }

    private static Optional<Text> goods(Event event) {
        if (event instanceof BoardEvent.FoundGold found) {
            return say(found.who(), " finds ", gold(found.amount()), source(found.source()), ".");
        } else if (event instanceof BoardEvent.FoundItem found) {
            Text sale =
                    found.kept() ? Text.EMPTY : Text.of(", has no room, and takes ", gold(found.gold()), " instead");
            return say(found.who(), " finds ", item(found.itemName()), source(found.source()), sale, ".");
        } else if (event instanceof BoardEvent.Upgraded upgraded) {
            Text weapon = BoardItems.upgraded(upgraded.itemName(), upgraded.upgrades());
            String left = " (" + Figures.of(upgraded.money()) + " left).";
            return say(upgraded.who(), " upgrades to ", weapon, " for ", gold(upgraded.price()), left);
        } else if (event instanceof BoardEvent.Used used) {
            return say(used.who(), " uses ", item(used.itemName()), ".");
        } else if (event instanceof BoardEvent.Healed healed) {
            Text amount = Text.styled(Style.GOOD, Figures.of(healed.amount()), " HP");
            return say(healed.who(), " regains ", amount, " (now ", Figures.of(healed.hp()), ").");
        } else if (event instanceof BoardEvent.Boosted boosted) {
            return say(
                    boosted.who(), " gains ", Figures.of(boosted.amount()), " ", BoardItems.stat(boosted.stat()), ".");
        }
        return Optional.empty();
    }

    private static Optional<Text> battle(Event event) {
        if (event instanceof BoardEvent.Critical critical) {
            return say(critical.who(), " finds a weak spot: a ", Text.styled(Style.WARNING, "critical hit"), "!");
        } else if (event instanceof BoardEvent.Cleaved cleaved) {
            return say(cleaved.who(), "'s blow cleaves on.");
        } else if (event instanceof BoardEvent.FleeFailed failed) {
            return say(failed.who(), " tries to flee, and fails.");
        } else if (event instanceof BoardEvent.GoldLost lost) {
            return say(lost.who(), " loses ", gold(lost.amount()), ".");
        }
        return Optional.empty();
    }

    private static Text end(Event event) {
        if (event instanceof BoardEvent.Resigned resigned) {
            return Text.of(name(resigned.who()), " resigns.");
        } else if (event instanceof BoardEvent.Eliminated out) {
            return Text.styled(
                    Style.BAD.bolder(), name(out.who()), " is out, after ", Figures.count(out.laps(), "lap"), ".");
        } else if (event instanceof BoardEvent.EndProposed proposed) {
            return Text.of(name(proposed.who()), " proposes to end the game.");
        } else if (event instanceof BoardEvent.Voted voted) {
            return Text.of(name(voted.who()), voted.agrees() ? " agrees." : " refuses, so play goes on.");
        } else if (event instanceof BoardEvent.GameEnded ended) {
            String cause = switch (ended.ending()) {
                case AGREED -> "All agree to stop. ";
                case ROUND_LIMIT -> "The last round is over. ";
                default -> "";
            };
            String wins = ended.winners().size() == 1 ? " wins" : " share the win";
            return Text.styled(
                    Style.GOOD.bolder(), cause, names(ended.winners()), wins, " in round ", ended.round(), "!");
        }
        return Text.EMPTY; // The roll that follows says whose turn has started.
    }

    private static String source(BoardEvent.Source source) {
        return source == BoardEvent.Source.CHEST ? " in the chest" : " among the spoils";
    }

    private static Optional<Text> say(Who who, Object... rest) {
        return Optional.of(Text.of(name(who), Text.of(rest)));
    }
}
