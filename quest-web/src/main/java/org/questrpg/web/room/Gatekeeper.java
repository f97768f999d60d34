package org.questrpg.web.room;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.Messages;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Reason;

/** Decides whether a client may ask this of a room now. It passes the request on, or tells the client why not. */
final class Gatekeeper {
    private final Room room;
    private final Lobby lobby;
    private final Client client;
    private final Audience audience;
    private final Roster roster;
    private final Optional<String> member;

    /** Serves one request. */
    Gatekeeper(Room room, Lobby lobby, Client client, Audience audience) {
        this.room = room;
        this.lobby = lobby;
        this.client = client;
        this.audience = audience;
        this.roster = room.roster();
        this.member = audience.member(client);
    }

    void handle(Request request) throws IOException {
        try {
            if (request instanceof Request.Arrangement arrangement) {
                arrange(arrangement);
            } else if (request instanceof Request.AtStep answer) {
                answer(answer, room.table());
            } else if (request instanceof Request.Sit sit) {
                sit(sit);
            } else {
                manage(request);
            }
        } catch (IllegalActionException refusal) {
            client.send(List.of(Json.write(Messages.rejected(request.input(), refusal))));
        } catch (Refused refusal) {
            String rejected = Json.write(refusal.message(request.input()));
            client.send(
                    refusal.code() == Code.STALE_STEP
                            ? List.of(rejected, room.table().broadcast().prompt(audience.form(client)))
                            : List.of(rejected));
        }
    }

    private void arrange(Request.Arrangement request) throws IOException {
        Refused.unless(!roster.started(), Code.WRONG_PHASE, "The game has started.");
        if (request instanceof Request.Stand stand) {
            room.change(lobby.stand(roster, stand.seat(), member));
        } else {
            arrangeAsHost(request, checkHost());
        }
    }

    private void sit(Request.Sit sit) throws IOException {
        if (member.isPresent()) {
            room.change(lobby.sit(roster, sit.seat(), sit.name(), member.get()));
        } else {
            String token = Secrets.token();
            room.enrol(client, token, lobby.sit(roster, sit.seat(), sit.name(), Secrets.member(token)));
        }
        if (roster.started()) {
            room.standIn(sit.seat(), Optional.empty());
            room.tell(roster.seat(sit.seat()).name() + "'s seat is taken up from another browser.");
        }
    }

    private void reopen(int index) throws IOException {
        Seat seat = roster.seat(index);
        checkHostMayReplace(seat);
        if (roster.started()) {
            room.change(roster.withSeat(index, seat.reopen()));
            room.tell("The host reopens " + seat.name() + "'s seat to anyone with the room's link.");
        } else {
            room.change(lobby.stand(roster, index, seat.holder()));
        }
    }

    private void moveHere(String from) throws IOException {
        Refused.unless(member.isPresent(), Code.BAD_REQUEST, "Say hello with a token and claim first.");
        Refused.unless(
                roster.members().contains(from),
                Code.NOT_YOUR_SEAT,
                "That link holds no seat: it has been used, or was not copied whole.");
        room.change(roster.handedOver(from, member.orElseThrow()));
    }

    private void arrangeAsHost(Request.Arrangement request, String host) throws IOException {
        if (request instanceof Request.SetSeat set) {
            room.change(lobby.setSeat(roster, set.seat(), set.to(), host));
        } else if (request instanceof Request.RemoveSeat remove) {
            room.change(lobby.removeSeat(roster, remove.seat()));
        } else if (request instanceof Request.SetOptions set) {
            room.change(lobby.setOptions(roster, set.mode(), set.options()));
        } else {
            Refused.unless(!roster.hasOpenSeat(), Code.SEATS_OPEN, "A seat is still open. Fill it, or remove it.");
            room.start();
        }
    }

    private void answer(Request.AtStep request, Table<?, ?> table) throws IOException {
        Refused.unless(
                request.step() == table.session().match().step(),
                Code.STALE_STEP,
                "The game has moved on since you chose that.");
        if (request instanceof Request.Odds) {
            client.send(List.of(table.broadcast().odds()));
            return;
        } else if (request instanceof Request.More more) {
            client.send(List.of(table.broadcast().more(more.list(), more.from())));
            return;
        }
        checkTurn(table);
        if (request instanceof Request.Act act) {
            room.play(client, act);
        } else if (request instanceof Request.Auto auto) {
            room.startErrand(client, auto);
        } else {
            client.send(List.of(table.broadcast().hint(audience.form(client))));
        }
    }

    private void manage(Request request) throws IOException {
        if (request instanceof Request.StopAuto stop) {
            roster.seatOf(member, stop.seat());
            room.stopErrand(stop.seat());
        } else if (request instanceof Request.Shown shown) {
            room.shown(client, shown.step());
        } else if (request instanceof Request.Hurry) {
            checkSeated();
            room.hurry();
        } else if (request instanceof Request.HandToBot hand) {
            if (!roster.seat(hand.seat()).isHeldBy(member)) {
                checkHostMayReplace(roster.seat(hand.seat()));
            }
            room.standIn(hand.seat(), room.table().standIn());
        } else if (request instanceof Request.TakeBack take) {
            roster.seatOf(member, take.seat());
            room.standIn(take.seat(), Optional.empty());
        } else if (request instanceof Request.ReopenSeat reopen) {
            reopen(reopen.seat());
        } else if (request instanceof Request.MoveHere move) {
            moveHere(Secrets.member(move.from()));
        } else if (request instanceof Request.SetClock set) {
            checkHost();
            room.change(roster.withClock(set.seconds()));
        } else if (request instanceof Request.SetPace set) {
            checkHost();
            room.change(roster.withPace(set.pace()));
        } else if (request instanceof Request.Rematch) {
            checkHost();
            Refused.unless(room.table().isOver(), Code.WRONG_PHASE, "The game is not over yet.");
            room.rematch();
        } else {
            throw new Refused(Code.BAD_REQUEST, "This connection has said hello already.");
        }
    }

    private void checkTurn(Table<?, ?> table) {
        if (table.isOver()) {
            throw new IllegalActionException(Reason.GAME_OVER, "The game is over.");
        }
        checkSeated();
        Seat toAct = roster.seat(table.session().match().seat());
        Refused.unless(toAct.isHeldBy(member), Code.NOT_YOUR_TURN, "It is " + toAct.name() + "'s turn.");
        Refused.unless(!table.session().isAutomatic(), Code.BOT_IS_PLAYING, "A bot is playing for you. Stop it first.");
    }

    private void checkSeated() {
        Refused.unless(
                roster.seats().stream().anyMatch(seat -> seat.isHeldBy(member)),
                Code.NOT_YOUR_SEAT,
                "You are watching, and have no seat.");
    }

    private void checkHostMayReplace(Seat seat) {
        checkHost();
        Refused.unless(seat.holder().isPresent(), Code.BOT_IS_PLAYING, "No person has that seat.");
        Refused.unless(
                !audience.isPresent(seat.holder().orElseThrow()), Code.PLAYER_PRESENT, seat.name() + " is here.");
    }

    private String checkHost() {
        String host = audience.host(roster);
        Refused.unless(member.equals(Optional.of(host)), Code.NOT_HOST, "Only the host can do that.");
        return host;
    }
}
