package org.questrpg.web.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.mockito.Mockito.mock;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.Catalogs;
import org.questrpg.content.board.BoardModule;
import org.questrpg.core.board.BoardGame;

/** What is in memory cannot be seen through a socket, so these tests stand where the sockets would. */
class RoomsTest {
    private static final byte[] HOT_SEAT = """
            {"options":{},"seats":[{"kind":"local"},{"kind":"local"}]}""".getBytes(StandardCharsets.UTF_8);

    @TempDir
    Path folder;

    private final Client client = mock(Client.class);

    private Rooms rooms(int openRooms, Duration idleTime) throws IOException {
        ServerLimits limits =
                new ServerLimits(openRooms, 9, 9, 9, 9, 9, 9, Duration.ZERO, idleTime, Duration.ofHours(1));
        return new Rooms(
                new Modes(List.of(BoardModule.INSTANCE), new BoardGame(Catalogs.board()), false),
                folder,
                limits,
                () -> 1);
    }

    @Test
    void aRoomThatNobodyIsInMakesWayAndComesBackFromTheDisk() throws IOException {
        try (Rooms rooms = rooms(1, Duration.ofHours(1))) {
            Rooms.Admission first = rooms.create(HOT_SEAT);
            Rooms.Admission second = rooms.create(HOT_SEAT);
            Rooms.Visit visit =
                    rooms.join(first.room(), client, new Request.Hello(Optional.of(first.token()), false, false));
            visit.send(new Request.Act(0, "roll"), () -> {});
            assertThatThrownBy(() -> save(rooms, second)).hasMessage("This server is full. Try again later.");

            visit.end();
            String before = save(rooms, first);

            assertThat(before).contains("\"roll\"");
            assertThat(save(rooms, second)).isNotEqualTo(before);
            assertThat(save(rooms, first)).isEqualTo(before);
        }
    }

    @Test
    @Timeout(60)
    void anIdleRoomLeavesMemoryByItself() throws IOException, InterruptedException {
        try (Rooms rooms = rooms(9, Duration.ofMillis(1))) {
            Rooms.Admission room = rooms.create(HOT_SEAT);
            save(rooms, room);

            // Only a room that has to be read again can miss its file.
            Files.delete(folder.resolve(room.room() + ".json"));
            Throwable refusal = null;
            while (refusal == null) {
                Thread.sleep(20);
                refusal = catchThrowable(() -> save(rooms, room));
            }

            assertThat(refusal).hasMessageStartingWith("There is no such room.");
        }
    }

    private static String save(Rooms rooms, Rooms.Admission room) {
        return new String(rooms.save(room.room(), Optional.of(room.token())).bytes(), StandardCharsets.UTF_8);
    }
}
