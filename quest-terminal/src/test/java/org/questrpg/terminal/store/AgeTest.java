package org.questrpg.terminal.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.SaveException;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.content.store.AtomicFile;
import org.questrpg.content.store.SaveFormat;

class AgeTest {
    private static final String PASSPHRASE = "sésame, ouvre-toi";
    private static final int CHUNK = 64 * 1024;
    private static final int TAG = 16;
    private static final byte[] PLAIN = new byte[CHUNK + 100];
    private static byte[] encrypted;

    @BeforeAll
    static void encryptTwoChunks() throws SaveException {
        new Random(1).nextBytes(PLAIN);
        encrypted = new Age(PASSPHRASE).encrypt(PLAIN, "game.age");
    }

    @Test
    void opensWithItsPassphrase() throws SaveException {
        assertThat(new Age(PASSPHRASE).decrypt(encrypted, "game.age")).isEqualTo(PLAIN);
    }

    /** A release wrote this file, so it must open for ever. */
    @Test
    void opensAReleasedSave() throws SaveException {
        byte[] plain =
                new Age("open sesame").decrypt(AtomicFile.read(Path.of("src/test/resources/saves/quest-1.age")), "");

        assertThat(new SaveFormat<>(QuestModule.INSTANCE)
                        .decode(plain, "")
                        .match()
                        .hash())
                .isEqualTo("e3792d17c970048a");
    }

    /** An age file with one chunk is 182 bytes longer than its contents. */
    @ParameterizedTest
    @ValueSource(ints = {49_149, 49_150, 49_151, 49_152, 49_153})
    void opensArmorOfAnyLength(int length) throws SaveException {
        byte[] plain = Arrays.copyOf(PLAIN, length - 182);
        byte[] file = new Age(PASSPHRASE).encrypt(plain, "");

        assertThat(file).hasSize(length);
        assertThat(new Age(PASSPHRASE).decrypt(armored(file).getBytes(UTF_8), ""))
                .isEqualTo(plain);
    }

    @Test
    void opensArmorAsAnEditorSavesIt() throws SaveException {
        byte[] pasted =
                ("\uFEFF\n" + armored(encrypted) + "\n").replace("\n", "\r\n").getBytes(UTF_8);

        assertThatThrownBy(() -> new SaveFormat<>(QuestModule.INSTANCE).decode(pasted, ""))
                .hasMessageContaining("is encrypted");
        assertThat(new Age(PASSPHRASE).decrypt(pasted, "")).isEqualTo(PLAIN);
    }

    @Test
    void refusesArmorThatIsCut() {
        assertRefused(armored(encrypted).substring(0, 5000).getBytes(UTF_8), "cut short");
    }

    private static String armored(byte[] file) {
        return "-----BEGIN AGE ENCRYPTED FILE-----\n"
                + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(file)
                + "\n-----END AGE ENCRYPTED FILE-----\n";
    }

    @Test
    void refusesAnotherPassphrase() {
        assertThatThrownBy(() -> new Age("sesame").decrypt(encrypted, "game.age"))
                .hasMessageStartingWith("game.age: the passphrase is wrong");
    }

    /** In turn: the version, the salt, the wrapped key, the header's code, the nonce, and each chunk. */
    @ParameterizedTest
    @ValueSource(ints = {20, 35, 70, 120, 155, 5000, CHUNK + 250})
    void refusesAChangedByte(int at) {
        byte[] changed = encrypted.clone();
        changed[at] ^= 2;

        assertRefused(changed, "changed");
    }

    @Test
    void refusesAFileThatIsCutEvenBetweenTwoChunks() {
        for (int length : List.of(25, 150, encrypted.length - 100 - TAG, encrypted.length - 1)) {
            assertRefused(Arrays.copyOf(encrypted, length), "cut short");
        }
    }

    @Test
    void refusesBytesAfterTheEnd() {
        assertRefused(Arrays.copyOf(encrypted, encrypted.length + 1), "changed");
    }

    /** Were any work done first, all but the lowest of these would run out of memory. */
    @ParameterizedTest
    @ValueSource(strings = {"19", "30", "64", "99999999999999999999"})
    void refusesAnExcessiveWorkFactorBeforeAnyWork(String factor) {
        assertRefused(
                withHeader(" 16\n", " " + factor + "\n"), "its work factor is \"" + factor + "\", and the limit is 18");
    }

    @Test
    void refusesAFileThatIsEncryptedToAKey() {
        assertRefused(withHeader("-> scrypt", "-> X25519"), "not encrypted with a passphrase");
    }

    private static byte[] withHeader(String old, String replacement) {
        return new String(encrypted, ISO_8859_1).replaceFirst(old, replacement).getBytes(ISO_8859_1);
    }

    private static void assertRefused(byte[] bytes, String reason) {
        assertThatThrownBy(() -> new Age(PASSPHRASE).decrypt(bytes, "game.age"))
                .isInstanceOf(SaveException.class)
                .hasMessageStartingWith("game.age: ")
                .hasMessageContaining(reason);
    }
}
