package org.questrpg.content.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.content.Catalogs;
import org.questrpg.content.SaveException;
import org.questrpg.content.Saves;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.content.text.Figures;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;

class GameStoreTest {
    private static final QuestGame GAME = new QuestGame(Catalogs.quest());

    private static final Encryption SESAME = new PretendEncryption("sesame");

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
            for (UnfinishedGame game : later.unfinished()) {
                Session<QuestAction, QuestView> resumed = later.resume(game, SESAME);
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
        UnfinishedGame game = leaveAGame(false, 3);
        try (var playing = store();
                var other = store()) {
            playing.begin(playing.resume(game, SESAME), true);

            assertThat(other.unfinished()).isEmpty();
            assertThatThrownBy(() -> other.resume(game, SESAME))
                    .hasMessage("That game is being played in another window.");
        }
    }

    @Test
    void aContinuedGameKeepsItsOnePlaceInTheList() throws SaveException {
        UnfinishedGame game = leaveAGame(false, 3);
        assertThat(game.summary()).endsWith(", 3 actions");

        try (var store = store()) {
            Session<QuestAction, QuestView> session = store.resume(game, SESAME);
            store.begin(session, true);
            play(store, session, 2);

            assertThat(Iterables.getOnlyElement(store.unfinished()).summary()).endsWith(", 5 actions");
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
        Files.writeString(leaveAGame(false, 3).file(), "rubbish");
        try (var store = store()) {
            UnfinishedGame game = store.unfinished().get(0);
            assertThat(game.summary()).isEqualTo("a game that cannot be opened");
            assertThatThrownBy(() -> store.resume(game, SESAME)).hasMessageContaining("not a save");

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
            assertThat(store.resume(store.unfinished().get(0), SESAME).match().step())
                    .isEqualTo(70);
        }
    }

    @Test
    void anEncryptedGameNeverReachesTheDiskInTheClearAndStaysEncrypted() throws IOException {
        UnfinishedGame game = leaveAGame(true, 4);

        try (var store = store()) {
            Session<QuestAction, QuestView> session = store.resume(game, SESAME);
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
        Path locked = folder.resolve("friend.age");
        try (var store = store()) {
            store.encrypt(SESAME);
            store.saveOnClose(locked);
            store.begin(newGame(2), false);
        }
        UnfinishedGame plain = leaveAGame(false, 4);

        try (var store = store()) {
            store.load(locked, SESAME);
            store.begin(store.resume(plain, SESAME), true);
            store.begin(newGame(3), true);

            assertThat(store.unfinished()).extracting(UnfinishedGame::encrypted).containsOnly(false);
        }
    }

    @Test
    void continuingWithEncryptionRemovesThePlainCopy() throws SaveException {
        UnfinishedGame plain = leaveAGame(false, 4);
        try (var store = store()) {
            store.encrypt(SESAME);
            store.begin(store.resume(plain, SESAME), true);

            assertThat(store.unfinished()).extracting(UnfinishedGame::encrypted).containsExactly(true);
        }
        assertThat(plain.file()).doesNotExist();
    }

    @Test
    void aGameDamagedInMidFileIsOfferedWithWhatIsMissingAndItsFileIsKept() throws IOException {
        Path file = leaveAGame(false, 119).file();
        List<String> lines = new ArrayList<>(Files.readAllLines(file));
        lines.set(9, lines.get(9).replace("actions", "actionr"));
        String damaged = String.join("\n", lines) + "\n";
        Files.writeString(file, damaged);
        String loss =
                "Line 10 of this game's file is damaged: it goes on from action 7, and loses at least 111 later actions.";
        Path kept = Path.of(file.toString().replace(".journal", ".damaged"));

        try (var store = store()) {
            assertThatThrownBy(() -> store.load(file, SESAME))
                    .hasMessage(file + ": line 10 of the journal is damaged.");
            UnfinishedGame game = Iterables.getOnlyElement(store.unfinished());
            assertThat(game.summary()).endsWith(", 7 actions (damaged)");
            assertThat(game.damage()).contains(loss);

            Session<QuestAction, QuestView> session = store.resume(game, SESAME);
            store.begin(session, true);
            assertThat(warnings).containsExactly(loss + " The damaged file is kept as " + kept + ".");
            play(store, session, 1);

            assertThat(Iterables.getOnlyElement(store.unfinished()).summary()).endsWith(", 8 actions");
            store.discard(store.unfinished().get(0));
        }
        assertThat(Files.readString(kept)).isEqualTo(damaged);
    }

    @Test
    void anEncryptedFileIsReplacedOnlyIfThisGamesKeyOpensItAsASave() throws IOException {
        byte[] save = new SaveFormat<>(QuestModule.INSTANCE).encode(newGame(2));
        Path own = Files.write(folder.resolve("own.age"), SESAME.newKey().encrypt(save, ""));
        Path friends = Files.write(folder.resolve("friend.age"), new PretendEncryption("barley").encrypt(save, ""));
        Path diary = Files.write(folder.resolve("diary.age"), SESAME.newKey().encrypt(new byte[] {'h', 'i'}, ""));

        try (var store = store()) {
            store.begin(newGame(1), false);
            assertNotReplaced(store, own, "that file is encrypted, and this game is not");

            store.encrypt(SESAME);
            store.begin(newGame(1), false);
            assertNotReplaced(store, friends, "this game's passphrase does not open that file");
            assertNotReplaced(store, diary, "that file is not a save");
            store.save(own.toString());

            assertThat(store.replay(own, SESAME).seed()).isEqualTo(1);
        }
    }

    private static void assertNotReplaced(GameStore<?, ?> store, Path file, String reason) throws IOException {
        byte[] before = Files.readAllBytes(file);

        assertThatThrownBy(() -> store.save(file.toString())).hasMessageContaining(reason);
        assertThatThrownBy(() -> store.saveOnClose(file)).hasMessageContaining(reason);
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void theClosingFileIsCheckedAgainSinceItMayHaveChanged() throws IOException {
        Path file = folder.resolve("game.json");
        var store = store();
        store.saveOnClose(file);
        store.begin(newGame(1), false);
        Files.writeString(file, "My thesis");

        assertThatThrownBy(store::close).hasMessageContaining("that file is not a save");
        assertThat(file).hasContent("My thesis");
    }

    /** The first kind of action meets the limit on actions first, and the second the limit on bytes. */
    @ParameterizedTest
    @CsvSource({"7, 499998", "92, 165000"})
    void aGameThatOutgrowsASaveSaysSoAtOnceAndKeepsWhatFits(int actionLength, int actions) throws IOException {
        Session<QuestAction, QuestView> session = SampleGames.withPast(actions, actionLength);
        Path file = folder.resolve("long.json");
        var store = store();
        store.saveOnClose(file);
        store.begin(session, true);
        int start = session.match().step();
        while (warnings.isEmpty()
                && session.match().step() < start + 20_000
                && session.match().outcome().isEmpty()) {
            play(store, session, 1);
        }
        int last = session.match().step() - 1;
        play(store, session, 5);

        assertThat(last).isGreaterThan(start);
        assertThat(warnings)
                .containsExactly("The game has passed the limit of a save, which is 500,000 actions or 16 MiB."
                        + " Play goes on, but nothing after action " + Figures.of(last) + " is saved.");
        assertThat(store.isAutosaving()).isFalse();
        assertThatThrownBy(store::close).hasMessageContaining("saved only up to action " + Figures.of(last));
        assertThat(Saves.quest().read(file).match().step()).isEqualTo(last);
        assertThat(Iterables.getOnlyElement(store.unfinished()).summary())
                .endsWith(", " + Figures.of(last) + " actions");
    }

    @Test
    void aTildeAtThePromptIsTheHomeOfTheEnvironment() throws SaveException {
        environment.put("HOME", folder.toString());
        environment.put("USERPROFILE", folder.toString());
        try (var store = store()) {
            store.begin(newGame(1), false);

            assertThat(store.save("~/game.json")).isEqualTo(folder.resolve("game.json"));
        }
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

    private UnfinishedGame leaveAGame(boolean encrypted, int actions) throws SaveException {
        try (var store = store()) {
            if (encrypted) {
                store.encrypt(SESAME);
            }
            Session<QuestAction, QuestView> session = newGame(1);
            store.begin(session, true);
            play(store, session, actions);
            return Iterables.getOnlyElement(store.unfinished());
        }
    }

    private GameStore<QuestAction, QuestView> store() {
        return new GameStore<>(QuestModule.INSTANCE, environment, warnings::add);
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
