package org.questrpg.web.room;

import com.google.common.collect.ImmutableSortedMap;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.json.Document;
import org.questrpg.content.json.Json;
import org.questrpg.core.Errand;
import org.questrpg.core.InvalidDataException;

/** A message from a client. Its {@code type} is its record's name, in lower case with hyphens. */
public sealed interface Request {
    /** Every kind of request, by its type. */
    Map<String, Class<?>> TYPES = Arrays.stream(Request.class.getDeclaredClasses())
            .filter(Class::isRecord)
            .collect(ImmutableSortedMap.toImmutableSortedMap(
                    Comparator.<String>naturalOrder(), Json::name, type -> type));

    /**
     * Reads a frame.
     *
     * @throws Refused if it is no request
     */
    static Request parse(String text) {
        try {
            Document document = Json.parse(text);
            String type = document.object().remove("type") instanceof JsonPrimitive word ? word.getAsString() : "";
            Class<?> form = TYPES.get(type);
            if (form == null) {
                throw new Refused(Code.BAD_REQUEST, "type: expected one of " + String.join(", ", TYPES.keySet()));
            }
            return (Request) document.bind(form.asSubclass(Record.class));
        } catch (InvalidDataException e) {
            throw Refused.malformed(e);
        }
    }

    /** What a refusal quotes. */
    default String input() {
        return Json.name(getClass());
    }

    /** Arranges the next game, so it is for the lobby alone. */
    sealed interface Arrangement extends Request {}

    /** Answers a prompt, or asks about one. */
    sealed interface AtStep extends Request {
        /** The prompt's step. */
        int step();
    }

    record Hello(Optional<String> token) implements Request {}

    record Ping() implements Request {}

    record Sit(int seat, Optional<String> name) implements Arrangement {}

    record Stand(int seat) implements Arrangement {}

    record SetSeat(int seat, SeatChoice to) implements Arrangement {}

    record RemoveSeat(int seat) implements Arrangement {}

    record SetOptions(JsonObject options) implements Arrangement {}

    record Start() implements Arrangement {}

    record Act(int step, String action) implements AtStep {
        @Override
        public String input() {
            return action;
        }
    }

    record Auto(int step, Errand errand, Optional<Boolean> paced) implements AtStep {}

    record Hint(int step) implements AtStep {}

    record Odds(int step) implements AtStep {}

    record Shown(int step) implements Request {}

    record StopAuto(int seat) implements Request {}

    record HandToBot(int seat) implements Request {}

    record TakeBack(int seat) implements Request {}

    record SetPace(Pace pace) implements Request {}

    record Rematch() implements Request {}
}
