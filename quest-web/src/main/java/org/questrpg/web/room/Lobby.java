package org.questrpg.web.room;

import com.google.common.base.CaseFormat;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.content.json.JsonTree;
import org.questrpg.core.bot.Session;
import org.questrpg.core.text.Names;

/** Arranges seats and options before a game. Each method gives the new roster, or throws {@link Refused}. */
final class Lobby {
    private final Offering<?, ?, ?> offering;

    Lobby(Offering<?, ?, ?> offering) {
        this.offering = offering;
    }

    Roster open(String maker, JsonTree options, List<SeatChoice> choices) {
        checkCount(choices.size());
        Roster roster = Roster.of(maker, options, false);
        List<String> taken = new ArrayList<>(
                choices.stream().flatMap(choice -> choice.name().stream()).toList());
        for (SeatChoice choice : choices) {
            int index = roster.seats().size();
            Seat seat = seat(choice, maker, name(choice, index, taken));
            taken.add(seat.name());
            roster = roster.withSeat(index, seat);
        }
        return checked(roster);
    }

    Roster openUpload(String maker, Session<?, ?> session) {
        Roster roster = Roster.of(maker, offering.optionsOf(session.match()), true);
        List<String> names = offering.namesOf(session.match());
        for (int index = 0; index < names.size(); index++) {
            Optional<String> bot = Optional.ofNullable(session.bots().get(index));
            Optional<String> holder = bot.isPresent() ? Optional.empty() : Optional.of(maker);
            roster = roster.withSeat(index, new Seat(names.get(index), holder, bot));
        }
        return roster;
    }

    Roster sit(Roster roster, int index, Optional<String> name, String member) {
        if (roster.started()) {
            Refused.unless(roster.seat(index).reopened(), Code.WRONG_PHASE, "The game has started.");
            return roster.withSeat(index, roster.seat(index).heldBy(member));
        }
        Refused.unless(roster.seat(index).kind() == Seat.Kind.OPEN, Code.SEAT_TAKEN, "That seat is taken.");
        return setSeat(roster, index, new SeatChoice(SeatChoice.Kind.LOCAL, name, Optional.empty()), member);
    }

    Roster stand(Roster roster, int index, Optional<String> member) {
        String holder = roster.seatOf(member, index).holder().orElseThrow();
        return setSeat(
                roster, index, new SeatChoice(SeatChoice.Kind.REMOTE, Optional.empty(), Optional.empty()), holder);
    }

    Roster setSeat(Roster roster, int index, SeatChoice choice, String sender) {
        List<String> others = new ArrayList<>(roster.names());
        if (index == others.size()) {
            checkIsNew(roster);
            checkCount(index + 1);
        } else {
            String oldName = roster.seat(index).name();
            if (roster.uploaded()) {
                return roster.withSeat(index, seat(choice, sender, oldName));
            }
            others.remove(index);
        }
        return checked(roster.withSeat(index, seat(choice, sender, name(choice, index, others))));
    }

    Roster removeSeat(Roster roster, int index) {
        roster.seat(index);
        checkIsNew(roster);
        checkCount(roster.seats().size() - 1);
        return roster.withoutSeat(index);
    }

    Roster setOptions(Roster roster, JsonTree options) {
        checkIsNew(roster);
        return checked(roster.withOptions(options));
    }

    private Seat seat(SeatChoice choice, String sender, String name) {
        boolean isBot = choice.kind() == SeatChoice.Kind.BOT;
        List<String> bots = offering.game().botNames();
        Refused.unless(
                isBot
                        ? choice.bot().filter(bots::contains).isPresent()
                        : choice.bot().isEmpty(),
                Code.BAD_REQUEST,
                "A seat of the kind \"bot\", and no other, names a bot: " + String.join(", ", bots) + ".");
        Optional<String> holder = choice.kind() == SeatChoice.Kind.LOCAL ? Optional.of(sender) : Optional.empty();
        return new Seat(name, holder, choice.bot());
    }

    private static String name(SeatChoice choice, int index, List<String> taken) {
        if (choice.name().isPresent()) {
            String name = CharMatcher.whitespace().trimFrom(choice.name().get());
            Names.problem(name).ifPresent(problem -> {
                throw Refused.choice(problem);
            });
            return name;
        }
        Stream<String> candidates = choice.bot()
                .map(bot -> CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, bot) + " bot")
                .map(name -> Stream.concat(Stream.of(name), numbered(name, 2)))
                .orElseGet(() -> numbered("Player", index + 1));
        List<String> used = taken.stream().map(Names::comparable).toList();
        return candidates
                .filter(name -> !used.contains(Names.comparable(name)))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<String> numbered(String name, int from) {
        return Stream.iterate(from, number -> number + 1).map(number -> name + " " + number);
    }

    private Roster checked(Roster roster) {
        offering.check(roster);
        return roster;
    }

    private void checkCount(int seats) {
        int least = offering.minSeats();
        int most = offering.maxSeats();
        Refused.unless(
                seats >= least && seats <= most,
                Code.BAD_REQUEST,
                "This game has " + (most == 1 ? "one seat" : least + " to " + most + " seats") + ", not " + seats
                        + ".");
    }

    private static void checkIsNew(Roster roster) {
        Refused.unless(!roster.uploaded(), Code.WRONG_PHASE, "An uploaded game keeps its seats and options.");
    }
}
