package org.questrpg.web.http;

import com.google.common.net.InetAddresses;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The address that friends are given.
 *
 * @param url the page's address, ending in a slash
 * @param reach from where it works
 * @param advice how to make it reach further
 */
public record Share(String url, Reach reach, Optional<String> advice) {
    /** The names of the networks that containers and virtual machines add, where no friend is. */
    private static final Pattern VIRTUAL = Pattern.compile("(docker|br-|veth|virbr|vmnet|vboxnet).*");

    /** The best address of a server that listens on this one. */
    public static Share of(InetSocketAddress bound, Optional<URI> publicUrl) throws SocketException {
        if (publicUrl.isPresent()) {
            String url = publicUrl.get().toString();
            return new Share(url.endsWith("/") ? url : url + "/", Reach.PUBLIC, Optional.empty());
        }
        return of(bound, bound.getAddress().isAnyLocalAddress() ? networkAddresses() : List.of(bound.getAddress()));
    }

    static Share of(InetSocketAddress bound, List<InetAddress> candidates) {
        Optional<InetAddress> outward = candidates.stream()
                .filter(address -> !address.isLoopbackAddress() && !address.isLinkLocalAddress())
                .min(Comparator.comparing(address -> !(address instanceof Inet4Address)));
        if (outward.isPresent()) {
            return new Share(
                    url(outward.get(), bound.getPort()),
                    Reach.NETWORK,
                    Optional.of("This link works on this computer's network. For friends elsewhere, put the server"
                            + " behind a proxy or tunnel, and give its address with --public-url."));
        }
        String mend = bound.getAddress().isAnyLocalAddress()
                ? "Connect it to a network, and start the server again."
                : "For friends on your network, start the server with --host 0.0.0.0; behind a proxy or tunnel, with"
                        + " --public-url.";
        return new Share(ownUrl(bound), Reach.LOCAL, Optional.of("This link works on this computer only. " + mend));
    }

    /** The address to open on the server's own computer. */
    public static String ownUrl(InetSocketAddress bound) {
        InetAddress address = bound.getAddress();
        return url(address.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : address, bound.getPort());
    }

    private static String url(InetAddress address, int port) {
        return "http://" + InetAddresses.toUriString(address) + ":" + port + "/";
    }

    private static List<InetAddress> networkAddresses() throws SocketException {
        List<InetAddress> addresses = new ArrayList<>();
        for (NetworkInterface network : NetworkInterface.networkInterfaces()
                .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
                .toList()) {
            if (network.isUp()
                    && !network.isPointToPoint()
                    && !VIRTUAL.matcher(network.getName()).matches()) {
                network.inetAddresses().forEach(addresses::add);
            }
        }
        return addresses;
    }

    /** From where a link works. */
    public enum Reach {
        LOCAL,
        NETWORK,
        PUBLIC
    }
}
