package org.questrpg.web.room;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.internal.json.Json;
import org.questrpg.content.internal.protocol.Messages;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Reason;
import org.questrpg.core.bot.Session;

/**
 * One room in memory. Each request passes its guards, is written to the disk, and only then is told to anyone. A
 * {@link RoomRunner} confines the room to one thread at a time, and throws it away if anything fails.
 */
final class Room {
    private static final String STAND_IN = "greedy";

    private final String id;
    private final Venue venue;
    private final Alarm alarm;
    private final Audience audience = new Audience();
    private Roster roster;
    private @Nullable Table<?, ?> table;
    private @Nullable RoomView announced;
    private boolean botIsDue;

    /** Opens a room from its files. */
    Room(String id, Venue venue, Alarm alarm) throws IOException {
        this.id = id;
        this.venue = venue;
        this.alarm = alarm;
        roster = venue.files().read(id);
        if (roster.started()) {
            table = Table.resume(venue.offering(), roster, venue.files().journal(id));
        }
        roster.members().forEach(this::await);
    }

    void join(Client client, Optional<String> token) {
        Optional<String> member = token.map(Secrets::member).filter(roster.members()::contains);
        // However many watch, there is always a way back to one's own seat.
        boolean returning = member.filter(known -> !audience.isPresent(known)).isPresent();
        if (!returning && audience.clients().size() >= venue.limits().socketsPerRoom()) {
            client.dismiss(new Refused(Code.ROOM_FULL, "This room is full. Try again later."));
            return;
        }
        audience.put(client, member);
        List<String> welcome = new ArrayList<>(List.of(view().messageFor(member)));
        if (table != null) {
            welcome.addAll(table.introduction());
        }
        client.send(Audience.array(welcome));
        announce(List.of(), other -> other != client, Map.of());
    }

    void leave(Client client) {
        audience.member(client).ifPresent(this::await);
        audience.remove(client);
        announce(List.of());
    }

    private void await(String member) {
        audience.await(member);
        alarm.after(venue.limits().hostGrace(), () -> {
            audience.stopAwaiting(member);
            announce(List.of());
        });
    }

    void handle(Client client, Request request) throws IOException {
        if (!audience.clients().contains(client)) {
            return; // It has been dismissed, and this was already on its way.
        }
        try {
            if (request instanceof Request.Arrangement arrangement) {
                Refused.unless(!roster.started(), Code.WRONG_PHASE, "The game has started.");
                arrange(client, arrangement);
            } else if (request instanceof Request.AtStep answer) {
                answer(client, answer, table());
            } else {
                manage(client, request);
            }
        } catch (IllegalActionException refusal) {
            tell(client, Json.write(Messages.rejected(request.input(), refusal)));
        } catch (Refused refusal) {
            String rejected = Json.write(refusal.message(request.input()));
            if (refusal.code() == Code.STALE_STEP) {
                tell(client, rejected, table().prompt());
            } else {
                tell(client, rejected);
            }
        }
    }

    private void arrange(Client client, Request.Arrangement request) throws IOException {
        Lobby lobby = new Lobby(venue.offering());
        if (request instanceof Request.Sit sit) {
            sit(client, sit, lobby);
        } else if (request instanceof Request.Stand stand) {
            change(lobby.stand(roster, stand.seat(), audience.member(client)));
        } else {
            String host = checkHost(client);
            if (request instanceof Request.SetSeat set) {
                change(lobby.setSeat(roster, set.seat(), set.to(), host));
            } else if (request instanceof Request.RemoveSeat remove) {
                change(lobby.removeSeat(roster, remove.seat()));
            } else if (request instanceof Request.SetOptions set) {
                change(lobby.setOptions(roster, set.options()));
            } else {
                start();
            }
        }
    }

    private void sit(Client client, Request.Sit sit, Lobby lobby) throws IOException {
        Optional<String> known = audience.member(client);
        String token = Secrets.token();
        String member = known.orElse(Secrets.member(token));
        store(lobby.sit(roster, sit.seat(), sit.name(), member));
        audience.put(client, Optional.of(member));
        if (known.isPresent()) {
            announce(List.of());
            return;
        }
        tell(
                client,
                Json.write(ImmutableMap.of("type", "token", "token", token)),
                view().messageFor(Optional.of(member)));
        announce(List.of(), other -> other != client, Map.of());
    }

    private void start() throws IOException {
        Refused.unless(!roster.hasOpenSeat(), Code.SEATS_OPEN, "A seat is still open. Fill it, or remove it.");
        // The journal comes first, so that no roster on the disk ever speaks of a match that is not there.
        Path journal = venue.files().journal(id);
        table = roster.uploaded()
                ? Table.resume(venue.offering(), roster, journal)
                : Table.start(venue.offering(), roster, venue.seeds().getAsLong(), journal);
        store(roster.inPlay());
        announce(table().introduction());
    }

    private void answer(Client client, Request.AtStep request, Table<?, ?> table) throws IOException {
        Session<?, ?> session = table.session();
        int step = session.match().step();
        Refused.unless(request.step() == step, Code.STALE_STEP, "The game has moved on since you chose that.");
        if (request instanceof Request.Odds) {
            tell(client, table.odds());
            return;
        }
        checkTurn(audience.member(client), table);
        if (request instanceof Request.Act act) {
            List<String> news = table.play(act.action());
            announce(news, all -> true, Map.of(client, Json.write(ImmutableMap.of("type", "accepted", "step", step))));
        } else if (request instanceof Request.Auto auto) {
            session.startErrand(auto.errand());
            announce(List.of(table.prompt()));
        } else {
            tell(client, table.hint());
        }
    }

