package org.questrpg.web.page;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.questrpg.content.GameModule;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.Game;
import org.questrpg.core.board.BoardGame;
import org.questrpg.web.ServerSettings;
import org.questrpg.web.WebServer;
import org.questrpg.web.room.ServerLimits;

/** A real server on a free port and known dice, which can be stopped and started again at the same address. */
final class Site implements AutoCloseable {
    private final List<GameModule<?, ?, ?, ?>> modules;
    private final Game<?, ?, ?> game;
    private final Path folder;
    private final ServerLimits limits;
    private volatile long seed = 7;
    private boolean picked;
    private WebServer server;

    Site(Game<?, ?, ?> game, Path folder) throws IOException {
        this(game, folder, ServerLimits.STANDARD);
    }

    Site(Game<?, ?, ?> game, Path folder, ServerLimits limits) throws IOException {
        this(List.of(game instanceof BoardGame ? BoardModule.INSTANCE : QuestModule.INSTANCE), game, folder, limits);
    }

    Site(List<GameModule<?, ?, ?, ?>> modules, Game<?, ?, ?> game, Path folder, ServerLimits limits)
            throws IOException {
        this.modules = modules;
        this.limits = limits;
        this.game = game;
        this.folder = folder;
        this.server = start(0, folder);
    }

    /** Gives other dice to the games that start from now on. */
    Site withSeed(long other) {
        seed = other;
        return this;
    }

    /** Starts again as if the host had asked for the default game by a flag. */
    void restartWithItsGamePicked() throws IOException {
        picked = true;
        stop();
        startAgain();
    }

    String url() {
        return server.url().toString();
    }

    void stop() throws IOException {
        server.close();
    }

    void startAgain() throws IOException {
        startAgainOn(folder);
    }

    void startAgainOn(Path rooms) throws IOException {
        server = start(server.url().getPort(), rooms);
    }

    private WebServer start(int port, Path rooms) throws IOException {
        return WebServer.start(
                modules,
                game,
                ServerSettings.local(port, rooms)
                        .withLimits(limits)
                        .withSeeds(() -> seed)
                        .withPicked(picked));
    }

    @Override
    public void close() throws IOException {
        stop();
    }
}
