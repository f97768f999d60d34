package org.questrpg.web.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.board.BoardModule;
import org.questrpg.core.Match;

/** A room of Ann and two bots, whose alarms ring when the test says so. */
class BotPaceTest {
    private final Client ann = mock(Client.class);
    private final Deque<Pending> alarms = new ArrayDeque<>();
    private RoomFiles files;
    private Room room;

    private record Pending(Duration pause, Alarm.Task task) {}

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        Modes modes = new Modes(List.of(BoardModule.INSTANCE), BoardModule.INSTANCE.load(List.of()), false);
        Rooms.Admission made;
        try (Rooms rooms = new Rooms(modes, folder, ServerLimits.STANDARD, () -> 1)) {
            made = rooms.create("""
                    {"options":{},"seats":[{"kind":"local"},{"kind":"bot","bot":"greedy"},{"kind":"bot","bot":"greedy"}]}""".getBytes(StandardCharsets.UTF_8));
        }
        files = new RoomFiles(folder);
        RoomServices services = new RoomServices(
                modes,
                files,
                ServerLimits.STANDARD,
                () -> 1,
                mock(ExecutorService.class),
                mock(ScheduledExecutorService.class));
        room = new Room(made.room(), services, (pause, task) -> alarms.add(new Pending(pause, task)));
        alarms.clear(); // The host's grace.
        room.join(ann, new Request.Hello(Optional.of(made.token()), false, true));
    }

    @AfterEach
    void close() throws IOException {
        room.close();
        files.close();
    }

    private Match<?, ?> match() {
        return room.table().session().match();
    }

    private void playAnnsTurn() throws IOException {
        while (alarms.isEmpty()) {
            room.handle(
                    ann,
                    new Request.Act(
                            match().step(), match().legalActions().get(0).text()));
        }
    }

    @Test
    void aBotPausesAQuarterAsLongInAFight() throws IOException {
        Set<String> pauses = new HashSet<>();
        while (match().step() < 40) {
            playAnnsTurn();
            Pending next = alarms.remove();
            pauses.add(next.pause().toMillis() + (match().inFight() ? " in a fight" : ""));
            next.task().run();
        }

        assertThat(pauses).containsExactlyInAnyOrder("600", "150 in a fight");
    }

    @Test
    void hurryReplacesThePendingPauseAndLastsUntilAPersonIsToMove() throws IOException {
        playAnnsTurn();
        int step = match().step();

        room.handle(ann, new Request.Hurry());
        room.handle(ann, new Request.Hurry());

        assertThat(alarms).hasSize(2);
        alarms.remove().task().run();
        assertThat(match().step()).isEqualTo(step);
        while (!alarms.isEmpty()) {
            assertThat(alarms.element().pause()).isLessThanOrEqualTo(Duration.ofMillis(40));
            alarms.remove().task().run();
        }
        assertThat(match().seat()).isZero();
        room.handle(ann, new Request.Hurry());
        playAnnsTurn();
        assertThat(alarms.element().pause()).isEqualTo(Duration.ofMillis(600));
    }

    @Test
    void aWatcherCannotHurry() throws IOException {
        Client watcher = mock(Client.class);
        room.join(watcher, new Request.Hello(Optional.empty(), false, true));

        room.handle(watcher, new Request.Hurry());

        verify(watcher).send(argThat(frame -> frame.get(0).contains("not-your-seat")));
    }
}
