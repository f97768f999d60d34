package org.questrpg.web.room;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.json.Json;
import org.questrpg.content.play.Broadcast.Form;
import org.questrpg.content.play.Broadcast.News;
import org.questrpg.content.store.AtomicFile;
import org.questrpg.core.bot.Session;

/**
 * One room in memory. Each change is written to the disk, and only then is told to anyone. A {@link RoomRunner} confines
 * the room to one thread at a time, and throws it away if anything fails.
 */
final class Room {

    /** However many watch, there is a way back to one's own seat, even past a connection or two that have just died. */
    private static final int CONNECTIONS_ASSURED = 3;

    private final String id;
    private final RoomServices services;
    private final Alarm alarm;
    private final Audience audience = new Audience();
    private final PacedErrands paced = new PacedErrands();
    private final TurnClock clock;
    private Roster roster;
    private @Nullable Table<?, ?> table;
    private @Nullable RoomView announced;
    private boolean botIsDue;
    /** Counts the bots' alarms, of which only the latest may ring. */
    private int botAlarms;

    private boolean hurried;

    /** Opens a room from its files. */
    Room(String id, RoomServices services, Alarm alarm) throws IOException {
        this.id = id;
        this.services = services;
        this.alarm = alarm;
        clock = new TurnClock(alarm, this::runOutOfTime);
        roster = services.files().read(id);
        Mode<?, ?, ?> mode = mode();
        if (roster.started()) {
            table = Table.resume(mode, roster, services.files().journal(id));
        }
        roster.members().forEach(this::await);
    }

    void join(Client client, Request.Hello hello) throws IOException {
        Refused.unless(
                !hello.claim()
                        || hello.token()
                                .filter(Secrets.TOKEN.asMatchPredicate())
                                .isPresent(),
                Code.BAD_REQUEST,
                "token: a claimed token is at least 43 letters, digits, hyphens or underscores, drawn at random.");
        Optional<String> sender = hello.token().map(Secrets::member);
        Optional<String> known = sender.filter(roster.members()::contains);
        boolean returning = known.isPresent() && audience.connections(known.get()) < CONNECTIONS_ASSURED;
        if (!returning && audience.clients().size() >= services.limits().socketsPerRoom()) {
            client.dismiss(new Refused(Code.ROOM_FULL, "This room is full. Try again later."));
            return;
        }
        if (known.isPresent()) {
            // Whoever is back needs nobody to take their seats over.
            store(roster.handedOver(known.get(), known.get()));
        }
        Optional<String> member = hello.claim() ? sender : known;
        audience.add(client, member, hello.scenes() ? Form.SCENES : Form.EVENTS);
        List<String> welcome = new ArrayList<>(List.of(view().messageFor(member)));
        if (table != null) {
            welcome.addAll(table.broadcast().introduction().in(audience.form(client)));
        }
        client.send(welcome);
        announce(News.NONE, other -> other != client, Map.of());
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
        announce(News.NONE);
    }

    private void await(String member) {
        audience.await(member);
        alarm.after(services.limits().hostGrace(), () -> {
            audience.stopAwaiting(member);
            announce(News.NONE);
        });
    }

    void handle(Client client, Request request) throws IOException {
        // A client that has been dismissed may still have had a request on its way.
        if (audience.clients().contains(client)) {
            new Gatekeeper(this, lobby(), client, audience).handle(request);
        }
    }

    /** Makes a client a member, and sends it the token that it can come back with. */
    void enrol(Client client, String token, Roster seated) throws IOException {
        store(seated);
        Optional<String> member = Optional.of(Secrets.member(token));
        audience.put(client, member);
        client.send(List.of(Json.write(ImmutableMap.of("type", "token", "token", token)), view().messageFor(member)));
        announce(News.NONE, other -> other != client, Map.of());
    }

    void start() throws IOException {
        // The journal comes first, so that no roster on the disk ever speaks of a match that is not there.
        Path journal = services.files().journal(id);
        table = roster.uploaded()
                ? Table.resume(mode(), roster, journal)
                : Table.start(mode(), roster, services.seeds().getAsLong(), journal);
        store(roster.inPlay());
        announce(table().broadcast().introduction());
    }

    void play(Client client, Request.Act act) throws IOException {
        News news = table().play(act.action());
        String receipt = Json.write(ImmutableMap.of("type", "accepted", "step", act.step()));
        announce(news, all -> true, Map.of(client, receipt));
    }

    void startErrand(Client client, Request.Auto auto) {
        Session<?, ?> session = table().session();
        table().broadcast().startErrand(auto.errand());
        if (auto.paced().orElse(false)) {
            paced.assign(session.match().seat(), client, auto.step());
        } else {
            paced.release(session.match().seat());
        }
        announce(form -> List.of(table().broadcast().prompt(form)));
    }

    void shown(Client client, int step) {
        paced.shown(client, step);
        wakeBot();
    }

    /** Lets the bots go at the fast pace until a person is to move. */
    void hurry() {
        if (!hurried) {
            hurried = true;
            botIsDue = false;
            wakeBot();
        }
    }

    void stopErrand(int seat) {
        table().session().stopErrand(seat);
        announce(News.NONE);
    }

