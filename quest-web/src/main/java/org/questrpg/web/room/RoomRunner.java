package org.questrpg.web.room;

import com.google.common.util.concurrent.MoreExecutors;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.InvalidDataException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs one room's work in order, off the caller's thread. The room is read from the disk when it is first needed, and
 * again after any failure, so what is in memory is never ahead of what is stored.
 */
final class RoomRunner {
    private static final Logger LOG = LoggerFactory.getLogger(RoomRunner.class);

    private final String id;
    private final RoomServices services;
    private final Executor queue;
    private @Nullable Room room;
    /** Counts the rooms that have been put away, whose alarms must not ring. */
    private int generation;

    private String lastFailure = "";

    RoomRunner(String id, RoomServices services) {
        this.id = id;
        this.services = services;
        this.queue = MoreExecutors.newSequentialExecutor(services.workers());
    }

    void join(Client client, Request.Hello hello) {
        run(() -> open().join(client, hello), client::dismiss);
    }

    void handle(Client client, Request request, Runnable then) {
        ifOpen(open -> open.handle(client, request));
        queue.execute(then);
    }

    void leave(Client client, Runnable then) {
        ifOpen(open -> open.leave(client));
        queue.execute(then);
    }

    CompletableFuture<Rooms.Save> fetch(Download download) {
        CompletableFuture<Rooms.Save> save = new CompletableFuture<>();
        run(() -> save.complete(download.from(open())), save::completeExceptionally);
        return save;
    }

    void unload() {
        queue.execute(this::putAway);
    }

    private Room open() throws IOException {
        if (room == null) {
            int mine = ++generation;
            room = new Room(
                    id,
                    services,
                    (pause, task) -> ring(pause, () -> {
                        if (room != null && generation == mine) {
                            task.run();
                        }
                    }));
        }
        return room;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task deals with its own failure.
    private void ring(Duration pause, Alarm.Task task) {
        services.timer().schedule(() -> run(task, unheard -> {}), pause.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void ifOpen(Work work) {
        run(
                () -> {
                    if (room != null) {
                        work.on(room);
                    }
                },
                unheard -> {});
    }

    private void run(Alarm.Task task, Consumer<Refused> onRefusal) {
        queue.execute(() -> attempt(task, onRefusal));
    }

    private void attempt(Alarm.Task task, Consumer<Refused> onRefusal) {
        try {
            task.run();
        } catch (Refused refusal) {
            onRefusal.accept(refusal);
        } catch (IOException | RuntimeException | VirtualMachineError failure) {
            report(failure);
            Refused broken = new Refused(Code.ROOM_BROKEN, "The server cannot read or write this room just now.");
            if (room != null) {
                room.dismissAll(broken);
            }
            onRefusal.accept(broken);
            putAway();
        }
    }

    private void putAway() {
        Room open = room;
        room = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            report(e);
        }
    }

    /** Pages keep trying to come back, so the same failure is logged only once. */
    private void report(Throwable failure) {
        if (failure.toString().equals(lastFailure)) {
            return;
        }
        lastFailure = failure.toString();
        if (failure instanceof IOException || failure instanceof InvalidDataException) {
            LOG.error("Room {}: {}", id, failure.getMessage());
        } else {
            LOG.error("Room {} failed.", id, failure);
        }
    }

    interface Download {
        Rooms.Save from(Room room) throws IOException;
    }

    private interface Work {
        void on(Room room) throws IOException;
    }
}
