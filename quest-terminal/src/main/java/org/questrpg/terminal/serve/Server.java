package org.questrpg.terminal.serve;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.questrpg.core.Game;

/** The web server. It is in a module that this one cannot see, so each command supplies it. */
@FunctionalInterface
public interface Server {
    /**
     * Serves a game until the thread is interrupted.
     *
     * @param folder where to keep the rooms
     * @param whenReady is given the address to open, and what to tell the user about sharing it
     */
    void serve(
            Game<?, ?, ?> game,
            InetSocketAddress address,
            Optional<URI> publicUrl,
            Path folder,
            BiConsumer<URI, List<String>> whenReady)
            throws IOException, InterruptedException;
}
