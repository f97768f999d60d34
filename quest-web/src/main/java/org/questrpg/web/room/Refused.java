package org.questrpg.web.room;

import com.google.common.base.Ascii;
import java.util.Map;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.Messages;
import org.questrpg.core.InvalidDataException;

/** A request was refused and has changed nothing. Unlike any other exception's, its message is meant for the sender. */
public final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Code code;

    /** Refuses with a code for programs and a sentence for people. */
    public Refused(Code code, String reason) {
        super(reason, null, false, false);
        this.code = code;
    }

    static void unless(boolean allowed, Code code, String reason) {
        if (!allowed) {
            throw new Refused(code, reason);
        }
    }

    /** Refuses JSON that has the wrong form, naming the first place. */
    static Refused malformed(InvalidDataException found) {
        return new Refused(Code.BAD_REQUEST, found.problems().get(0).toString());
    }

    /** Refuses what a person chose in a form, where a path would mean nothing. */
    static Refused choice(String problem) {
        return new Refused(Code.BAD_REQUEST, sentence(problem));
    }

    static String sentence(String clause) {
        String end = clause.endsWith(".") || clause.endsWith("?") ? "" : ".";
        return Ascii.toUpperCase(clause.substring(0, 1)) + clause.substring(1) + end;
    }

    /** The code. */
    public Code code() {
        return code;
    }

    /** The {@code rejected} message, where there is no input to quote. */
    public Map<String, Object> message() {
        Map<String, Object> message = message("");
        message.remove("input");
        return message;
    }

    Map<String, Object> message(String input) {
        return Messages.rejected(input, Json.name(code), String.valueOf(getMessage()));
    }
}
