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
import org.questrpg.content.json.Json;
import org.questrpg.core.bot.Session;

/**
 * One room in memory. Each change is written to the disk, and only then is told to anyone. A {@link RoomRunner} confines
 * the room to one thread at a time, and throws it away if anything fails.
 */
final class Room {
    private final String id;
    private final Venue venue;
    private final Alarm alarm;
    private final Audience audience = new Audience();
    private final PacedErrands paced = new PacedErrands();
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
        client.send(welcome);
        announce(List.of(), other -> other != client, Map.of());
    }

    void leave(Client client) {
        audience.member(client).ifPresent(this::await);
        audience.remove(client);
        for (int seat : paced.seatsOf(client)) {
            paced.release(seat);
            if (table != null) {
                table.session().stopErrand(seat);
            }
        }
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
        // A client that has been dismissed may still have had a request on its way.
        if (audience.clients().contains(client)) {
            new Gatekeeper(this, new Lobby(venue.offering()), client, audience).handle(request);
        }
    }

    /** Makes a client a member, and sends it the token that it can come back with. */
    void enrol(Client client, String token, Roster seated) throws IOException {
        store(seated);
        Optional<String> member = Optional.of(Secrets.member(token));
        audience.put(client, member);
        client.send(List.of(Json.write(ImmutableMap.of("type", "token", "token", token)), view().messageFor(member)));
        announce(List.of(), other -> other != client, Map.of());
    }

    void start() throws IOException {
        // The journal comes first, so that no roster on the disk ever speaks of a match that is not there.
        Path journal = venue.files().journal(id);
        table = roster.uploaded()
                ? Table.resume(venue.offering(), roster, journal)
                : Table.start(venue.offering(), roster, venue.seeds().getAsLong(), journal);
        store(roster.inPlay());
        announce(table().introduction());
    }

    void play(Client client, Request.Act act) throws IOException {
        List<String> news = table().play(act.action());
        String receipt = Json.write(ImmutableMap.of("type", "accepted", "step", act.step()));
        announce(news, all -> true, Map.of(client, receipt));
    }

    void startErrand(Client client, Request.Auto auto) {
        Session<?, ?> session = table().session();
        session.startErrand(auto.errand());
        if (auto.paced().orElse(false)) {
            paced.assign(session.match().seat(), client, auto.step());
        } else {
            paced.release(session.match().seat());
        }
        announce(List.of(table().prompt()));
    }

    void shown(Client client, int step) {
        paced.shown(client, step);
        wakeBot();
    }

    void stopErrand(int seat) {
        table().session().stopErrand(seat);
        announce(List.of());
    }

    void standIn(int seat, Optional<String> bot) throws IOException {
        Table<?, ?> playing = table();
        store(roster.withSeat(seat, roster.seat(seat).withStandIn(bot)));
        playing.seat(seat, bot);
        announce(List.of());
    }

    void rematch() throws IOException {
        store(venue.offering().onOwnCatalog(roster.forRematch()));
        close();
        announce(List.of());
    }

    Roster roster() {
        return roster;
    }

    Table<?, ?> table() {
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

    void change(Roster changed) throws IOException {
        store(changed);
        announce(List.of());
    }

    private void store(Roster changed) throws IOException {
        if (!changed.equals(roster)) {
            venue.files().write(id, changed);
            roster = changed;
        }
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
                client.send(frame);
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
        int seat = session.match().seat();
        boolean onErrand = session.isOnErrand(seat);
        Pace pace = roster.pace();
        alarm.after(onErrand && paced.isPaced(seat) ? pace.pacedPause() : pace.pause(onErrand), () -> {
            botIsDue = false;
            if (isBotsTurn()) {
                announce(table().playAutomatically());
            }
        });
    }

    /** Bots do not play to an empty room: whoever comes back finds the game where they left it. */
    private boolean isBotsTurn() {
        if (table == null || audience.clients().isEmpty() || !table.session().isAutomatic()) {
            return false;
        }
        Session<?, ?> session = table.session();
        int seat = session.match().seat();
        return !(session.isOnErrand(seat)
                && paced.isBehind(seat, session.match().step()));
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
