package org.questrpg.cli.board;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.questrpg.content.GameModule;
import org.questrpg.content.board.BoardModule;
import org.questrpg.terminal.testing.SimulateContract;

class BoardSimulateTest extends SimulateContract {
    @Override
    protected GameModule<?, ?, ?, ?> module() {
        return BoardModule.INSTANCE;
    }

    @Override
    protected String cast() {
        return "--players bot:greedy,Bo,bot:random";
    }

    @Override
    protected String weapon() {
        return "spear";
    }

    @Override
    protected String harderCatalog() {
        return """
                {"extends": "builtin", "monsters": [
                  {"id": "crab", "name": "<b>Crab</b>", "hp": 900, "strength": 900, "defense": 100, "agility": 900}
                ]}
                """;
    }

    @Test
    void winsAreCountedBySeatInSetupOrder() {
        List<JsonElement> wins =
                summary("--games", 200).getAsJsonArray("winsBySeat").asList();

        assertThat(wins.stream().mapToInt(JsonElement::getAsInt).sum()).isEqualTo(200);
        assertThat(wins.get(2).getAsInt()).as("the random bot").isLessThan(10);
    }
}
