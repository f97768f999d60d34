package org.questrpg.terminal.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What both commands promise about saves and replays. */
public abstract class SavingContract extends CommandContract {
    private List<String> actions;
    private Path save;

    @BeforeEach
    void planAGame() {
        actions = wholeGame();
        save = folder.resolve("game.json");
    }

    @Test
    void savingAndLoadingAtEveryPromptGivesTheSameGame() {
        List<String> opening = actions.subList(0, Math.min(actions.size() - 1, 40));
        game().piping("save " + save).run();
        for (String action : opening) {
            assertThat(command().piping(action, "save").run("--load", save).err())
                    .isEmpty();
        }
        Run rest = command()
                .piping(actions.subList(opening.size(), actions.size()))
                .run("--load", save);

        assertThat(rest.lastLine())
                .startsWith("outcome won")
                .isEqualTo(unbroken().lastLine());
    }

    @Test
    void aScriptedRunWritesOnlyTheFileThatItIsAskedFor() {
        game().piping(half()).run();
        game().run("--bot", "greedy");
        assertThat(folder).isEmptyDirectory();

        Run saved = game().piping(half()).run("--save", save);

        assertThat(folder.toFile().list()).containsExactly("game.json");
        assertThat(command().piping("# nothing").run("--load", save).lastLine()).isEqualTo(saved.lastLine());
    }

    @Test
    void aTypedGameSavesItselfAndIsOfferedNextTime() {
        game().typing(half().toArray(String[]::new)).run("--plain");
        List<String> answers = new ArrayList<>(List.of("1"));
        answers.addAll(actions.subList(half().size(), actions.size()));

        Run continued = command().typing(answers.toArray(String[]::new)).run("--plain");

        assertThat(continued.out())
                .contains(
                        "Unfinished game",
                        half().size() + " actions",
                        unbroken().lastLine());
    }

    @Test
    void aSaveThatFailsIsReportedAndPlayGoesOn() {
        List<String> lines = new ArrayList<>(actions);
        lines.add(1, "save " + folder.resolve("missing/game.json"));

        Run run = game().piping(lines).run();

        assertThat(run.prose()).contains("not saved: its folder does not exist.");
        assertThat(run.lastLine()).isEqualTo(unbroken().lastLine());
    }

    @Test
    void aFileThatIsNoSaveIsNeverSavedOver() throws IOException {
        Path script = script(half());
        String refusal = script + ": not saved: that file is not a save.";

        assertFails(game().run("--script", script, "--save", script), 1, refusal);
        assertFails(command().run("replay", savedGame(), "--save", script), 1, refusal);
        assertThat(game().piping("save " + script).run().prose()).contains("that file is not a save.");
        assertThat(Files.readAllLines(script)).isEqualTo(half());
    }

    @Test
    void aBadFileGetsOneLineThatNamesItAndIsLeftAlone() throws IOException {
        String whole = Files.readString(savedGame());
        Path empty = Files.createFile(folder.resolve("empty.json"));
        String half = whole.substring(0, whole.length() / 2);
        Files.writeString(save, half);

        for (Path bad : List.of(folder.resolve("missing.json"), folder, empty, save)) {
            assertFails(command().run("--load", bad, "--save", bad), 1, bad + ": ");
            assertFails(command().run("replay", bad), 1, bad + ": ");
        }
        assertThat(save).hasContent(half);
        assertThat(empty).isEmptyFile();
    }

    @Test
    void aReplayHasTheEventsOfAGameWithRefusalsAndFreeCommands() {
        List<String> lines = new ArrayList<>();
        for (String action : actions) {
            lines.addAll(List.of("dance", "attack 9", "inventory", lines.size() < 40 ? "hint" : "map", action));
        }
        Run played = game().piping(lines).run("--json", "--save", save);

        Run replayed = command().run("replay", save, "--json");

        assertThat(played.types()).contains("rejected", "reply");
        assertThat(replayed.status()).isZero();
        assertThat(replayed.messages())
                .isEqualTo(played.messages().stream()
                        .filter(message -> List.of("start", "event", "end")
                                .contains(message.get("type").getAsString()))
                        .toList());
    }

    @Test
    void aReplayNumbersItsActionsAndSaysThatItMatches() {
        Run replayed = command().run("replay", savedGame());

        assertThat(replayed.out()).contains("\n1> " + actions.get(0) + "\n", "The replay matches the save.");
        assertThat(replayed.lastLine()).isEqualTo(unbroken().lastLine());
    }

    @Test
    void aChangedActionFailsTheReplayNamingWhereAndCannotBeLoaded() throws IOException {
        JsonObject edited =
                JsonParser.parseString(Files.readString(savedGame())).getAsJsonObject();
        edited.getAsJsonArray("actions").set(6, new JsonPrimitive("attack 9"));
        Files.writeString(save, edited.toString());
        Path branch = folder.resolve("branch.json");
        String difference = save + ": The replay differs in actions 1 to 7";

        assertFails(command().run("replay", save), 1, difference);
        assertFails(command().run("replay", save, "--until", 3, "--save", branch), 1, difference);
        assertFails(command().run("--load", save), 1, save + ": the save has been edited");
        assertThat(command().run("replay", save, "--json").types()).endsWith("end");
        assertThat(command().run("replay", save, "--to-script").out()).isEmpty();
        assertThat(branch).doesNotExist();
    }

    @Test
    void aBranchIsTheSaveThatWouldHaveBeenMadeThere() {
        Path branch = folder.resolve("branch.json");
        Path then = folder.resolve("then.json");
        game().piping(half()).run("--save", then);

        command().run("replay", savedGame(), "--until", half().size(), "--save", branch);

        assertThat(branch).hasSameBinaryContentAs(then);
    }

