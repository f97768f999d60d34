package org.questrpg.terminal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.Catalogs;
import org.questrpg.content.SaveException;
import org.questrpg.content.Saves;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.content.store.Envelope;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;

class GameStoreTest {
    private static final QuestGame GAME = new QuestGame(Catalogs.quest());

    private final List<String> warnings = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();
    private Path folder;
    private Path data;

    @BeforeEach
    void chooseTheDataFolder(@TempDir Path temporary) {
        folder = temporary;
        data = temporary.resolve("data");
        environment.put(DataFolder.VARIABLE, data.toString());
    }

    @Test
    void twoGamesAtOnceKeepASaveEach() throws SaveException {
        Session<QuestAction, QuestView> first = newGame(1);
        Session<QuestAction, QuestView> second = newGame(2);
        try (var one = store();
                var other = store()) {
            one.begin(first, true);
            other.begin(second, true);
            for (int turn = 0; turn < 60; turn++) {
                play(one, first, 1);
                play(other, second, 2);
            }
        }
        try (var later = store()) {
            List<String> hashes = new ArrayList<>();
            for (Unfinished game : later.unfinished()) {
                Session<QuestAction, QuestView> resumed = later.resume(game);
                later.begin(resumed, true);
                hashes.add(resumed.match().hash());
            }
            assertThat(hashes)
                    .containsExactlyInAnyOrder(
                            first.match().hash(), second.match().hash());
        }
    }

    @Test
    void aGameThatIsBeingPlayedIsNotOfferedAndCannotBeTaken() throws SaveException {
        Unfinished game = leaveAGame(new SaveOptions(), 3);
        try (var playing = store();
                var other = store()) {
            playing.begin(playing.resume(game), true);

            assertThat(other.unfinished()).isEmpty();
            assertThatThrownBy(() -> other.resume(game)).hasMessage("That game is being played in another window.");
        }
    }

    @Test
    void aContinuedGameKeepsItsOnePlaceInTheList() throws SaveException {
        Unfinished game = leaveAGame(new SaveOptions(), 3);
        assertThat(game.summary()).isEqualTo("Bram Hollowell: level 1, 3 actions");

        try (var store = store()) {
            Session<QuestAction, QuestView> session = store.resume(game);
            store.begin(session, true);
            play(store, session, 2);

            assertThat(store.unfinished())
                    .extracting(Unfinished::summary)
                    .containsExactly("Bram Hollowell: level 1, 5 actions");
        }
    }

    @Test
    void aFinishedGameLeavesTheListAndIsKeptForAReplay() throws SaveException {
        Session<QuestAction, QuestView> session = newGame(1);
        try (var store = store()) {
            store.begin(session, true);
            play(store, session, Integer.MAX_VALUE);

            assertThat(store.unfinished()).isEmpty();
        }
        assertThat(data.resolve("quest").toFile().list()).containsExactly("last-finished.json");
        assertThat(Saves.quest()
                        .read(data.resolve("quest/last-finished.json"))
                        .match()
                        .hash())
                .isEqualTo(session.match().hash());
    }

    @Test
    void aDamagedGameIsListedSoThatItCanBeDiscarded() throws IOException {
        Files.writeString(leaveAGame(new SaveOptions(), 3).file(), "rubbish");
        try (var store = store()) {
            Unfinished game = store.unfinished().get(0);
            assertThat(game.summary()).isEqualTo("a game that cannot be opened");
            assertThatThrownBy(() -> store.resume(game)).hasMessageContaining("not a save");

            store.discard(game);
        }
        assertThat(data.resolve("quest")).isEmptyDirectory();
    }

    @Test
    void aDataFolderThatCannotBeWrittenGivesOneWarningAndPlayGoesOn() throws IOException {
        Files.writeString(data, "a file where the folder should be");
        Session<QuestAction, QuestView> session = newGame(1);
        try (var store = store()) {
            store.begin(session, true);
            play(store, session, 50);
            assertThat(warnings).singleElement().asString().contains("cannot save itself", data.toString());
            assertThat(store.isAutosaving()).isFalse();

            Files.delete(data);
            play(store, session, 20);

            assertThat(warnings).hasSize(2).endsWith("The game is saving itself again.");
            assertThat(store.resume(store.unfinished().get(0)).match().step()).isEqualTo(70);
        }
    }

