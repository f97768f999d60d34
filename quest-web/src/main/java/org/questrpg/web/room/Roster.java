package org.questrpg.web.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.questrpg.content.json.JsonTree;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/**
 * All that is stored about a room besides its match.
 *
 * @param format the version of this record on disk
 * @param started whether the lobby has been left
 * @param uploaded whether the match came from a save, and so is on disk before the start
 * @param mode the id of its game, which the first release did not store
 * @param members the room's maker, then those who hold a seat in the order in which they came
 * @param clock the seconds that a person has for a move, or 0 for no limit
 * @param notes the latest of the room's own lines in this match's log
 * @param lastResult how the match before a rematch ended
 */
record Roster(
        @Range(min = FORMAT, max = FORMAT) int format,
        boolean started,
        boolean uploaded,
        Optional<String> mode,
        JsonTree options,
        Pace pace,
        List<String> members,
        List<Seat> seats,
        @Omittable int clock,
        @Omittable List<Note> notes,
        Optional<String> lastResult) {
    private static final int FORMAT = 1;
    private static final int NOTES_KEPT = 20;

    /** A lobby with no seats yet. */
    static Roster of(String maker, String mode, JsonTree options, boolean uploaded) {
        return new Roster(
                FORMAT,
                false,
                uploaded,
                Optional.of(mode),
                options,
                Pace.NORMAL,
                List.of(maker),
                List.of(),
                0,
                List.of(),
                Optional.empty());
    }

    Seat seat(int index) {
        Refused.unless(
                index >= 0 && index < seats.size(),
                Code.BAD_REQUEST,
                "There is no seat " + index + ": the seats are 0 to " + (seats.size() - 1) + ".");
        return seats.get(index);
    }

    Seat seatOf(Optional<String> member, int index) {
        Refused.unless(seat(index).isHeldBy(member), Code.NOT_YOUR_SEAT, "That is not your seat.");
        return seat(index);
    }

    List<String> names() {
        return seats.stream().map(Seat::name).toList();
    }

    boolean hasOpenSeat() {
        return seats.stream().anyMatch(seat -> seat.kind() == Seat.Kind.OPEN);
    }

    /** The bots by seat, without the stand-ins. */
    Map<Integer, String> ownBots() {
        return IntStream.range(0, seats.size())
                .filter(index -> seats.get(index).kind() == Seat.Kind.BOT)
                .boxed()
                .collect(Collectors.toMap(
                        index -> index, index -> seats.get(index).bot().orElseThrow()));
    }

    /** Whether this member plays against nobody but bots and people at the same screen. */
    boolean isAlone(Optional<String> member) {
        return member.filter(members::contains).isPresent()
                && seats.stream().allMatch(seat -> seat.holder().isEmpty() || seat.isHeldBy(member));
    }

    /** Replaces a seat, or adds one after the last. */
    Roster withSeat(int index, Seat seat) {
        List<Seat> changed = new ArrayList<>(seats);
        if (index == seats.size()) {
            changed.add(seat);
        } else {
            changed.set(index, seat);
        }
        return withSeats(changed);
    }

    Roster withoutSeat(int index) {
        List<Seat> changed = new ArrayList<>(seats);
        changed.remove(index);
        return withSeats(changed);
    }

    Roster withSeats(List<Seat> changed) {
        List<String> holders =
                changed.stream().flatMap(seat -> seat.holder().stream()).toList();
        List<String> remaining = Stream.concat(members.stream(), holders.stream())
                .filter(member -> member.equals(members.get(0)) || holders.contains(member))
                .distinct()
                .toList();
        return new Roster(
                format,
                started,
                uploaded,
                mode,
                options,
                pace,
                remaining,
                List.copyOf(changed),
                clock,
                notes,
                lastResult);
    }

    /** Gives one member's seats and standing to another, or to the same one, and closes those that were reopened. */
    Roster handedOver(String from, String to) {
        List<String> renamed = members.stream()
                .map(member -> member.equals(from) ? to : member)
                .distinct()
                .toList();
        List<Seat> held = seats.stream()
                .map(seat -> seat.isHeldBy(Optional.of(from)) ? seat.heldBy(to) : seat)
                .toList();
        return new Roster(format, started, uploaded, mode, options, pace, renamed, held, clock, notes, lastResult);
    }

    Roster withClock(int seconds) {
        return new Roster(format, started, uploaded, mode, options, pace, members, seats, seconds, notes, lastResult);
    }

    Roster withNote(Note note) {
        List<Note> all = new ArrayList<>(notes);
        all.add(note);
        List<Note> kept = all.subList(Math.max(0, all.size() - NOTES_KEPT), all.size());
        return new Roster(format, started, uploaded, mode, options, pace, members, seats, clock, kept, lastResult);
    }

    List<String> notesAt(int step) {
        return notes.stream()
                .filter(note -> note.step() == step)
                .map(Note::text)
                .toList();
    }

    Roster withGame(String id, JsonTree other) {
        return new Roster(
                format, started, uploaded, Optional.of(id), other, pace, members, seats, clock, notes, lastResult);
    }

    Roster withPace(Pace other) {
        return new Roster(format, started, uploaded, mode, options, other, members, seats, clock, notes, lastResult);
    }

    Roster inPlay() {
        return new Roster(format, true, uploaded, mode, options, pace, members, seats, clock, notes, lastResult);
    }

    /** Back in the lobby for a new game, in which nobody has a stand-in. */
    Roster forRematch(String result) {
        List<Seat> own = seats.stream()
                .map(seat ->
                        seat.kind() == Seat.Kind.PERSON ? new Seat(seat.name(), seat.holder(), Optional.empty()) : seat)
                .toList();
        return new Roster(
                format, false, false, mode, options, pace, members, own, clock, List.of(), Optional.of(result));
    }
}
