package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.web.TestServer.ANN;
import static org.questrpg.web.TestServer.refusal;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.content.Catalogs;
import org.questrpg.content.Saves;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestBots;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;

class QuestRoomTest {
    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        server = new TestServer(TestServer.QUEST, TestServer.settings(folder));
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @Test
    void theServerSaysWhatCanBeChosen() {
        JsonObject choices = TestServer.json(server.get("api/game")).getAsJsonObject("choices");

        assertThat(choices.getAsJsonArray("heroes"))
                .hasSameSizeAs(Catalogs.quest().heroes());
        assertThat(choices.toString()).contains("\"maxHeroes\":3", "\"minMapSize\":4,\"maxMapSize\":32");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'heroes':'bram'}                 | options.heroes
            {'heroes':[]}                     | 1 to 3
            {'heroes':['bramm']}              | bram
            {'heroes':['bram'],'mapSize':33}  | mapSize
            {'heroes':['bram'],'goalLevel':1} | goalLevel
            """)
    void impossibleOptionsAreRefused(String options, String reason) {
        assertThat(refusal(server.askForRoom(options, ANN)))
                .startsWith("400 bad-request: ")
                .contains(reason);
    }

    @Test
    void aWatcherSeesAnErrandRunUntilThePlayerStopsIt() {
        Tab ann = server.enter(server.askForRoom("{'heroes':['bram','ilse'],'goalLevel':5}", ANN));
        Tab watcher = server.watch(ann);
        assertThat(ann.value("prompt.errands")).contains("level");

        ann.send("{'type':'auto','step':0,'errand':'level'}");
        watcher.until("prompt.step", 1);
        assertThat(watcher.refusalOf("{'type':'stop-auto','seat':0}")).startsWith("not-your-seat");
        ann.until("room.seats.0.auto", true);
        ann.send("{'type':'stop-auto','seat':0}");
        ann.until("room.seats.0.auto", false);

        ann.act(ann.value("prompt.legal.0"));
        watcher.until("prompt.step", ann.step());
        assertThat(watcher.latest("prompt")).isEqualTo(ann.latest("prompt"));
    }

    @Test
    void aRematchOfAnUploadLeavesOutHeroesThatTheServerLacks() throws IOException {
        QuestGame modded = new QuestGame(Catalogs.questFormat().fromJson("""
                {"extends": "builtin", "heroes": [{"id": "zed", "name": "Zed", "class": "warrior", "mana": 100,
                  "strength": 9000, "dexterity": 500, "agility": 500, "money": 0, "experience": 0}]}"""));
        Match<QuestAction, QuestView> match = modded.start(QuestSetup.of("zed").withGoalLevel(2), Dice.seeded(1));
        while (match.outcome().isEmpty()) {
            match.apply(QuestBots.greedy().choose(match.turn()));
        }
        Tab ann = server.enter(server.post("api/uploads", Saves.quest().toJson(new Session<>(match, Map.of()))));
        ann.send("{'type':'start'}");
        ann.until("room.phase", "over");

        ann.send("{'type':'rematch'}");
        ann.until("room.phase", "lobby");

        assertThat(ann.value("room.options.heroes.0")).isEqualTo("bram");
    }

    @Test
    void aClientThatStopsReadingIsDroppedAndHoldsNobodyUp() {
        Tab ann = server.enter(server.askForRoom("{'heroes':['bram','ilse'],'goalLevel':99,'mapSize':32}", ANN));
        server.watch(ann).stopReading();
        ann.until("room.watchers", 1);

        while (ann.value("room.watchers").equals("1") && ann.step() < 10_000) {
            ann.act(ann.value("prompt.legal.0"));
        }

        assertThat(ann.value("room.watchers")).isEqualTo("0");
    }
}
