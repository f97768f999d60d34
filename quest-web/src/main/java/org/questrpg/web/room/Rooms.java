package org.questrpg.web.room;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import org.questrpg.content.SaveException;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.JsonTree;
import org.questrpg.content.store.Journal;
import org.questrpg.content.store.SaveFormat;
import org.questrpg.core.Action;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Omittable;
import org.questrpg.core.bot.Session;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A server's rooms: it makes them, lets clients in, and deletes them when they expire. Any thread may call it. */
public final class Rooms implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Rooms.class);
    private static final int SAVE_SECONDS = 20;

    private final RoomServices services;
    private final Lobby lobby;
    private final AtomicInteger stored = new AtomicInteger();
    private final OpenRooms open;
    private final Object uploading = new Object();

    /** Opens a folder of rooms, and deletes those that have expired. */
    @SuppressWarnings("FutureReturnValueIgnored") // The chores run until the timer stops, and log their own failures.
    public Rooms(Modes modes, Path folder, ServerLimits limits, LongSupplier seeds) throws IOException {
        RoomFiles files = new RoomFiles(folder);
        stored.set(files.ids().size());
        // Once the server is stopping, whatever a room still sets an alarm for is dropped.
        ScheduledExecutorService timer =
                new ScheduledThreadPoolExecutor(1, threads("room-timer"), new ThreadPoolExecutor.DiscardPolicy());
        services =
                new RoomServices(modes, files, limits, seeds, Executors.newCachedThreadPool(threads("room-%d")), timer);
        lobby = new Lobby(modes);
        open = new OpenRooms(services);
        expire();
        long idle = limits.idleTime().toMillis();
        timer.scheduleWithFixedDelay(
                () -> open.unloadIdle(limits.idleTime()), idle, idle / 4 + 1, TimeUnit.MILLISECONDS);
        timer.scheduleWithFixedDelay(() -> services.workers().execute(this::expire), 1, 1, TimeUnit.HOURS);
    }

    private static ThreadFactory threads(String name) {
        return new ThreadFactoryBuilder().setNameFormat(name).setDaemon(true).build();
    }

    /** Makes a room from the JSON of a request for one. */
    public Admission create(byte[] body) throws IOException {
        NewRoom wanted;
        try {
            wanted = Json.read(body, NewRoom.class);
        } catch (InvalidDataException e) {
            throw Refused.malformed(e);
        }
        Admission admission = admit();
        Roster roster = lobby.open(
                Secrets.member(admission.token()),
                services.modes().named(wanted.mode()),
                wanted.options(),
                wanted.seats());
        Refused.unless(
                !wanted.daily() || !roster.hasOpenSeat(),
                Code.BAD_REQUEST,
                "daily: it starts at once, so no seat can be open.");
        if (!roster.hasOpenSeat()) {
            Path journal = services.files().journal(admission.room());
            Mode<?, ?, ?> mode = services.modes().of(roster);
            Table<?, ?> table = wanted.daily()
                    ? Table.startDaily(mode, roster, journal)
                    : Table.start(mode, roster, services.seeds().getAsLong(), journal);
            table.close();
            roster = roster.inPlay();
        }
        return store(admission, roster);
    }

    /** Makes a room that continues a save. */
    public Admission upload(byte[] save) throws IOException {
        // A save takes many times its size while it is read, so they are read in turn.
        synchronized (uploading) {
            return upload(save, services.modes().named(Optional.empty()));
        }
    }

    private <A extends Action, V> Admission upload(byte[] save, Mode<?, A, V> mode) throws IOException {
        SaveFormat<A, V> format = new SaveFormat<>(mode.module());
        Session<A, V> session;
        try {
            session = format.decode(save, "");
        } catch (SaveException e) {
            if (e.game().filter(services.modes()::offers).isPresent()) {
                return upload(save, services.modes().named(e.game()));
            }
            throw new Refused(Code.BAD_SAVE, Refused.sentence(e.getMessage()));
        }
        Admission admission = admit();
        Journal.create(services.files().journal(admission.room()), format, session)
                .close();
        return store(admission, lobby.openUpload(Secrets.member(admission.token()), mode, session));
    }

    private Admission admit() {
        Refused.unless(
                stored.get() < services.limits().storedRooms(),
                Code.SERVER_FULL,
                "This server has no space for more rooms.");
        return new Admission(Secrets.roomId(), Secrets.token());
    }

    private Admission store(Admission admission, Roster roster) throws IOException {
        services.files().write(admission.room(), roster);
        stored.incrementAndGet();
        return admission;
    }

    /** Brings a client into a room, which stays in memory until the visit ends. */
    public Visit join(String id, Client client, Request.Hello hello) {
        RoomRunner room = open.acquire(id);
        room.join(client, hello);
        return new Visit() {
            @Override
            public void send(Request request, Runnable whenHandled) {
                room.handle(client, request, whenHandled);
            }

            @Override
            public void end() {
                room.leave(client, () -> open.release(id));
            }
        };
    }

    /** Waits for a room's save. */
    public Save save(String id, Optional<String> token) {
        return fetch(id, room -> room.save(token));
    }

    /** Waits for the save of the game before a room's latest rematch. */
    public Save lastSave(String id) {
        return fetch(id, Room::lastSave);
    }

    private Save fetch(String id, RoomRunner.Download download) {
        RoomRunner room = open.acquire(id);
        try {
            return room.fetch(download)
                    .orTimeout(SAVE_SECONDS, TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof Refused refusal ? refusal : e;
        } finally {
            open.release(id);
        }
    }

    private void expire() {
        Instant oldest = Instant.now().minus(ServerLimits.RETENTION);
        try {
            for (String id : services.files().ids()) {
                if (open.deleteIfUnusedSince(id, oldest)) {
                    stored.decrementAndGet();
                }
            }
        } catch (IOException e) {
            LOG.error("Old rooms could not be deleted: {}", e.toString());
        }
    }

    /** Lets the rooms finish what they have been sent, and frees the folder. End every visit first. */
    @Override
    public void close() throws IOException {
        services.timer().shutdownNow();
        Uninterruptibles.awaitTerminationUninterruptibly(services.timer());
        open.unloadAll();
        services.workers().shutdown();
        Uninterruptibles.awaitTerminationUninterruptibly(services.workers());
        services.files().close();
    }

    /**
     * A new room, for its maker's eyes only.
     *
     * @param room the room's id
     * @param token the maker's token
     */
    public record Admission(String room, String token) {}

    /** A file to download. */
    @SuppressWarnings("ArrayRecordComponent") // It is only handed on.
    public record Save(String name, byte[] bytes) {}

    /** One client's stay in a room. Its methods return at once. */
    public interface Visit {
        /** Queues a request. The room answers through the {@link Client}. */
        void send(Request request, Runnable whenHandled);

        /** Leaves. Call it once. */
        void end();
    }

    record NewRoom(
            Optional<String> mode,
            JsonTree options,
            List<SeatChoice> seats,
            @Omittable boolean daily) {}
}
