package org.questrpg.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BacklogTest {
    private static final int MIB = 1 << 20;

    private final AtomicLong all = new AtomicLong();

    @Test
    void aClientMayFallFourMebibytesBehindHoweverFewFramesThatIs() {
        Backlog backlog = new Backlog(all);

        assertThat(Stream.of(3 * MIB, MIB, 1).map(backlog::add)).containsExactly(true, true, false);

        backlog.remove(3 * MIB);
        assertThat(backlog.add(2 * MIB)).isTrue();
    }

    @Test
    void aClientThatKeepsUpIsSentAFrameLargerThanItsLimit() {
        assertThat(new Backlog(all).add(5 * MIB)).isTrue();
    }

    @Test
    void manyClientsTogetherHoldABoundedAmountAndCrowdOutNobodyWhoKeepsUp() {
        for (int client = 0; client < 100; client++) {
            new Backlog(all).add(2 * MIB);
        }

        assertThat(all).hasValue(32 * MIB);
        assertThat(new Backlog(all).add(10_000)).isTrue();
    }
}