    @Test
    void aScriptFromAReplayStandsAloneAndChecksItsHash() throws IOException {
        game().run("--bot", "greedy", "--save", save);
        String text = command().run("replay", save, "--to-script").out();
        Path script = Files.writeString(folder.resolve("bug.txt"), text);

        Run run = command().run("--script", script);

        assertThat(text).contains("seed 42\n", "\nexpect outcome won\nexpect hash ");
        assertThat(run.status()).isZero();
        assertThat(run.lastLine()).isEqualTo(unbroken().lastLine());
    }

    @Test
    void flagsOfAReplayThatMakeNoSenseAreWrongUsage() {
        Cli replay = command().flags("replay");
        savedGame();

        assertFails(replay.run(save, "--until", actions.size() + 1), 2, "--until takes 0 to " + actions.size());
        assertFails(replay.run(save, "--until", -1), 2, "--until takes");
        assertFails(replay.run(save, "--until", 1, "--save", save), 2, "--save names the file that is replayed");
        assertFails(replay.run(save, "--to-script", "--json"), 2, "--to-script and --json");
        assertFails(replay.run(save, "--encrypt"), 2, "--encrypt protects");
    }

    @Test
    void anEncryptedSaveIsRecognisedAndNeedsItsPassphrase() throws IOException {
        Run saved = game().variable("QUEST_PASSPHRASE", "sesame").piping(half()).run("--encrypt", "--save", save);
        Cli load = command().piping("# nothing");

        assertThat(Files.readString(save, StandardCharsets.ISO_8859_1)).startsWith("age-encryption.org/v1\n-> scrypt ");
        assertThat(load.variable("QUEST_PASSPHRASE", "sesame")
                        .run("--load", save)
                        .lastLine())
                .isEqualTo(saved.lastLine());
        assertFails(
                load.variable("QUEST_PASSPHRASE", "barley").run("--load", save), 1, save + ": the passphrase is wrong");
    }

    @Test
    void aFileThatCannotBeWrittenIsRefusedBeforeAnythingIsPlayed() {
        Path lost = folder.resolve("nope/x.json");
        for (Run run : List.of(
                game().run("--bot", "greedy", "--save", lost),
                game().run("--bot", "greedy", "--encrypt", "--save", lost),
                command().run("replay", savedGame(), "--save", lost))) {
            assertFails(run, 1, lost + ": not saved: its folder does not exist.");
            assertThat(run.out()).isEmpty();
        }
        Run intoAFolder = game().run("--bot", "greedy", "--save", folder);

        assertFails(intoAFolder, 1, folder + ": not saved: this is a folder.");
        assertThat(intoAFolder.out()).isEmpty();
    }

    @Test
    void anEncryptedSaveIsReplacedOnlyUnderItsOwnPassphrase() throws IOException {
        Cli sesame = game().variable("QUEST_PASSPHRASE", "sesame").piping(half());
        sesame.run("--encrypt", "--save", save);
        byte[] before = Files.readAllBytes(save);

        assertFails(sesame.run("--save", save), 1, save + ": not saved: that file is encrypted, and this game is not.");
        assertFails(
                sesame.variable("QUEST_PASSPHRASE", "barley").run("--encrypt", "--save", save),
                1,
                save + ": not saved: this game's passphrase does not open that file.");
        assertThat(save).hasBinaryContent(before);
        assertThat(sesame.run("--encrypt", "--save", save).err()).isEmpty();
    }

    @Test
    void aBranchOfAnEncryptedSaveIsEncrypted() throws IOException {
        Path branch = folder.resolve("branch.json");
        game().variable("QUEST_PASSPHRASE", "sesame").piping(half()).run("--encrypt", "--save", save);

        command().variable("QUEST_PASSPHRASE", "sesame").run("replay", save, "--until", 2, "--save", branch);

        assertThat(Files.readString(branch, StandardCharsets.ISO_8859_1)).startsWith("age-encryption.org/v1");
    }

    @Test
    void aJournalDamagedInMidFileIsRefusedByItsLineAndContinuedWithAWarning() throws IOException {
        game().typing(half().toArray(String[]::new)).run("--plain");
        Path journal;
        try (Stream<Path> files = Files.walk(folder)) {
            journal = files.filter(file -> file.toString().endsWith(".journal"))
                    .findFirst()
                    .orElseThrow();
        }
        List<String> lines = new ArrayList<>(Files.readAllLines(journal));
        lines.set(4, lines.get(4).replace("actions", "actionr"));
        Files.writeString(journal, String.join("\n", lines) + "\n");

        assertFails(command().run("--load", journal), 1, journal + ": line 5 of the journal is damaged.");
        assertFails(command().run("replay", journal), 1, journal + ": line 5 of the journal is damaged.");
        Run continued = command().typing("1").run("--plain");
        assertThat(continued.prose()).contains("2 actions (damaged)", "Game 1: Line 5 of this game's file is damaged");
        assertThat(continued.err()).contains("The damaged file is kept as");
    }

    private List<String> half() {
        return actions.subList(0, actions.size() / 2);
    }

    private Run unbroken() {
        return game().piping(actions).run();
    }

    private Path savedGame() {
        game().piping(actions).run("--save", save);
        return save;
    }

    private static void assertFails(Run run, int status, String start) {
        assertThat(run.err()).startsWith(start).hasLineCount(1);
        assertThat(run.status()).isEqualTo(status);
    }
}