    void standIn(int seat, Optional<String> bot) throws IOException {
        Table<?, ?> playing = table();
        store(roster.withSeat(seat, roster.seat(seat).withStandIn(bot)));
        playing.seat(seat, bot);
        announce(News.NONE);
    }

    private void runOutOfTime() throws IOException {
        standIn(table().session().match().seat(), table().standIn());
        tell(seatToAct().name() + " is out of time. A bot stands in until they take the seat back.");
    }

    /** Adds a line to everyone's log. */
    void tell(String text) throws IOException {
        Note note = new Note(table().session().match().step(), text);
        store(roster.withNote(note));
        announce(table().broadcast().note(text));
    }

    /** Keeps the result and the save, for whoever was away at the end. */
    void rematch() throws IOException {
        AtomicFile.write(services.files().lastSave(id), table().save(roster.ownBots()));
        store(lobby().rematch(roster, table().result(roster.names())));
        close();
        announce(News.NONE);
    }

    private Mode<?, ?, ?> mode() {
        return services.modes().of(roster);
    }

    private Lobby lobby() {
        return new Lobby(services.modes());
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

    Rooms.Save save(Optional<String> token) throws IOException {
        Table<?, ?> playing = table();
        Refused.unless(
                view().mayDownload(token.map(Secrets::member)),
                Code.DICE_SECRET,
                "The save would give the dice away, so it is offered when the game is over.");
        return new Rooms.Save(mode().module().id() + "-save.json", playing.save(roster.ownBots()));
    }

    Rooms.Save lastSave() throws IOException {
        Refused.unless(roster.lastResult().isPresent(), Code.WRONG_PHASE, "This room has had no rematch.");
        return new Rooms.Save("last-save.json", AtomicFile.read(services.files().lastSave(id)));
    }

    void change(Roster changed) throws IOException {
        store(changed);
        announce(News.NONE);
    }

    private void store(Roster changed) throws IOException {
        if (!changed.equals(roster)) {
            services.files().write(id, changed);
            roster = changed;
        }
    }

    private void announce(News news) {
        announce(news, all -> true, Map.of());
    }

    /** Ends every change: it sends the room if that has changed, a receipt and the news, and lets a bot take its turn. */
    private void announce(News news, Predicate<Client> listens, Map<Client, String> receipts) {
        RoomView view = view();
        boolean changed = !view.equals(announced);
        announced = view;
        IdentityHashMap<String, byte[]> encoded = new IdentityHashMap<>();
        for (Client client : audience.clients()) {
            List<String> frame = new ArrayList<>();
            if (changed) {
                frame.add(view.messageFor(audience.member(client)));
            }
            Optional.ofNullable(receipts.get(client)).ifPresent(frame::add);
            frame.addAll(news.in(audience.form(client)));
            if (listens.test(client) && !frame.isEmpty()) {
                client.sendEncoded(frame.stream()
                        .map(message -> encoded.computeIfAbsent(message, Client::encode))
                        .toList());
            }
        }
        wakeBot();
    }

    private RoomView view() {
        return new RoomView(
                id,
                mode().module().id(),
                roster,
                table != null && table.isOver(),
                audience.host(roster),
                roster.members().stream().filter(audience::isPresent).toList(),
                IntStream.range(0, roster.seats().size())
                        .filter(seat -> table != null && table.session().isOnErrand(seat))
                        .boxed()
                        .toList(),
                audience.watchers(roster),
                clock.time(moveToTime()));
    }

    /** The clock runs only while somebody is kept waiting, or bots would finish a game that everyone had put down. */
    private Optional<TurnClock.Move> moveToTime() {
        boolean runs = roster.clock() > 0
                && table != null
                && !table.isOver()
                && seatToAct().bot().isEmpty()
                && audience.waitsFor(seatToAct(), roster);
        return runs
                ? Optional.of(new TurnClock.Move(table().session().match().step(), Duration.ofSeconds(roster.clock())))
                : Optional.empty();
    }

    private Seat seatToAct() {
        return roster.seat(table().session().match().seat());
    }

    private void wakeBot() {
        hurried &= table != null && table.session().isAutomatic();
        if (botIsDue || !isBotsTurn()) {
            return;
        }
        botIsDue = true;
        int mine = ++botAlarms;
        alarm.after(botPause(), () -> {
            if (mine == botAlarms && isBotsTurn()) {
                playBot();
            } else if (mine == botAlarms) {
                botIsDue = false;
            }
        });
    }

    private Duration botPause() {
        Session<?, ?> session = table().session();
        int seat = session.match().seat();
        boolean onErrand = session.isOnErrand(seat);
        Pace pace = hurried ? Pace.FAST : roster.pace();
        return onErrand && paced.isPaced(seat)
                ? pace.pacedPause()
                : pace.pause(onErrand || session.match().inFight());
    }

    private void playBot() throws IOException {
        if (seatToAct().kind() == Seat.Kind.PERSON && table().broadcast().isVote()) {
            tell("A bot votes in " + seatToAct().name() + "'s place.");
        }
        botIsDue = false;
        announce(table().playAutomatically());
    }

    private boolean isBotsTurn() {
        if (table == null || !audience.letsBotsPlay(roster) || !table.session().isAutomatic()) {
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
