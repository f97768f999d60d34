package org.questrpg.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.net.InetAddresses;
import java.net.InetSocketAddress;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShareTest {
    private static Share share(String bound, String... ownAddresses) {
        return Share.of(
                new InetSocketAddress(InetAddresses.forString(bound), 8080),
                Stream.of(ownAddresses).map(InetAddresses::forString).toList());
    }

    @Test
    void aLoopbackLinkSaysThatItIsLocalAndHowToChangeThat() {
        Share share = share("::1", "::1");

        assertThat(share.url()).isEqualTo("http://[::1]:8080/");
        assertThat(share.reach()).isEqualTo(Share.Reach.LOCAL);
        assertThat(share.advice().orElseThrow()).contains("this computer only", "--host 0.0.0.0", "--public-url");
    }

    @Test
    void aServerOnEveryAddressSharesOneThatAFriendCanUse() {
        Share share = share("0.0.0.0", "127.0.0.1", "fe80::1", "2001:db8::7", "192.0.2.7");

        assertThat(share.url()).isEqualTo("http://192.0.2.7:8080/");
        assertThat(share.reach()).isEqualTo(Share.Reach.NETWORK);
    }

    @Test
    void withNoNetworkItSaysSo() {
        Share share = share("0.0.0.0", "127.0.0.1");

        assertThat(share.url()).doesNotContain("0.0.0.0");
        assertThat(share.advice().orElseThrow()).contains("Connect it to a network");
    }
}
