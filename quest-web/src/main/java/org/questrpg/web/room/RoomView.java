package org.questrpg.web.room;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.JsonTree;
import org.questrpg.core.Omittable;

/**
 * All that the {@code room} message is made from. When two are equal, nobody needs to be told anything.
 *
 * @param present the members who are connected
 * @param onAuto the seats that are on an errand
 * @param deadline when the turn clock runs out, if it is running
 */
record RoomView(
        String id,
        String mode,
        Roster roster,
        boolean over,
        String host,
        List<String> present,
        List<Integer> onAuto,
        int watchers,
        Optional<Instant> deadline) {
    boolean mayDownload(Optional<String> member) {
        return over || (roster.started() && roster.isAlone(member));
    }

    /** The message for one reader. It is built from what may be shown, so no member's identity can slip into it. */
    String messageFor(Optional<String> reader) {
        List<SeatView> seats = new ArrayList<>();
        for (Seat seat : roster.seats()) {
            seats.add(new SeatView(
                    seat.name(),
                    seat.kind(),
                    seat.bot(),
                    seat.isHeldBy(reader),
                    seat.isHeldBy(Optional.of(host)),
                    seat.holder().filter(present::contains).isPresent(),
                    onAuto.contains(seats.size()),
                    seat.reopened()));
        }
        You you = new You(reader.equals(Optional.of(host)), mayDownload(reader));
        return Json.write(new Message(
                "room",
                id,
                phase(),
                mode,
                roster.options(),
                roster.pace(),
                watchers,
                roster.uploaded(),
                you,
                seats,
                roster.clock(),
                deadline.map(
                        end -> Math.max(0, Duration.between(Instant.now(), end).toMillis())),
                roster.lastResult()));
    }

    private String phase() {
        if (!roster.started()) {
            return "lobby";
        }
        return over ? "over" : "playing";
    }

    record Message(
            String type,
            String room,
            String phase,
            String mode,
            JsonTree options,
            Pace pace,
            int watchers,
            boolean uploaded,
            You you,
            List<SeatView> seats,
            @Omittable int clock,
            Optional<Long> millisLeft,
            Optional<String> lastResult) {}

    record You(boolean host, boolean mayDownload) {}

    record SeatView(
            String name,
            Seat.Kind kind,
            Optional<String> bot,
            boolean yours,
            boolean host,
            boolean present,
            boolean auto,
            @Omittable boolean reopened) {}
}
