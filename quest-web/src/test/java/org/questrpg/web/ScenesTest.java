package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.web.TestServer.ANN;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.JsonTree;
import org.questrpg.content.quest.QuestModule;

/** What a client gets that says hello with {@code scenes}. */
class ScenesTest {
    private static final String BO = "{'kind':'local','name':'Bo'}";

    @TempDir
    Path folder;

    @Test
    void eachClientOfARoomIsToldInItsOwnForm() throws IOException {
        try (TestServer server = TestServer.board(folder)) {
            Tab old = server.host(ANN, BO);
            Tab page = server.forScenes(old);
            assertThat(page.frameTypes()).containsExactly("room", "start", "log", "prompt");
            assertThat(page.value("log.lines.0.text.0")).isEqualTo("Turn order: ");
            assertThat(page.value("start.guide.rules.0")).startsWith("Be the last player standing.");

            page.act("roll");
            old.until("prompt.step", 1);

            assertThat(page.frameTypes()).containsExactly("accepted", "lines", "prompt");
            assertThat(page.latest("prompt").keySet())
                    .containsExactly("type", "step", "seat", "scene", "summary", "errands");
            assertThat(page.value("lines")).contains("{\"type\":\"roll\",\"faces\":[");
            assertThat(page.value("prompt.summary")).contains("Ann", "1 action");
            assertThat(old.frameTypes()).contains("event").doesNotContain("lines");
            assertThat(old.latest("prompt").keySet())
                    .containsExactly("type", "step", "seat", "legal", "view", "errands");
        }
    }

    @Test
    void theLogHasTheSameLinesAndNotesAfterARestartAndNoCues() throws IOException {
        Tab ann;
        String log;
        try (TestServer server = TestServer.board(folder)) {
            ann = server.forScenes(server.host(ANN, BO));
            for (int step = 0;
                    step < 10 || !ann.value("prompt.scene.heading.kind").equals("roll");
                    step++) {
                ann.act(ann.value("prompt.scene.choices.0.action"));
            }
            ann.act("propose-end");
            ann.send("{'type':'hand-to-bot','seat':" + ann.value("prompt.seat") + "}");
            ann.await("lines");
            assertThat(ann.value("lines.lines.0.text.0")).startsWith("A bot votes in ");
            ann.await("lines");
            log = server.forScenes(ann).value("log");
        }
        try (TestServer server = TestServer.board(folder)) {
            assertThat(server.forScenes(ann).value("log"))
                    .isEqualTo(log)
                    .contains("A bot votes in ")
                    .doesNotContain("cues");
        }
    }

    @Test
    void theLastLineOfAnErrandSaysWhyItStopped() throws IOException {
        try (TestServer server = new TestServer(TestServer.QUEST, TestServer.settings(folder))) {
            Tab ann = server.forScenes(server.enter(server.askForRoom("{'heroes':['ilse']}", ANN)));
            ann.send("{'type':'set-pace','pace':'fast'}");

            ann.send("{'type':'auto','step':0,'errand':'level'}");
            ann.until("room.seats.0.auto", true);
            ann.until("room.seats.0.auto", false);

            assertThat(ann.value("lines")).contains("Auto level stops");
        }
    }

    @Test
    void aMarketOfAThousandWaresAShelfIsNoLargerThanOneOfAHundred() throws IOException {
        int small;
        try (TestServer server = market(100)) {
            small = server.forScenes(server.host(ANN)).heard().length();
        }
        try (TestServer server = market(1000)) {
            Tab ann = server.forScenes(server.host(ANN));

            assertThat(ann.value("prompt.scene.shop.counters.0.shelves.0.more.total"))
                    .isEqualTo("1000");
            assertThat(ann.heard().length()).isLessThan(small + small / 50);
        }
    }

    @Test
    void everyWareComesOnceAndTheSuggestedOneAtOnce() throws IOException {
        try (TestServer server = market(100)) {
            Tab ann = server.forScenes(server.host(ANN));
            String shelf = "prompt.scene.shop.counters.0.shelves.0";
            JsonArray rows = JsonParser.parseString(ann.value(shelf + ".wares")).getAsJsonArray();
            assertThat(rows).hasSize(41).last().asString().contains("weapons-100", "\"suggested\":true");

            for (int page = 0; page < 3; page++) {
                ann.send("{'type':'more','step':0,'list':" + ann.value(shelf + ".more.list") + ",'from':" + rows.size()
                        + "}");
                rows.addAll(ann.await("more").getAsJsonArray("rows"));
            }

            assertThat(rows).hasSize(100).doesNotHaveDuplicates();
            ann.send("{'type':'more','step':0,'list':99,'from':0}");
            assertThat(ann.await("more").getAsJsonArray("rows")).isEmpty();
            assertThat(ann.refusalOf("{'type':'more','step':0,'list':0,'from':-1}"))
                    .startsWith("bad-request: from");
            assertThat(ann.refusalOf("{'type':'more','step':1,'list':0,'from':0}"))
                    .startsWith("stale-step");
        }
    }

    @Test
    void aHintBringsItsWare() throws IOException {
        try (TestServer server = market(100)) {
            Tab ann = server.forScenes(server.host(ANN));

            ann.send("{'type':'hint','step':0}");
            ann.await("reply");

            assertThat(ann.value("reply.choice.action")).startsWith("buy").isEqualTo(ann.value("reply.action"));
        }
    }

    /** The Quest, which starts at a market, with so many wares on each shelf. The last weapon is the best. */
    private TestServer market(int wares) throws IOException {
        JsonObject catalog = JsonParser.parseString(Json.write(QuestModule.INSTANCE.catalogJson(TestServer.QUEST)))
                .getAsJsonObject();
        for (String list : List.of("weapons", "armors", "potions", "spells")) {
            JsonArray entries = catalog.getAsJsonArray(list);
            while (entries.size() < wares) {
                JsonObject copy = entries.get(0).getAsJsonObject().deepCopy();
                copy.addProperty("id", list + "-" + (entries.size() + 1));
                copy.addProperty("name", list + " " + (entries.size() + 1));
                entries.add(copy);
            }
        }
        catalog.getAsJsonArray("weapons").get(wares - 1).getAsJsonObject().addProperty("damage", 5000);
        return new TestServer(
                QuestModule.INSTANCE.readGame(JsonTree.parse(catalog.toString()), ""), TestServer.settings(folder));
    }
}
