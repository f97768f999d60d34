package org.questrpg.content.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.internal.json.BriefPrinter;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Scene;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.Outcome;
import org.questrpg.core.lab.Findings;
import org.questrpg.core.lab.Tally;

/**
 * Builds the protocol's messages. Each is a map in the order of its keys, to which a sender may add, and which {@link
 * Json#write(Object)} turns into one line.
 */
public final class Messages {
    /** Raised only by a change that would break a reader who ignores what is unknown to them. */
    public static final int VERSION = 1;

    private Messages() {}

    /** Opens a game without its seed, for those who must not foresee the dice. */
    public static Map<String, Object> start(Match<?, ?> match) {
        return start(match, Optional.empty());
    }

    /** Opens a game. The seed is text, since JavaScript would round a large number. */
    public static Map<String, Object> start(Match<?, ?> match, long seed) {
        return start(match, Optional.of(Long.toString(seed)));
    }

    private static Map<String, Object> start(Match<?, ?> match, Optional<String> seed) {
        Map<String, Object> message = message("start");
        message.put("protocol", VERSION);
        message.put("game", match.game().id());
        seed.ifPresent(text -> message.put("seed", text));
        message.put("setup", match.setup());
        return message;
    }

    /** Something that happened. */
    public static Map<String, Object> event(Event event) {
        Map<String, Object> message = message("event");
        message.put("event", Json.name(event.getClass()));
        message.putAll(Json.fields((Record) event));
        return message;
    }

    /** Asks the seat that is to act for a command. */
    public static Map<String, Object> prompt(Match<?, ?> match) {
        Map<String, Object> message = message("prompt");
        message.put("step", match.step());
        message.put("seat", match.seat());
        message.put("legal", match.legalActions().stream().map(Action::text).toList());
        message.put("view", match.view());
        return message;
    }

    /** The same with a scene in place of the view and the legal actions, for {@link #brief} to write. */
    public static Map<String, Object> prompt(Match<?, ?> match, Scene scene) {
        Map<String, Object> message = message("prompt");
        message.put("step", match.step());
        message.put("seat", match.seat());
        message.put("scene", scene);
        return message;
    }

    /** What there is to say and show of an action, for {@link #brief} to write. */
    public static Map<String, Object> lines(List<Line> lines) {
        Map<String, Object> message = message("lines");
        message.put("lines", lines);
        return message;
    }

    /**
     * One line of JSON for a scene, a line, a field, or a record, list or map that holds such things. A record is written
     * without the components that are empty, false or in the plain tone. A {@link org.questrpg.content.text.Text} is a
     * list, in which a plain stretch is a string and any other has {@code text}, {@code tone} and {@code bold}.
     */
    public static String brief(Object value) {
        return BriefPrinter.text(value);
    }

    /** Answers a free command. The sender adds the answer's own fields. */
    public static Map<String, Object> reply(String input, Match<?, ?> match) {
        Map<String, Object> message = message("reply");
        message.put("input", input);
        message.put("step", match.step());
        return message;
    }

    /** Refuses a command that the rules do not allow. */
    public static Map<String, Object> rejected(String input, IllegalActionException refusal) {
        return rejected(input, Json.name(refusal.reason()), String.valueOf(refusal.getMessage()));
    }

    /** Refuses a command, with a code for programs and a reason for people. */
    public static Map<String, Object> rejected(String input, String code, String reason) {
        Map<String, Object> message = message("rejected");
        message.put("input", input);
        message.put("code", code);
        message.put("reason", reason);
        return message;
    }

    /** Closes a game that nobody has quit. */
    public static Map<String, Object> end(Match<?, ?> match) {
        return end(match, Departure.of(match));
    }

    /** Closes a game. */
    public static Map<String, Object> end(Match<?, ?> match, Departure departure) {
        Map<String, Object> message = message("end");
        message.put("outcome", departure);
        match.outcome().ifPresent(outcome -> message.put("ending", outcome.ending()));
        message.put("winners", match.outcome().map(Outcome::winners).orElse(List.of()));
        message.put("actions", match.step());
        message.put("hash", match.hash());
        return message;
    }

    /** What a lab has found, with the keys of {@code simulate --json} but for those that describe the run. */
    public static Map<String, Object> tally(Tally tally, Findings findings) {
        return Json.fields(TallyJson.of(tally, findings));
    }

    private static Map<String, Object> message(String type) {
        Map<String, Object> message = new LinkedHashMap<>();
        message.put("type", type);
        return message;
    }
}