    @Test
    void anEncryptedGameNeverReachesTheDiskInTheClearAndStaysEncrypted() throws IOException {
        environment.put(Passphrases.VARIABLE, "open sesame");
        Unfinished game = leaveAGame(new SaveOptions(null, null, true), 4);

        try (var store = store()) {
            Session<QuestAction, QuestView> session = store.resume(game);
            assertThat(session.match().step()).isEqualTo(4);
            store.begin(session, true);
            store.save(folder.resolve("by-hand.json").toString());
        }
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(
                            file -> Files.isRegularFile(file) && file.toFile().length() > 0))
                    .hasSize(2)
                    .allSatisfy(file ->
                            assertThat(Envelope.of(Files.readAllBytes(file))).isEqualTo(Envelope.AGE));
        }
    }

    @Test
    void aLoadedFilesPassphraseLocksNoOtherGame() throws SaveException {
        environment.put(Passphrases.VARIABLE, "open sesame");
        Path locked = folder.resolve("friend.age");
        try (var store = store(new SaveOptions(locked, null, true))) {
            store.load();
            store.begin(newGame(2), false);
        }
        Unfinished plain = leaveAGame(new SaveOptions(), 4);

        try (var store = store(new SaveOptions(null, locked, false))) {
            store.load();
            store.begin(store.resume(plain), true);
            store.begin(newGame(3), true);

            assertThat(store.unfinished()).extracting(Unfinished::encrypted).containsOnly(false);
        }
    }

    @Test
    void continuingWithEncryptionRemovesThePlainCopy() throws SaveException {
        Unfinished plain = leaveAGame(new SaveOptions(), 4);
        environment.put(Passphrases.VARIABLE, "open sesame");
        try (var store = store(new SaveOptions(null, null, true))) {
            store.load();
            store.begin(store.resume(plain), true);

            assertThat(store.unfinished()).extracting(Unfinished::encrypted).containsExactly(true);
        }
        assertThat(plain.file()).doesNotExist();
    }

    @Test
    void aNewPassphraseIsAskedForUntilItIsTypedTwiceAlike() throws SaveException {
        Iterator<String> answers =
                List.of("sesame", "sesam", "sesame", "sesame").iterator();
        List<String> questions = new ArrayList<>();
        Passphrases passphrases = new Passphrases(Map.of());
        passphrases.askWith(question -> {
            questions.add(question);
            return Optional.of(answers.next());
        });

        assertThat(passphrases.fresh()).isEqualTo("sesame");
        assertThat(questions).hasSize(4).contains("Those differ. New passphrase: ");
    }

    @Test
    void saveWithoutANameGoesToTheFileThatWasLastUsed() throws SaveException {
        Path file = folder.resolve("my game.json");
        Session<QuestAction, QuestView> session = newGame(1);
        try (var store = store()) {
            store.begin(session, false);
            assertThat(store.save("'" + file + "'")).isEqualTo(file);
            play(store, session, 2);

            assertThat(store.save("")).isEqualTo(file);
        }
        assertThat(Saves.quest().read(file).match().step()).isEqualTo(2);
        assertThat(data).doesNotExist();
    }

    @Test
    void aSlipAtThePromptDoesNotReplaceAFileThatIsNotASave() throws IOException {
        Path essay = Files.writeString(folder.resolve("essay.txt"), "My thesis");
        try (var store = store()) {
            store.begin(newGame(1), false);

            assertThatThrownBy(() -> store.save(essay.toString())).hasMessageContaining("that file is not a save");
        }
        assertThat(essay).hasContent("My thesis");
    }

    @Test
    void aNameThatIsTakenGetsANumber() throws IOException {
        Files.createFile(folder.resolve("quest-save.json"));

        assertThat(SaveName.unused(folder, "quest-save", ".json")).hasFileName("quest-save-2.json");
    }

    private Unfinished leaveAGame(SaveOptions options, int actions) throws SaveException {
        try (var store = store(options)) {
            store.load();
            Session<QuestAction, QuestView> session = newGame(1);
            store.begin(session, true);
            play(store, session, actions);
            return Iterables.getOnlyElement(store.unfinished());
        }
    }

    private GameStore<QuestAction, QuestView> store() {
        return store(new SaveOptions());
    }

    private GameStore<QuestAction, QuestView> store(SaveOptions options) {
        return new GameStore<>(QuestModule.INSTANCE, options, environment, warnings::add);
    }

    private static Session<QuestAction, QuestView> newGame(long seed) {
        return new Session<>(
                GAME.start(QuestSetup.of("bram").withGoalLevel(4), Dice.seeded(seed)), Map.of(0, "greedy"));
    }

    private static void play(
            GameStore<QuestAction, QuestView> store, Session<QuestAction, QuestView> session, int actions) {
        for (int played = 0; played < actions && session.match().outcome().isEmpty(); played++) {
            session.match().apply(session.automaticAction().orElseThrow());
            store.record();
        }
    }
}
