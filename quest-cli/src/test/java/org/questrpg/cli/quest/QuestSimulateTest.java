package org.questrpg.cli.quest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.questrpg.content.GameModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.terminal.testing.SimulateContract;

class QuestSimulateTest extends SimulateContract {
    @Override
    protected GameModule<?, ?, ?, ?> module() {
        return QuestModule.INSTANCE;
    }

    @Override
    protected String cast() {
        return "--heroes bram,ilse --goal-level 3";
    }

    @Override
    protected String weapon() {
        return "short-sword";
    }

    @Override
    protected String harderCatalog() {
        return """
                {"extends": "builtin", "monsters": [
                  {"id": "crab", "name": "<b>Crab</b>", "kind": "dragon", "level": 1, "damage": 90, "defense": 500, "dodge": 0}
                ]}
                """;
    }

    @Test
    void theLabSaysWhyAMonsterCannotBeBeaten() throws IOException {
        Path harder = Files.writeString(folder.resolve("harder.json"), harderCatalog());

        assertThat(simulate().run("--games", 5, "--catalog", harder).out())
                .contains("level 1: no weapon can hurt <b>Crab</b>");
    }
}
