package org.questrpg.terminal.test;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.lab.Lab;
import org.questrpg.terminal.testing.Cli;
import org.questrpg.terminal.testing.Run;

/** Scripts as tests: situations, fixed dice and expectations, and many games through one pipe. */
class TestCommandTest {
    private static final String BEETLE = """
            game quest
            seed 1
            setup {"heroes":[{"id":"bram","items":["short-sword"],"hp":30}],"fight":["burrow-beetle"]}
            dice hit yes no
            attack
            expect event hit target.id=burrow-beetle damage=48
            expect no event fell
            expect heroes[0].hp 35
            expect refused move up
            """;

    @TempDir
    Path folder;

    @Test
    void theScriptPassesAsATestAndWhenItIsShown() throws IOException {
        Path file = write("beetle.txt", BEETLE);

        assertThat(quest().run("test", file).out()).isEqualTo("ok    " + file + "\n1 script: 1 passed, 0 failed.\n");
        assertThat(quest().run("--script", file).status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            damage=48      | damage=47        | 6 | Expected the event hit target.id=burrow-beetle damage=47, but there was hit target.id=burrow-beetle damage=48.
            hp 35          | hp 36            | 8 | Expected heroes[0].hp to be 36, but it is 35.
            hp 35          | hp < 35          | 8 | to be less than 35, but it is 35.
            hp 35          | hp != 35         | 8 | to be other than 35, but it is 35.
            "hp":30        | "hp":31          | 8 | but it is 36.
            [0].hp         | [1].hp           | 8 | heroes has a size of 1
            [0].hp         | [0].fulHp        | 8 | Did you mean "fullHp"?
            hit yes no     | hit no no        | 6 | but the events were missed
            hit yes no     | hit yes no yes   | 4 | the script ended with "yes" unused.
            hit yes no     | hti yes no       | 4 | Did you mean "hit"?
            no event fell  | no event fel     | 7 | Did you mean "fell"?
            no event fell  | no event fell hwo.id=bram | 7 | Did you mean "who"?
            no event fell  | no event fell who.id=bramm | 7 | Did you mean "bram"?
            no event fell  | no event fell who.id=zzz | 7 | There is no id "zzz".
            no event fell  | no event fell who.name=Burrow | 7 | Did you mean "Burrow Beetle"?
            no event fell  | no event bought item=short-swrod | 7 | Did you mean "short-sword"?
            hp 35          | who.id != bramm  | 8 | Did you mean "bram"?
            refused move up | refused move upp | 9 | Did you mean "up"?
            no event fell  | no event missed  | 7 | Expected no event missed, but there was missed
            refused move up | refused attack  | 9 | Expected "attack" to be refused, but it is allowed.
            refused move up | refused mvoe up | 9 | Did you mean "move"?
            ["burrow-beetle"] | ["burow-beetle"] | 3 | Did you mean "burrow-beetle"?
            """)
    void aChangedScriptFailsAtItsLineAndSaysWhatThereWas(String from, String to, int line, String message)
            throws IOException {
        Path file = write("beetle.txt", BEETLE.replace(from, to));

        Run test = quest().run("test", file);
        Run shown = quest().run("--script", file);

        assertThat(test.out()).startsWith("FAIL  " + file + ":" + line + ": ").contains(message);
        assertThat(shown.err()).startsWith(file + ":" + line + ": ").contains(message);
        assertThat(List.of(test.status(), shown.status())).containsOnly(1);
    }

    @Test
    void whatTheGameHasMayBeExpectedNotToAppear() throws IOException {
        Path file = write("absent.txt", BEETLE + """
                expect no event hit target.id=tide-crab
                expect no event hit target.name="Burrow Beetle 2"
                expect heroes[0].who.id != ilse
                expect refused unknown-name attack tide-crab
                """);

        assertThat(quest().run("test", file).out()).startsWith("ok");
    }

    @Test
    void aFolderIsRunWholeAndReportedForACi() throws Exception {
        write("a<&>.txt", BEETLE.replace("35", "36"));
        write("b.txt", BEETLE);
        Path report = folder.resolve("report.xml");

        Run run = quest().run("test", folder, "--junit", report);

        assertThat(run.lastLine()).isEqualTo("2 scripts: 1 passed, 1 failed.");
        var xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(report.toFile());
        assertThat(xml.getElementsByTagName("testcase").getLength()).isEqualTo(2);
        assertThat(xml.getElementsByTagName("failure").item(0).getTextContent()).contains("a<&>.txt:8: ");
    }

    @Test
    void aSituationSavesAndReplaysUnlessItsDiceAreFixed() throws IOException {
        Path save = folder.resolve("game.json");
        Path seeded = write("seeded.txt", BEETLE.substring(0, BEETLE.indexOf("dice")) + "attack\n");

        assertThat(quest().run("--script", write("fixed.txt", BEETLE), "--save", save)
                        .err())
                .contains("fixed dice cannot be saved");
        String end = quest().run("--script", seeded, "--save", save).lastLine();
        assertThat(quest().run("--load", save).lastLine()).isEqualTo(end);
        assertThat(quest().run("replay", save).out()).contains("The replay matches the save.");
    }

    @Test
    void onePipePlaysManyGamesOnTheSeedsOfTheLab() {
        Run run = Cli.of(BoardModule.INSTANCE, folder)
                .piping("quit", "resign", "quit")
                .run("--json", "--games", 3, "--seed", 9, "--players", "Ann,Bo");

        assertThat(run.messages("start"))
                .extracting(start -> start.get("seed").getAsLong())
                .containsExactly(Lab.seedOf(9, 0), Lab.seedOf(9, 1), Lab.seedOf(9, 2));
        assertThat(run.messages("end"))
                .extracting((JsonObject end) -> end.get("outcome").getAsString())
                .containsExactly("quit", "won", "quit");
    }

    private Cli quest() {
        return Cli.of(QuestModule.INSTANCE, folder.resolve("data"));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
