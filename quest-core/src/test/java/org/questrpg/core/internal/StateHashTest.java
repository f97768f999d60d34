package org.questrpg.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Key;
import org.questrpg.core.Reason;

class StateHashTest {
    private record Inner(String text, boolean flag) {}

    private record Outer(
            int count, long amount, @Key("class") Reason reason, List<Inner> list, Optional<Integer> seat) {}

    private record Old(int count) {}

    private record Grown(
            int count, int number, long amount, boolean flag, String text, List<Inner> list, Optional<Inner> inner) {}

    private record Fraction(double value) {}

    @Test
    void theHashIsAFingerprintOfTheDocumentedText() {
        var snapshot =
                new Outer(1, -2, Reason.BLOCKED, List.of(new Inner("é;", true), new Inner("", false)), Optional.of(0));
        String text = "{count=1;amount=-2;class=BLOCKED;list=[{text=2:é;;flag=true;},{},];seat=0;}";

        long fingerprint = Hashing.farmHashFingerprint64()
                .hashString(text, StandardCharsets.UTF_8)
                .asLong();

        assertThat(StateHash.of(snapshot)).isEqualTo(HexFormat.of().toHexDigits(fingerprint));
    }

    @Test
    void stateAddedLaterChangesNoHashWhileItHasItsDefault() {
        assertThat(StateHash.of(new Grown(7, 0, 0, false, "", List.of(), Optional.empty())))
                .isEqualTo(StateHash.of(new Old(7)));
    }

    @Test
    void aValueWithNoDefinedEncodingIsRefused() {
        assertThatThrownBy(() -> StateHash.of(new Fraction(0.5)))
                .hasMessage("a snapshot cannot hold a java.lang.Double");
    }
}
