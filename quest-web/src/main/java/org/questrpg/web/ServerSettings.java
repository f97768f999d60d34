package org.questrpg.web;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.questrpg.web.room.ServerLimits;

/**
 * How a server is run.
 *
 * @param address where to listen; port 0 picks a free one
 * @param publicUrl the address of a proxy or tunnel in front of it
 * @param folder where the rooms are kept
 * @param seeds gives each new game its seed, on any thread
 * @param picked whether the host asked for the default game, so that the page opens on it and on no other
 */
public record ServerSettings(
        InetSocketAddress address,
        Optional<URI> publicUrl,
        Path folder,
        ServerLimits limits,
        LongSupplier seeds,
        boolean picked) {
    /** A server with the standard limits, on seeds that nobody can guess. */
    public ServerSettings(InetSocketAddress address, Optional<URI> publicUrl, Path folder) {
        this(address, publicUrl, folder, ServerLimits.STANDARD, new SecureRandom()::nextLong, false);
    }

    /** The same for this computer alone. */
    public static ServerSettings local(int port, Path folder) {
        return new ServerSettings(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), port), Optional.empty(), folder);
    }

    /** The same with other limits. */
    public ServerSettings withLimits(ServerLimits other) {
        return new ServerSettings(address, publicUrl, folder, other, seeds, picked);
    }

    /** The same with known dice, for tests. */
    public ServerSettings withSeeds(LongSupplier other) {
        return new ServerSettings(address, publicUrl, folder, limits, other, picked);
    }

    /** The same with the default game asked for, or not. */
    public ServerSettings withPicked(boolean other) {
        return new ServerSettings(address, publicUrl, folder, limits, seeds, other);
    }
}
