package org.questrpg.web.http;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.net.InetAddresses;
import java.net.URI;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.questrpg.web.room.Code;
import org.questrpg.web.room.Refused;

/** Keeps other sites from using a visitor's browser to reach this server. */
final class Guard {
    private final Set<String> names = new HashSet<>(Set.of("localhost"));
    private final Optional<String> publicOrigin;

    Guard(String ownName, Optional<URI> publicUrl) {
        names.add(Ascii.toLowerCase(ownName));
        publicUrl.ifPresent(url -> names.add(Ascii.toLowerCase(url.getHost())));
        publicOrigin = publicUrl.map(Guard::origin);
    }

    /** An address as a browser writes it in {@code Origin}. */
    private static String origin(URI url) {
        String scheme = Ascii.toLowerCase(url.getScheme());
        boolean usualPort = url.getPort() == -1 || url.getPort() == (scheme.equals("https") ? 443 : 80);
        return scheme + "://" + Ascii.toLowerCase(url.getHost()) + (usualPort ? "" : ":" + url.getPort());
    }

    /** Refuses a request by its {@code Host} and {@code Origin}. Programs other than browsers send no origin. */
    void check(@Nullable String host, @Nullable String origin) {
        // Another site can point a name of its own at this server, but it cannot be served from this server's number.
        String name = Ascii.toLowerCase(Strings.nullToEmpty(host)).replaceFirst(":\\d*$", "");
        if (!names.contains(name) && !InetAddresses.isUriInetAddress(name)) {
            throw new Refused(
                    Code.WRONG_HOST,
                    "This server does not answer to that name. Start it with --public-url and the address you used.");
        }
        if (origin != null
                && !Ascii.equalsIgnoreCase(origin, "http://" + host)
                && !publicOrigin.equals(Optional.of(origin))) {
            throw new Refused(
                    Code.WRONG_ORIGIN,
                    "This server answers only its own page. Behind a proxy or tunnel, start it with --public-url.");
        }
    }
}
