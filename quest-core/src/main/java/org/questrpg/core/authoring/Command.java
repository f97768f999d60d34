package org.questrpg.core.authoring;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Locale;
import org.questrpg.core.Action;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.State;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Role;
import org.questrpg.core.internal.Advice;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** A typed line, split into lower-case words, with the steps that every game's parser takes. */
public record Command(String verb, List<String> arguments) {
    private static final int MAX_LENGTH = 1000;

    /** Splits a line at any white space. */
    public static Command of(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalActionException(
                    Reason.UNKNOWN_COMMAND, "A command has at most " + MAX_LENGTH + " characters.");
        }
        List<String> words =
                Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(text.toLowerCase(Locale.ROOT));
        return words.isEmpty() ? new Command("", words) : new Command(words.get(0), words.subList(1, words.size()));
    }

    /** Whether a word is meant as a number, however large or negative. */
    public static boolean isNumber(String word) {
        String digits = word.startsWith("-") ? word.substring(1) : word;
        return !digits.isEmpty() && CharMatcher.inRange('0', '9').matchesAllOf(digits);
    }

    /** The id that some words spell, so that {@code knight's plate} finds {@code knights-plate}. */
    public static String id(List<String> words) {
        return String.join("-", words).replace("'", "").replace("’", "");
    }

    /** The index of the row that a word names, by its number from 1 or by its id. */
    public static int row(String noun, String word, List<String> ids) {
        if (!isNumber(word)) {
            int index = ids.indexOf(word);
            if (index < 0) {
                throw new IllegalActionException(Reason.UNKNOWN_NAME, Spelling.unknown(noun, word, ids));
            }
            return index;
        }
        Integer number = Ints.tryParse(word);
        if (number == null || number < 1 || number > ids.size()) {
            String mend = ids.isEmpty()
                    ? "There is none to choose from."
                    : "Give " + (ids.size() == 1 ? "1" : "a number from 1 to " + ids.size()) + ", or an id: "
                            + Spelling.list(ids) + ".";
            throw new IllegalActionException(
                    Reason.UNKNOWN_NAME, "There is no " + noun + " " + Names.quote(word) + ". " + mend);
        }
        return number - 1;
    }

    /** The opponent that some words name, by number or id; with no words, the one whom the actor faces. */
    public static int target(List<String> words, Battle battle) {
        if (words.isEmpty()) {
            return battle.facing(battle.actor());
        }
        String word = id(words);
        List<Role> opponents = battle.opponents();
        for (int i = 0; i < opponents.size(); i++) { // Of two monsters of one kind, the one that is standing.
            if (opponents.get(i).isStanding() && opponents.get(i).who().id().equals(word)) {
                return i;
            }
        }
        return row(
                "opponent",
                word,
                Lists.transform(opponents, opponent -> opponent.who().id()));
    }

    /** The action for a command that takes no further words. */
    public <A extends Action> A alone(A action) {
        if (!arguments.isEmpty()) {
            throw new IllegalActionException(
                    Reason.UNKNOWN_COMMAND, Names.quote(verb) + " takes no further words. Try: " + action.text() + ".");
        }
        return action;
    }

    /** The one allowed action among those that the words could mean; if none is allowed, the one to explain why. */
    public <A extends Action> A onlyFit(List<A> meanings, State<A, ?> state) {
        if (meanings.isEmpty()) {
            throw refuse(Reason.NOT_OWNED, "There is nothing to " + verb + ".", state.legalActions());
        }
        List<A> allowed = meanings.stream()
                .filter(action -> state.check(action).isEmpty())
                .toList();
        if (allowed.isEmpty() && meanings.size() > 1 && arguments.isEmpty()) {
            throw refuse(Reason.NOT_NOW, "You cannot " + verb + " now.", state.legalActions());
        }
        if (allowed.size() > 1) {
            List<String> texts = allowed.stream().map(Action::text).toList();
            throw new IllegalActionException(Reason.AMBIGUOUS, "Which one? Try: " + Spelling.list(texts) + ".");
        }
        return allowed.isEmpty() ? meanings.get(0) : allowed.get(0);
    }

    /** The legal action with exactly these words. */
    public <A extends Action> A among(List<A> legal) {
        for (A action : legal) {
            if (of(action.text()).equals(this)) {
                return action;
            }
        }
        throw refuse(Reason.UNKNOWN_COMMAND, "That is not a command that works now.", legal);
    }

    /** The refusal of a first word that is not one of the verbs. */
    public IllegalActionException unknown(List<String> verbs, List<? extends Action> legal) {
        if (verb.isEmpty()) {
            return refuse(Reason.UNKNOWN_COMMAND, "Type a command.", legal);
        }
        String message = "There is no command " + Names.quote(verb) + ".";
        String suggestion = Spelling.didYouMean(verb, verbs);
        return suggestion.isEmpty()
                ? refuse(Reason.UNKNOWN_COMMAND, message, legal)
                : new IllegalActionException(Reason.UNKNOWN_COMMAND, message + suggestion);
    }

    /** A refusal of this command that names what would work. */
    public IllegalActionException refuse(Reason reason, String message, List<? extends Action> legal) {
        return Advice.refuse(new Refusal(reason, message), verb + " ", legal);
    }
}
