package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.Game;

/** Rooms that release 1.0 stored, copied from under a running server. Never write them again: they must always open. */
class StoredRoomsTest {
    private static final Path FORMAT_1 = Path.of("src/test/resources/rooms/format-1");

    @TempDir
    Path folder;

    private TestServer serve(Game<?, ?, ?> game) throws IOException {
        copyRooms(game);
        return new TestServer(game, TestServer.settings(folder));
    }

    private void copyRooms(Game<?, ?, ?> game) throws IOException {
        try (Stream<Path> files = Files.list(FORMAT_1.resolve(game.id()))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
    }

    @Test
    void aRoomIsOfItsCommandsFirstGameWhateverTheDefaultIsNow() throws IOException {
        copyRooms(TestServer.BOARD);
        try (TestServer server = new TestServer(
                List.of(BoardModule.INSTANCE, QuestModule.INSTANCE), TestServer.QUEST, TestServer.settings(folder))) {
            Tab watcher = server.join("2ywt6tabyzi7lhk7", "");

            assertThat(watcher.value("room.mode")).isEqualTo("board");
            assertThat(watcher.step()).isEqualTo(28);
        }
    }

    @Test
    void aBoardGameGoesOnWithItsPlayersBotAndStandIn() throws IOException {
        try (TestServer server = serve(TestServer.BOARD)) {
            Tab ann = server.join("2ywt6tabyzi7lhk7", "1oG1cEzGzvS2KcqYEIYOIinAdhvt4NjQ2uMC0n7Gdwc");
            Tab bo = server.join(ann.roomId(), "rOXBTNXRHq842RgBPp6ll_vU1XsvT7IvEOxrPOf0EI8");

            assertThat(ann.step()).isEqualTo(28);
            assertThat(ann.value("prompt.view.players.0")).contains("\"position\":16", "\"hp\":25", "\"gold\":260");
            assertThat(ann.value("room.pace")).isEqualTo("fast");
            assertThat(ann.value("room.you.host")).isEqualTo("true");
            assertThat(bo.value("room.seats.1")).contains("\"Bo\"", "\"yours\":true", "\"bot\":\"greedy\"");
            assertThat(bo.value("room.seats.2")).contains("\"kind\":\"bot\"", "\"bot\":\"random\"");
            ann.act("roll");
        }
    }

    @Test
    void aLobbyIsFilledAndStarted() throws IOException {
        try (TestServer server = serve(TestServer.BOARD)) {
            Tab cy = server.join("mk4vjo7kje5bmmje", "vRSXiR9UGRf6J1kqob5X6StA9Ke25b7CGJEbI-_vSxA");
            server.seat(cy, 1, "Di");
            cy.send("{'type':'start'}");
            cy.await("prompt");

            assertThat(cy.value("prompt.view.players.0.who.name")).isEqualTo("Cy");
        }
    }

    @Test
    void aQuestGoesOnInMidFight() throws IOException {
        try (TestServer server = serve(TestServer.QUEST)) {
            Tab player = server.join("4efgflgcl3dybf4k", "4sPeFECfkKtsoDYo76dLjcxVlHL68MQAWxcrdnvGskw");

            assertThat(player.step()).isEqualTo(9);
            assertThat(player.value("prompt.view.goalLevel")).isEqualTo("3");
            assertThat(player.value("prompt.view.heroes.1.money")).isEqualTo("50");
            player.act("attack 2");
        }
    }
}
