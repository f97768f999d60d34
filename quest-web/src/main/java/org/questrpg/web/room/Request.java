package org.questrpg.web.room;

import java.util.Optional;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.JsonTree;
import org.questrpg.core.Errand;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.Tagged;

/** A message from a client. Its {@code type} is its record's name, in lower case with hyphens. */
@Tagged("type")
public sealed interface Request {
    /**
     * Reads a frame.
     *
     * @throws Refused if it is no request
     */
    static Request parse(String text) {
        try {
            return Json.read(text, Request.class);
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

    /**
     * Joins a room.
     *
     * @param claim whether the client goes by its own token even if the room does not know it yet
     * @param scenes whether it wants lines and scenes in place of events and views
     */
    record Hello(
            Optional<String> token,
            @Omittable boolean claim,
            @Omittable boolean scenes) implements Request {}

    record Ping() implements Request {}

    record Sit(int seat, Optional<String> name) implements Request {}

    record ReopenSeat(int seat) implements Request {}

    record MoveHere(String from) implements Request {}

    record Stand(int seat) implements Arrangement {}

    record SetSeat(int seat, SeatChoice to) implements Arrangement {}

    record RemoveSeat(int seat) implements Arrangement {}

    record SetOptions(Optional<String> mode, JsonTree options) implements Arrangement {}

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

    record More(
            int step,
            @Range(min = 0) int list,
            @Range(min = 0) int from) implements AtStep {}

    record Shown(int step) implements Request {}

    record Hurry() implements Request {}

    record StopAuto(int seat) implements Request {}

    record HandToBot(int seat) implements Request {}

    record TakeBack(int seat) implements Request {}

    record SetPace(Pace pace) implements Request {}

    record SetClock(@Range(min = 0, max = 600) int seconds) implements Request {}

    record Rematch() implements Request {}
}
