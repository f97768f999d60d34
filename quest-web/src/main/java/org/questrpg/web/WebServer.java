package org.questrpg.web;

import io.javalin.Javalin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.channels.ServerSocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.questrpg.content.GameModule;
import org.questrpg.core.Game;
import org.questrpg.web.http.Routes;
import org.questrpg.web.http.Share;
import org.questrpg.web.room.Modes;
import org.questrpg.web.room.Rooms;
import org.questrpg.web.room.ServerLimits;

/** A running server for any number of games. */
public final class WebServer implements AutoCloseable {
    /** Left to itself, the system would hold megabytes for each client that has stopped reading. */
    private static final int SEND_BUFFER_BYTES = 128 << 10;

    private final Javalin javalin;
    private final Rooms rooms;
    private final URI url;
    private final Share share;

    private WebServer(Javalin javalin, Rooms rooms, URI url, Share share) {
        this.javalin = javalin;
        this.rooms = rooms;
        this.url = url;
        this.share = share;
    }

    /**
     * Serves until the thread is interrupted. Nothing needs saving at the end, so the process may as well be killed.
     *
     * @param whenReady is given the address to open, and what to tell the user about sharing it
     */
    public static void serve(
            List<? extends GameModule<?, ?, ?, ?>> modules,
            Game<?, ?, ?> game,
            ServerSettings settings,
            BiConsumer<URI, List<String>> whenReady)
            throws IOException, InterruptedException {
        try (WebServer server = start(modules, game, settings)) {
            boolean proxied = settings.publicUrl().isPresent();
            List<String> sharing = new ArrayList<>();
            if (proxied) {
                sharing.add("Friends open the same address. The proxy reaches the server at " + server.url);
            } else if (server.share.reach() == Share.Reach.NETWORK) {
                sharing.add("Friends open " + server.share.url());
            }
            server.share.advice().ifPresent(sharing::add);
            // A browser keeps its seats by address, so a host who began at the other one would be a stranger at this.
            whenReady.accept(proxied ? URI.create(server.share.url()) : server.url, sharing);
            server.javalin.jettyServer().server().join();
        }
    }

    /**
     * Starts a server.
     *
     * @param modules the games to offer
     * @param game the default among them, on its catalog. The others have their built-in ones.
     * @throws IOException if the address or the folder cannot be had, saying what to do about it
     */
    public static WebServer start(
            List<? extends GameModule<?, ?, ?, ?>> modules, Game<?, ?, ?> game, ServerSettings settings)
            throws IOException {
        InetSocketAddress address = settings.address();
        Modes modes = new Modes(modules, game, settings.picked());
        Rooms rooms = new Rooms(modes, settings.folder(), settings.limits(), settings.seeds());
        try {
            Routes routes = new Routes(modes, rooms, settings.limits(), address.getHostString(), settings.publicUrl());
            // Listening first settles the port, which is part of what the routes tell.
            ServerSocketChannel channel = listen(address);
            InetSocketAddress bound =
                    new InetSocketAddress(address.getAddress(), channel.socket().getLocalPort());
            Share share = Share.of(bound, settings.publicUrl());
            Javalin javalin = Javalin.start(config -> {
                routes.configure(config, share);
                config.jetty.addConnector((server, http) -> connector(server, http, channel));
            });
            return new WebServer(javalin, rooms, URI.create(Share.ownUrl(bound)), share);
        } catch (IOException | RuntimeException e) {
            rooms.close();
            throw e;
        }
    }

    private static ServerSocketChannel listen(InetSocketAddress address) throws IOException {
        ServerSocketChannel channel = ServerSocketChannel.open();
        try {
            // The queue is long because every page comes back at once after a restart.
            return channel.bind(address, ServerLimits.STANDARD.sockets());
        } catch (IOException e) {
            channel.close();
            throw new IOException(
                    "Cannot listen on port " + address.getPort() + " of " + address.getHostString() + ": "
                            + e.getMessage() + ".\nChoose another --host or --port; --port 0 picks a free one.",
                    e);
        }
    }

    private static ServerConnector connector(Server server, HttpConfiguration http, ServerSocketChannel channel) {
        ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
        try {
            connector.open(channel);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return connector;
    }

    /** The address to open on this computer. */
    public URI url() {
        return url;
    }

    /** Drops every connection, and frees the port and the folder. */
    @Override
    public void close() throws IOException {
        javalin.stop();
        rooms.close();
    }
}
