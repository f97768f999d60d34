package org.questrpg.content.script;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.content.json.Departure;
import org.questrpg.content.json.Json;
import org.questrpg.content.play.Interpreter;
import org.questrpg.content.play.Response;
import org.questrpg.content.play.Words;
import org.questrpg.content.text.Figures;
import org.questrpg.core.Action;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.bot.Session;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** Checks what follows the word {@code expect}. */
record Expectations<A extends Action, V>(
        Session<A, V> session, Supplier<Interpreter<A, V>> interpreter, LastEvents events, Supplier<KnownTexts> known) {
    private static final String EVENT = "event";
    private static final List<String> FORMS = List.of(EVENT, "refused", "outcome", "hash");
    private static final int HASH_LENGTH = 16;
    private static final CharMatcher HEX = CharMatcher.anyOf("0123456789abcdef");

    /** Throws {@link Unmet} unless a claim holds. */
    void check(String typed, Departure departure) {
        String claim = CharMatcher.whitespace().collapseFrom(typed, ' ');
        Words words = Words.of(claim);
        String rest = words.rest();
        switch (words.first()) {
            case "" ->
                throw new Unmet("Write \"expect outcome won\", \"expect PATH VALUE\", \"expect event NAME\","
                        + " \"expect no event NAME\", \"expect refused COMMAND\" or \"expect hash H\".");
            case "outcome" -> outcome(rest.toLowerCase(Locale.ROOT), departure);
            case "hash" -> hash(rest.toLowerCase(Locale.ROOT));
            case EVENT -> events.expect(rest, true, known);
            case "no" -> noEvent(Words.of(rest));
            case "refused" -> refused(rest);
            default -> view(claim, words.first());
        }
    }

    private void outcome(String expected, Departure departure) {
        List<String> outcomes =
                Arrays.stream(Departure.values()).map(Json::name).toList();
        if (!outcomes.contains(expected)) {
            throw new Unmet(Spelling.unknown("outcome", expected, outcomes));
        }
        same("outcome", expected, Json.name(departure));
    }

    private void hash(String expected) {
        String actual = session.match().hash();
        if (expected.length() != HASH_LENGTH || !HEX.matchesAllOf(expected)) {
            throw new Unmet("A hash is " + HASH_LENGTH + " hexadecimal digits, not " + Names.quote(expected)
                    + ". Here it is " + actual + ".");
        }
        same("hash", expected, actual);
    }

    private void same(String noun, String expected, String actual) {
        if (!actual.equals(expected)) {
            throw new Unmet("Expected the " + noun + " " + expected + ", but after "
                    + Figures.count(session.match().step(), "action") + " it is " + actual + ".");
        }
    }

    private void noEvent(Words words) {
        if (!words.first().equals(EVENT)) {
            throw new Unmet("Write \"expect no event NAME\", or \"expect PATH != VALUE\"."
                    + Spelling.didYouMean(words.first(), List.of(EVENT)));
        }
        events.expect(words.rest(), false, known);
    }

    private void view(String claim, String first) {
        V view = session.match().view();
        boolean isKey = view instanceof Record
                && Shape.of(view.getClass()).keys().stream()
                        .anyMatch(key -> first.startsWith(key.toLowerCase(Locale.ROOT)));
        if (!isKey && Spelling.closest(first, FORMS).isPresent()) {
            throw new Unmet(Spelling.unknown("expectation", first, FORMS));
        }
        Condition condition = Condition.of(claim);
        Found root = Found.root(view.getClass(), view);
        condition.checkSpelling(root, known);
        if (!condition.holds(root)) {
            throw new Unmet(condition.failure(root));
        }
    }

    /** The command may follow the code that it must be refused with. */
    private void refused(String text) {
        Words words = Words.of(text);
        Optional<Reason> code = Arrays.stream(Reason.values())
                .filter(it -> Json.name(it).equals(words.first()))
                .findFirst();
        String command = code.isPresent() ? words.rest() : text;
        if (command.isEmpty()) {
            throw new Unmet("Name the command, as in \"expect refused move up\".");
        }
        String expected = "Expected " + Names.quote(command) + " to be refused";
        Refusal refusal = refusal(command).orElseThrow(() -> new Unmet(expected + ", but it is allowed."));
        if (code.isPresent() && code.get() != refusal.reason()) {
            throw new Unmet(expected + " as " + words.first() + ", but it is " + Json.name(refusal.reason()) + ": "
                    + refusal.message());
        } else if (code.isEmpty() && refusal.reason() == Reason.UNKNOWN_NAME) {
            throw new Unmet(refusal.message()
                    + " If that is the point, write \"expect refused unknown-name\" and the command.");
        } else if (code.isEmpty() && refusal.reason() == Reason.UNKNOWN_COMMAND) {
            refuseTypo(Words.of(command).first());
        }
    }

    /** Any slip is refused, and would make the expectation hold. A word that is like none of the game's is meant. */
    private void refuseTypo(String verb) {
        List<String> words = new ArrayList<>(interpreter.get().words());
        Arrays.stream(Reason.values()).map(Json::name).forEach(words::add);
        if (!words.contains(verb) && Spelling.closest(verb, words).isPresent()) {
            throw new Unmet(Spelling.unknown("command", verb, words));
        }
    }

    private Optional<Refusal> refusal(String command) {
        try {
            Response<A> response = interpreter.get().read(command);
            if (response instanceof Response.Reply<A> reply && reply.errand().isPresent()) {
                session.stopErrand(session.match().seat());
            }
            return response instanceof Response.Play<A> play ? session.match().check(play.action()) : Optional.empty();
        } catch (IllegalActionException e) {
            return Refusal.because(e.reason(), String.valueOf(e.getMessage()));
        }
    }
}
