package org.questrpg.web.room;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.json.JsonTree;
import org.questrpg.content.play.SetupForm;
import org.questrpg.core.bot.Session;
import org.questrpg.core.text.Names;

/** Arranges seats and options before a game. Each method gives the new roster, or throws {@link Refused}. */
final class Lobby {
    private static final SeatChoice OPEN = new SeatChoice(SeatChoice.Kind.REMOTE, Optional.empty(), Optional.empty());

    private final Modes modes;

    Lobby(Modes modes) {
        this.modes = modes;
    }

    Roster open(String maker, Mode<?, ?, ?> mode, JsonTree options, List<SeatChoice> choices) {
        Roster roster = Roster.of(maker, mode.module().id(), options, false);
        checkCount(roster, choices.size());
        List<String> taken = new ArrayList<>(
                choices.stream().flatMap(choice -> choice.name().stream()).toList());
        for (SeatChoice choice : choices) {
            int index = roster.seats().size();
            Seat seat = seat(roster, choice, maker, name(choice, index, taken));
            taken.add(seat.name());
            roster = roster.withSeat(index, seat);
        }
        return checked(roster);
    }

    Roster openUpload(String maker, Mode<?, ?, ?> mode, Session<?, ?> session) {
        Roster roster = Roster.of(maker, mode.module().id(), mode.form().optionsOf(session.match()), true);
        List<String> names = mode.form().namesOf(session.match());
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
        return setSeat(roster, index, OPEN, holder);
    }

    Roster setSeat(Roster roster, int index, SeatChoice choice, String sender) {
        List<String> others = new ArrayList<>(roster.names());
        if (index == others.size()) {
            checkIsNew(roster);
            checkCount(roster, index + 1);
        } else {
            String oldName = roster.seat(index).name();
            if (roster.uploaded()) {
                return roster.withSeat(index, seat(roster, choice, sender, oldName));
            }
            others.remove(index);
        }
        return checked(roster.withSeat(index, seat(roster, choice, sender, name(choice, index, others))));
    }

    Roster removeSeat(Roster roster, int index) {
        roster.seat(index);
        checkIsNew(roster);
        checkCount(roster, roster.seats().size() - 1);
        return roster.withoutSeat(index);
    }

    Roster setOptions(Roster roster, Optional<String> id, JsonTree options) {
        checkIsNew(roster);
        Mode<?, ?, ?> mode = id.isPresent() ? modes.named(id) : modes.of(roster);
        return checked(fitSeats(roster.withGame(mode.module().id(), options), mode));
    }

    /** Gives a lobby the seats that its game allows. People are the last to lose theirs. */
    private static Roster fitSeats(Roster roster, Mode<?, ?, ?> mode) {
        List<Seat> seats = new ArrayList<>(roster.seats());
        seats.removeIf(seat -> !seat.bot().stream().allMatch(mode.bots()::contains));
        while (seats.size() > mode.form().maxSeats()) {
            int spare = Lists.transform(seats, Seat::holder).lastIndexOf(Optional.<String>empty());
            seats.remove(spare < 0 ? seats.size() - 1 : spare);
        }
        while (seats.size() < mode.form().minSeats()) {
            String name = name(OPEN, seats.size(), Lists.transform(seats, Seat::name));
            seats.add(new Seat(name, Optional.empty(), Optional.empty()));
        }
        return roster.withSeats(seats);
    }

    /** Back in the lobby. An uploaded game may have had options that the server's own catalog does not allow. */
    Roster rematch(Roster roster, String result) {
        Roster next = roster.forRematch(result);
        try {
            return checked(next);
        } catch (Refused notOnThisCatalog) {
            Mode<?, ?, ?> mode = modes.of(next);
            return next.withGame(mode.module().id(), mode.form().options());
        }
    }

    private Seat seat(Roster roster, SeatChoice choice, String sender, String name) {
        boolean isBot = choice.kind() == SeatChoice.Kind.BOT;
        List<String> bots = modes.of(roster).bots();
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
        return choice.bot()
                .map(bot -> SetupForm.botName(bot, taken))
                .orElseGet(() -> SetupForm.playerName(index, taken));
    }

    private Roster checked(Roster roster) {
        modes.of(roster).setup(roster);
        return roster;
    }

    private void checkCount(Roster roster, int seats) {
        int least = modes.of(roster).form().minSeats();
        int most = modes.of(roster).form().maxSeats();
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
