package org.questrpg.content.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.questrpg.content.store.SampleGames.assertSameGame;
import static org.questrpg.content.store.SampleGames.play;
import static org.questrpg.content.store.SampleGames.quest;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.SaveException;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.bot.Session;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestView;

class JournalTest {
    private final SaveFormat<QuestAction, QuestView> format = new SaveFormat<>(QuestModule.INSTANCE);
    private final Session<QuestAction, QuestView> session = quest(7, "greedy");
    private Path file;

    @BeforeEach
    void nameTheFile(@TempDir Path folder) {
        file = folder.resolve("game.journal");
    }

    @Test
    void opensAtTheLastActionWithoutHavingBeenClosed() throws IOException {
        try (Journal journal = Journal.create(file, format, play(session, 90))) {
            for (int action = 0; action < 120; action++) {
                append(journal, 1);
                assertSameGame(reopen(), session);
            }
        }
        assertSameGame(reopen(), session);
    }

    @Test
    void oneAppendMayHoldSeveralHundredActions() throws IOException {
        try (Journal journal = Journal.create(file, format, session)) {
            play(session, 350);
            journal.append();
            assertSameGame(reopen(), session);
        }
    }

    @Test
    void keepsAChangeOfBotsWhenNothingIsPlayed() throws IOException {
        try (Journal journal = Journal.create(file, format, session)) {
            session.seatPerson(0);
            journal.append();
            assertThat(reopen().bots()).isEmpty();
        }
    }

    @Test
    void aFileCutAtAnyByteOpensAtTheLastWholeLine() throws IOException {
        List<Long> sizes = new ArrayList<>();
        try (Journal journal = Journal.create(file, format, play(session, 97))) {
            for (int action = 0; action < 6; action++) {
                sizes.add(Files.size(file));
                append(journal, 1);
            }
        }
        byte[] whole = Files.readAllBytes(file);
        for (int line = 1; line < sizes.size(); line++) {
            long end = sizes.get(line);
            for (long cut : List.of(sizes.get(line - 1) + 1, end - 10, end - 1, end)) {
                Session<?, ?> opened = format.decode(Arrays.copyOf(whole, (int) cut), "");
                assertSameGame(opened, play(quest(7, "greedy"), 97 + (cut == end ? line : line - 1)));
            }
        }
    }

    @Test
    void aFlippedBitInAnyLineButTheLastIsDamageThatNamesTheLine() throws IOException {
        byte[] whole;
        try (Journal journal = Journal.create(file, format, session)) {
            append(journal, 6);
            whole = Files.readAllBytes(file);
        }
        int line = 3;
        for (int at = Journal.HEADING.length() + Files.readAllLines(file).get(1).getBytes(UTF_8).length + 1;
                line < 7;
                at++) {
            byte[] bytes = whole.clone();
            bytes[at] ^= 1;

            assertThatThrownBy(() -> format.decode(bytes, ""))
                    .hasMessage("line " + line + " of the journal is damaged.");
            assertSameGame(Recovery.of(bytes, "", format).session(), play(quest(7, "greedy"), line - 3));
            line += whole[at] == '\n' ? 1 : 0;
        }
    }

    @Test
    void severalBadLinesAtTheEndAreDamageAndOneIsACut() throws IOException {
        try (Journal journal = Journal.create(file, format, session)) {
            append(journal, 3);
        }
        Files.writeString(file, "torn\n", StandardOpenOption.APPEND);
        assertSameGame(reopen(), session);

        Files.writeString(file, "torn\n", StandardOpenOption.APPEND);
        assertThatThrownBy(this::reopen).hasMessage(file + ": line 7 of the journal is damaged.");
    }

    @Test
    void aJournalThatReachesTheLimitIsCompactedAndGoesOn() throws IOException {
        Session<QuestAction, QuestView> old = SampleGames.withPast(166_900, 97);
        long largest = 0;
        try (Journal journal = Journal.create(file, format, old)) {
            while (Files.size(file) >= largest) {
                largest = Files.size(file);
                play(old, 1);
                journal.append();
            }
            assertThat(largest).isBetween(Limits.MAX_BYTES - 5000L, (long) Limits.MAX_BYTES);
            play(old, 3);
            journal.append();
            journal.sync();

            assertSameGame(reopen(), old);
        }
    }

    @Test
    void anAppendWritesOverWhatAFailedOneLeftBehind() throws IOException {
        try (Journal journal = Journal.create(file, format, session)) {
            Files.writeString(file, "half a line that is far longer than the one to come", StandardOpenOption.APPEND);
            append(journal, 3);
            assertSameGame(reopen(), session);
        }
    }

    @Test
    void anActionAddsNoMoreLateInAGameThanEarly() throws IOException {
        try (Journal journal = Journal.create(file, format, session)) {
            long early = append(journal, 200);
            append(journal, 1800);
            long late = append(journal, 200);

            assertThat(session.match().step()).isEqualTo(2200);
            assertThat(late).isLessThan(early * 3 / 2);
        }
    }

    @Test
    void closingStoresTheStateOfTheLastAppendAndNothingLater() throws IOException {
        try (Journal journal = Journal.create(file, format, session)) {
            append(journal, 7);
            play(session, 1);
        }
        assertThat(Iterables.getLast(Files.readAllLines(file))).contains("\"checkpoint\"");
        assertSameGame(reopen(), play(quest(7, "greedy"), 7));
    }

    @Test
    void goesOnFromTheLastActionThatTheRulesStillAllow() throws IOException {
        try (Journal journal = Journal.create(file, format, session)) {
            append(journal, 3);
        }
        JournalEntry outlawed = new JournalEntry(List.of("move sideways"), Optional.empty());
        Files.write(file, JournalEntry.frame(outlawed), StandardOpenOption.APPEND);

        assertSameGame(reopen(), session);
    }

    @Test
    void refusesALaterVersionAndADamagedStart() throws IOException {
        Journal.create(file, format, session).close();
        String text = Files.readString(file);

        Files.writeString(file, text.replace("quest-journal 1", "quest-journal 2"));
        assertThatThrownBy(this::reopen).hasMessage(file + ": this is not a journal that this release can read.");
        Files.writeString(file, text.substring(0, 500));
        assertThatThrownBy(this::reopen)
                .hasMessage(file + ": the journal is cut short or damaged in its first record.");
    }

    /** Plays and appends some actions one by one, and gives the bytes that they added. */
    private long append(Journal journal, int actions) throws IOException {
        long before = Files.size(file);
        for (int action = 0; action < actions; action++) {
            play(session, 1);
            journal.append();
        }
        return Files.size(file) - before;
    }

    private Session<QuestAction, QuestView> reopen() throws SaveException {
        return format.decode(AtomicFile.read(file), file.toString());
    }
}
