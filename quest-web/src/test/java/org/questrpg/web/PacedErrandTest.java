package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.web.TestServer.ANN;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PacedErrandTest {
    private TestServer server;
    private Tab ann;

    @BeforeEach
    void startAnErrand(@TempDir Path folder) throws IOException {
        server = new TestServer(TestServer.QUEST, TestServer.settings(folder));
        ann = startErrand(true);
        ann.until("prompt.step", 1);
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    @Test
    void itMovesOnceForEachStepThatItsOwnConnectionHasShown() {
        ann.send("{'type':'shown','step':1}");
        ann.until("prompt.step", 2);

        ann.send("{'type':'shown','step':1}");
        server.reopen(ann).send("{'type':'shown','step':2}");
        // An errand that is not paced needs no word from its client, and is this test's clock.
        startErrand(false).until("prompt.step", 4);

        Tab watcher = server.watch(ann);
        assertThat(watcher.step()).isEqualTo(2);
        assertThat(watcher.value("room.seats.0.auto")).isEqualTo("true");
    }

    @Test
    void itEndsWithItsConnection() {
        Tab second = server.reopen(ann);
        ann.drop();
        second.until("room.seats.0.auto", false);
        assertThat(second.step()).isOne();

        second.send("{'type':'auto','step':1,'errand':'level'}");
        second.until("prompt.step", 3);
    }

    private Tab startErrand(boolean paced) {
        Tab tab = server.enter(server.askForRoom("{'heroes':['bram','ilse'],'goalLevel':5}", ANN));
        tab.send("{'type':'auto','step':0,'errand':'level','paced':" + paced + "}");
        return tab;
    }
}
