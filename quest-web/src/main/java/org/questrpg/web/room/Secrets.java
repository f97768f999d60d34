package org.questrpg.web.room;

import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.regex.Pattern;

/** Draws what nobody may guess. */
final class Secrets {
    static final Pattern ROOM_ID = Pattern.compile("[a-z2-7]{16}");
    /** As long as the tokens that the server draws. */
    static final Pattern TOKEN = Pattern.compile("[\\w-]{43,}");

    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    static String roomId() {
        return BaseEncoding.base32().lowerCase().encode(bytes(10));
    }

    static String token() {
        return BaseEncoding.base64Url().omitPadding().encode(bytes(32));
    }

    /** What stands for a token's holder in memory and on disk, so that neither gives a seat away. */
    static String member(String token) {
        return Hashing.sha256().hashString(token, StandardCharsets.UTF_8).toString();
    }

    private static byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }
}