    private void checkTurn(Optional<String> member, Table<?, ?> table) {
        if (table.isOver()) {
            throw new IllegalActionException(Reason.GAME_OVER, "The game is over.");
        }
        Refused.unless(
                roster.seats().stream().anyMatch(seat -> seat.isHeldBy(member)),
                Code.NOT_YOUR_SEAT,
                "You are watching, and have no seat.");
        Seat toAct = roster.seat(table.session().match().seat());
        Refused.unless(toAct.isHeldBy(member), Code.NOT_YOUR_TURN, "It is " + toAct.name() + "'s turn.");
        Refused.unless(!table.session().isAutomatic(), Code.BOT_IS_PLAYING, "A bot is playing for you. Stop it first.");
    }

    private void manage(Client client, Request request) throws IOException {
        Optional<String> member = audience.member(client);
        if (request instanceof Request.StopAuto stop) {
            roster.seatOf(member, stop.seat());
            table().session().stopErrand(stop.seat());
            announce(List.of());
        } else if (request instanceof Request.HandToBot hand) {
            checkMayHandOver(client, roster.seat(hand.seat()));
            standIn(hand.seat(), Optional.of(STAND_IN));
        } else if (request instanceof Request.TakeBack take) {
            roster.seatOf(member, take.seat());
            standIn(take.seat(), Optional.empty());
        } else if (request instanceof Request.SetPace set) {
            checkHost(client);
            change(roster.withPace(set.pace()));
        } else if (request instanceof Request.Rematch) {
            checkHost(client);
            Refused.unless(table().isOver(), Code.WRONG_PHASE, "The game is not over yet.");
            store(roster.forRematch());
            close();
            announce(List.of());
        } else {
            throw new Refused(Code.BAD_REQUEST, "This connection has said hello already.");
        }
    }

    private void checkMayHandOver(Client client, Seat seat) {
        if (!seat.isHeldBy(audience.member(client))) {
            checkHost(client);
            Refused.unless(seat.holder().isPresent(), Code.BOT_IS_PLAYING, "No person has that seat.");
            Refused.unless(
                    !audience.isPresent(seat.holder().orElseThrow()), Code.PLAYER_PRESENT, seat.name() + " is here.");
        }
    }

    private void standIn(int seat, Optional<String> bot) throws IOException {
        Table<?, ?> playing = table();
        store(roster.withSeat(seat, roster.seat(seat).withStandIn(bot)));
        playing.seat(seat, bot);
        announce(List.of());
    }

    private String checkHost(Client client) {
        String host = audience.host(roster);
        Refused.unless(audience.member(client).equals(Optional.of(host)), Code.NOT_HOST, "Only the host can do that.");
        return host;
    }

    private Table<?, ?> table() {
        if (table == null) {
            throw new Refused(Code.WRONG_PHASE, "The game has not started.");
        }
        return table;
    }

    byte[] save(Optional<String> token) throws IOException {
        Table<?, ?> playing = table();
        Refused.unless(
                view().mayDownload(token.map(Secrets::member)),
                Code.DICE_SECRET,
                "The save would give the dice away, so it is offered when the game is over.");
        return playing.save(roster.ownBots());
    }

    private void change(Roster changed) throws IOException {
        store(changed);
        announce(List.of());
    }

    private void store(Roster changed) throws IOException {
        if (!changed.equals(roster)) {
            venue.files().write(id, changed);
            roster = changed;
        }
    }

    private static void tell(Client client, String... messages) {
        client.send(Audience.array(List.of(messages)));
    }

    private void announce(List<String> news) {
        announce(news, all -> true, Map.of());
    }

    /** Ends every change: it sends the room if that has changed, a receipt and the news, and lets a bot take its turn. */
    private void announce(List<String> news, Predicate<Client> listens, Map<Client, String> receipts) {
        RoomView view = view();
        boolean changed = !view.equals(announced);
        announced = view;
        for (Client client : audience.clients()) {
            List<String> frame = new ArrayList<>();
            if (changed) {
                frame.add(view.messageFor(audience.member(client)));
            }
            Optional.ofNullable(receipts.get(client)).ifPresent(frame::add);
            frame.addAll(news);
            if (listens.test(client) && !frame.isEmpty()) {
                client.send(Audience.array(frame));
            }
        }
        wakeBot();
    }

    private RoomView view() {
        return new RoomView(
                id,
                roster,
                table != null && table.isOver(),
                audience.host(roster),
                roster.members().stream().filter(audience::isPresent).toList(),
                IntStream.range(0, roster.seats().size())
                        .filter(seat -> table != null && table.session().isOnErrand(seat))
                        .boxed()
                        .toList(),
                audience.watchers(roster));
    }

    private void wakeBot() {
        if (botIsDue || !isBotsTurn()) {
            return;
        }
        botIsDue = true;
        Session<?, ?> session = table().session();
        alarm.after(roster.pace().pause(session.isOnErrand(session.match().seat())), () -> {
            botIsDue = false;
            if (isBotsTurn()) {
                announce(table().playAutomatically());
            }
        });
    }

    /** Bots do not play to an empty room: whoever comes back finds the game where they left it. */
    private boolean isBotsTurn() {
        return table != null && !audience.clients().isEmpty() && table.session().isAutomatic();
    }

    void dismissAll(Refused why) {
        audience.clients().forEach(client -> client.dismiss(why));
    }

    /** Lets go of the match's file. */
    void close() throws IOException {
        Table<?, ?> open = table;
        table = null;
        if (open != null) {
            open.close();
        }
    }
}
