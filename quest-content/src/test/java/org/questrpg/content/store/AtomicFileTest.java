package org.questrpg.content.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aWriteThatFailsPartWayLeavesTheGoodSaveWholeAndNothingBesideIt() throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), "good");

        assertThatThrownBy(() -> AtomicFile.replace(file, temporary -> {
                    Files.writeString(temporary, "ha");
                    throw new IOException("No space left on device");
                }))
                .hasMessage(file + ": not saved: No space left on device.");

        assertThat(file).hasContent("good");
        assertThat(folder.toFile().list()).containsExactly("game.json");
    }

    @Test
    void namesTheCauseWhenThereIsNoPlaceForTheFile() {
        Path lost = folder.resolve("missing/game.json");

        assertThatThrownBy(() -> AtomicFile.write(lost, new byte[1]))
                .hasMessage(lost + ": not saved: its folder does not exist.");
        assertThatThrownBy(() -> AtomicFile.write(folder, new byte[1]))
                .hasMessage(folder + ": not saved: this is a folder.");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALinkAndItsFileKeepsItsPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
        Path link = Files.createSymbolicLink(folder.resolve("latest.json"), file);

        AtomicFile.write(link, "new".getBytes(UTF_8));

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-r--r--"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNewFileIsPrivate() throws IOException {
        Path file = folder.resolve("game.json");
        AtomicFile.write(file, new byte[1]);

        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void readsAFileAtTheLimitAndRefusesOnePastIt() throws IOException {
        Path file = folder.resolve("huge.json");
        try (RandomAccessFile huge = new RandomAccessFile(file.toFile(), "rw")) {
            huge.setLength(Limits.MAX_BYTES);
            assertThat(AtomicFile.read(file).length).isEqualTo(Limits.MAX_BYTES);
            huge.setLength(Limits.MAX_BYTES + 1);
        }
        assertThatThrownBy(() -> AtomicFile.read(file)).hasMessageStartingWith(file + ": too large for a save");
    }
}
