package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.web.TestServer.ANN;
import static org.questrpg.web.TestServer.BOT;
import static org.questrpg.web.TestServer.REMOTE;
import static org.questrpg.web.TestServer.refusal;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.Catalogs;
import org.questrpg.content.Saves;
import org.questrpg.content.json.Json;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardBots;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestSetup;

class SaveTransferTest {
    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        server = TestServer.board(folder);
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    private static Session<BoardAction, BoardView> gameUnderWay(BoardGame game) {
        Match<BoardAction, BoardView> match = game.start(BoardSetup.of("Ann", "Bo", "Cy"), Dice.seeded(3));
        while (match.step() < 20 || match.seat() != 0) {
            match.apply(BoardBots.greedy().choose(match.turn()));
        }
        return new Session<>(match, Map.of(2, "random"));
    }

    @Test
    void aGameAtOneScreenDownloadsAtAnyTimeButOnlyToThatScreen() throws IOException {
        Tab ann = server.host(ANN, "{'kind':'local'}");
        ann.act("roll");

        HttpResponse<String> save = server.download(ann);

        assertThat(save.headers().firstValue("Content-Disposition"))
                .hasValue("attachment; filename=\"board-save.json\"");
        assertThat(Json.write(Saves.board().fromJson(save.body()).match().view()))
                .isEqualTo(ann.value("prompt.view"));
        assertThat(refusal(server.download(server.watch(ann)))).startsWith("403 dice-secret");
    }

    @Test
    void aGameWithARemotePlayerDownloadsOnlyAtTheEnd() throws IOException {
        Party party = server.party();
        Tab watcher = server.watch(party.ann());
        for (Tab tab : List.of(party.ann(), party.bo(), watcher)) {
            assertThat(tab.value("room.you.mayDownload")).isEqualTo("false");
            assertThat(refusal(server.download(tab))).startsWith("403 dice-secret");
        }

        party.agreeToEnd();

        assertThat(party.bo().value("room.you.mayDownload")).isEqualTo("true");
        assertThat(Saves.board()
                        .fromJson(server.download(watcher).body())
                        .match()
                        .hash())
                .isEqualTo(party.bo().value("end.hash"));
    }

    @Test
    void aStandInDoesNotMakeTheDiceTheHosts() {
        Party party = server.party();
        party.bo().send("{'type':'hand-to-bot','seat':1}");
        party.ann().until("room.seats.1.bot", "greedy");

        assertThat(refusal(server.download(party.ann()))).startsWith("403 dice-secret");
    }

    @Test
    void aDownloadGivesAStandInsSeatBackToItsPlayer() throws IOException {
        Tab ann = server.host(ANN, BOT);
        ann.send("{'type':'hand-to-bot','seat':0}");
        ann.until("room.seats.0.bot", "greedy");

        assertThat(Saves.board().fromJson(server.download(ann).body()).bots()).isEqualTo(Map.of(1, "greedy"));
    }

    @Test
    void anUploadGoesOnWithItsOwnCatalogAndDiceAndAFriendInOneOfItsSeats() throws IOException {
        BoardCatalog renamed = Catalogs.boardFormat()
                .fromJson("{\"game\":\"board\",\"format\":1,\"extends\":\"builtin\",\"name\":\"House rules\"}");
        Session<BoardAction, BoardView> saved = gameUnderWay(new BoardGame(renamed));
        Tab ann = server.enter(server.post("api/uploads", Saves.board().toJson(saved)));
        assertThat(ann.value("room.seats.2.bot")).isEqualTo("random");
        assertThat(refusal(server.download(ann))).startsWith("409 wrong-phase");
        assertThat(ann.refusalOf("{'type':'remove-seat','seat':2}")).startsWith("wrong-phase");
        assertThat(ann.refusalOf("{'type':'set-options','options':{}}")).startsWith("wrong-phase");

        ann.send("{'type':'set-seat','seat':1,'to':" + REMOTE + "}");
        ann.until("room.seats.1.kind", "open");
        Tab friend = server.seat(ann, 1, "Somebody else");
        ann.send("{'type':'start'}");
        ann.await("prompt");
        String action = ann.value("prompt.legal.0");
        ann.act(action);

        saved.match().apply(action);
        friend.until("prompt.step", saved.match().step());
        assertThat(friend.value("prompt.view"))
                .isEqualTo(Json.write(saved.match().view()));
        assertThat(friend.value("catalog.catalog.name")).isEqualTo("House rules");
        assertThat(friend.value("room.seats.1.name")).isEqualTo("Bo");
        assertThat(friend.value("room.uploaded")).isEqualTo("true");
    }

    @Test
    void whatIsNotASaveOfThisGameIsRefusedWithTheCause() throws IOException {
        String good = Saves.board().toJson(gameUnderWay(TestServer.BOARD));
        String quest = Saves.quest()
                .toJson(new Session<>(TestServer.QUEST.start(QuestSetup.of("bram"), Dice.seeded(1)), Map.of()));

        Map.of(
                        "",
                        "empty",
                        good.substring(0, good.length() / 2),
                        "cut short",
                        quest,
                        "the game \"quest\", not of Monopoly RPG",
                        "age-encryption.org/v1\n",
                        "encrypted")
                .forEach((body, cause) -> assertThat(refusal(server.post("api/uploads", body)))
                        .startsWith("400 bad-save: ")
                        .contains(cause));
    }
}
