package org.questrpg.cli.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.questrpg.content.GameModule;
import org.questrpg.content.board.BoardModule;
import org.questrpg.core.Event;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.terminal.testing.Run;
import org.questrpg.terminal.testing.ScriptContract;

class BoardScriptTest extends ScriptContract {
    @Override
    protected GameModule<?, ?, ?, ?> module() {
        return BoardModule.INSTANCE;
    }

    @Override
    protected String cast() {
        return "--players Ann,Bo --layout classic";
    }

    @Override
    protected Class<? extends Event> ownEvents() {
        return BoardEvent.class;
    }

    @Test
    void aReplayedScriptCarriesItsCatalogItsNamesAndItsBotsActions() throws IOException {
        Path catalog = Files.writeString(folder.resolve("short.json"), """
                {"game": "board", "extends": "builtin", "rules": {"maxRounds": 3}}
                """);
        Path save = folder.resolve("save.json");
        String players = "Zoë \" #1,bot:random";
        Run played = command().run("--players", players, "--bot", "greedy", "--catalog", catalog, "--save", save);
        Path file = script(
                command().run("replay", save, "--to-script").out().lines().toList());
        Files.delete(catalog);

        assertThat(command().run("--script", file).lastLine()).isEqualTo(played.lastLine());
        assertThat(command().run("--script", file, "--players", players).lastLine())
                .isEqualTo(played.lastLine());
    }
}
