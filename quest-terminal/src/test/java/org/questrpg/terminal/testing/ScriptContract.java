package org.questrpg.terminal.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.RecordComponent;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.json.Json;
import org.questrpg.core.Event;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.economy.TradeEvent;
import org.questrpg.core.progression.ProgressEvent;

/** How either command plays a script, and speaks JSON. */
public abstract class ScriptContract extends CommandContract {
    private static final String NO_HASH = "0123456789abcdef";

    private String gameId() {
        return module().id();
    }

    private String hashAfter(List<String> actions) {
        return game().piping(actions)
                .run("--json")
                .messages("end")
                .get(0)
                .get("hash")
                .getAsString();
    }

    private List<String> header() {
        JsonObject start = game().run("--json").messages("start").get(0);
        return List.of("game " + gameId(), "seed 42", "setup " + start.get("setup") + "  # as in the start message");
    }

    private List<String> standalone() {
        List<String> lines = new ArrayList<>(header());
        lines.addAll(wholeGame());
        return then(lines, "expect outcome won", "expect hash " + hashAfter(wholeGame()));
    }

    @Test
    void aFileAPipeAndADashPrintTheSame() throws IOException {
        List<String> actions = wholeGame();
        Run fromFile = game().run("--script", script(actions));
        assertThat(fromFile.lastLine())
                .isEqualTo("outcome won, actions " + actions.size() + ", hash " + hashAfter(actions));
        assertThat(game().piping(actions).run()).isEqualTo(fromFile);
        assertThat(game().piping(actions).run("--script", "-")).isEqualTo(fromFile);
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--script FILE", "--script FILE --json", "--script -", "--script - --json", "--plain"})
    void aScriptIsCheckedToItsEndWhenNobodyReadsTheOutput(String flags) throws IOException {
        for (String outcome : List.of("won", "quit")) {
            Path file = script(then(wholeGame(), "expect outcome " + outcome));
            Run run = unread(game().flags(flags.replace("FILE", file.toString())), Files.newInputStream(file));

            assertThat(run.status()).isEqualTo(outcome.equals("won") ? 0 : 1);
            assertThat(run.err().contains("Expected the outcome quit")).isEqualTo(outcome.equals("quit"));
        }
    }

    @Test
    void aFaultyCatalogFailsItsCheckWhenNobodyReadsTheOutput() throws IOException {
        Path sound = Files.writeString(folder.resolve("sound.json"), "{\"extends\": \"builtin\"}");
        Cli check = command().flags("catalog check " + sound + " missing.json");

        assertThat(unread(check, InputStream.nullInputStream()).status()).isOne();
    }

    @Test
    void anEndlessPipeIsLeftWhenNobodyReadsTheOutput() throws IOException {
        InputStream blankLines = new InputStream() {
            @Override
            public int read() {
                return '\n';
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                Arrays.fill(buffer, offset, offset + length, (byte) read());
                return length;
            }
        };

        assertThat(unread(game(), blankLines)).isEqualTo(new Run(0, "", ""));
    }

    /** Runs as in a pipe to a {@code head} that has left. */
    private static Run unread(Cli cli, InputStream input) throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try (input;
                OutputStream closed = Channels.newOutputStream(pipe.sink())) {
            return new Run(cli.run(input, closed, err), "", err.toString(StandardCharsets.UTF_8));
        }
    }

    @Test
    void maxActionsStopsAGameAndItsExpectationsAreStillChecked() throws IOException {
        String hash = hashAfter(wholeGame().subList(0, 9));
        Run bots = game().run("--bot", "greedy", "--max-actions", 9);
        assertThat(bots.status()).isZero();
        assertThat(bots.lastLine()).isEqualTo("outcome unfinished, actions 9, hash " + hash);
        assertThat(bots.err()).contains("--max-actions");

        Cli scripted = game().flags("--max-actions 9 --script");
        assertThat(scripted.run(script(then(wholeGame(), "expect hash " + hash)))
                        .status())
                .isZero();
        assertThat(scripted.run(script(then(wholeGame(), "expect outcome won"))).status())
                .isOne();
        assertThat(game().run("--max-actions", 0).status()).isEqualTo(2);
    }

    @Test
    void botsThatPlayUnusuallyLongSaySoOnce() throws IOException {
        String rules = gameId().equals("quest")
                ? "{'mapSize': 32, 'blockedPercent': 0, 'marketPercent': 100}"
                : "{'start': {'hp': 1000000, 'defense': 1000000}}";
        Path endless = Files.writeString(
                folder.resolve("endless.json"), ("{'extends': 'builtin', 'rules': " + rules + "}").replace('\'', '"'));
        Run run = command().flags("--seed 1 --bot greedy --max-actions 41000").run("--catalog", endless);

        assertThat(run.err()).containsOnlyOnce("Bots have played 20,000 actions in a row");
        assertThat(command().run("catalog", "check", endless).out()).contains("Warning: fights");
        assertThat(game().run("--bot", "greedy").err()).isEmpty();
    }

    @Test
    void blankLinesAndCommentsInAFileAddNothingToTheJson() throws IOException {
        String action = wholeGame().get(0);
        Run tidy = game().run("--json", "--script", script(List.of(action)));

        assertThat(game().run("--json", "--script", script(List.of(action, "  ", "# done", ""))))
                .isEqualTo(tidy);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void anUntidyScriptPlaysAsATidyOne(String lineEnd) throws IOException {
        String untidy = standalone().stream()
                .map(line -> line.startsWith("setup")
                        ? line
                        : "  " + line.toUpperCase(Locale.ROOT).replace(" ", " \t ") + "\u00a0 # why")
                .collect(Collectors.joining(lineEnd + lineEnd, "\uFEFF# A comment." + lineEnd, ""));
        Run run = command().run("--script", Files.writeString(folder.resolve("untidy.txt"), untidy));
        assertThat(run.err()).isEmpty();
        assertThat(run.lastLine()).isEqualTo(game().piping(wholeGame()).run().lastLine());
    }

    @Test
    void aRefusedLineStopsAScriptAndNamesItsPlace() throws IOException {
        Path file = script(List.of("# A comment.", "", wholeGame().get(0), "atack", "help"));
        Run run = game().run("--script", file);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).isEqualTo(file + ":4: There is no command \"atack\". Did you mean \"attack\"?\n");
        assertThat(run.lastLine()).startsWith("outcome unfinished, actions 1,");
        assertThat(game().piping("atack").run("--script", "-").err()).startsWith("<stdin>:1: ");
    }

    @Test
    void aRefusedLineInAPipeIsReportedAndPlayGoesOn() {
        Run run = game().piping("atack", wholeGame().get(0)).run();
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("Did you mean \"attack\"?", "actions 1,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            expect outcome quit          | Expected the outcome quit, but after
            expect hash 0123456789abcdef | Expected the hash 0123456789abcdef, but after
            expect outcome wno           | Did you mean "won"?
            expect hash 12               | A hash is 16 hexadecimal digits
            expect                       | Write "expect outcome won"
            attack                       | The game is over, so "attack" is left over.
            """)
    void whatFollowsTheEndIsChecked(String line, String message) throws IOException {
        List<String> lines = then(wholeGame(), line);
        for (Run run : List.of(
                game().run("--script", script(lines)),
                game().piping(lines).run(),
                game().piping(lines).run("--script", "-"))) {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).contains(":" + lines.size() + ": ", message);
            assertThat(run.lastLine()).startsWith("outcome won");
        }
    }

    @Test
    void anExpectationIsCheckedWhereItStands() throws IOException {
        List<String> opening = upTo("attack");
        List<String> lines = then(opening, "expect hash " + hashAfter(opening), "expect outcome unfinished", "attack");
        assertThat(game().run("--script", script(lines)).status()).isZero();
        assertThat(game().run("--script", script(then(lines, "expect outcome won")))
                        .status())
                .isEqualTo(1);
    }

    @Test
    void neitherQuitNorABotSkipsAnExpectation() throws IOException {
        assertThat(game().run("--script", script(List.of("quit", "expect outcome quit")))
                        .status())
                .isZero();
        assertThat(game().run("--script", script(List.of("quit", "expect outcome won")))
                        .status())
                .isEqualTo(1);
        Cli bot = game().flags("--bot greedy --script");
        assertThat(bot.run(script(List.of("expect hash " + hashAfter(wholeGame()))))
                        .status())
                .isZero();
        assertThat(bot.run(script(List.of("expect hash " + NO_HASH))).status()).isEqualTo(1);
    }

    @Test
    void aScriptWithAHeaderNeedsNoFlagsAndToleratesItsOwn() throws IOException {
        List<String> lines = standalone();
        Run alone = command().run("--script", script(lines));
        assertThat(alone.status()).isZero();
        assertThat(game().run("--script", script(lines))).isEqualTo(alone);
        assertThat(command().piping(lines).run("--script", "-")).isEqualTo(alone);
        assertThat(command().piping(lines).run().out()).endsWith(alone.out());
    }

    @Test
    void aFlagOverrulesTheHeader() throws IOException {
        assertThat(command().run("--script", script(header()), "--seed", 7).out())
                .contains(", seed 7\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game chess        | This script is for "chess"
            seed forty-two    | A seed is a whole number
            setup bram        | A setup line holds one JSON object
            setup {"bogus":1} | setup.bogus: unknown key
            catalog {}        | catalog: is not a catalog of
            """)
    void aBadHeaderLineIsNamed(String line, String message) throws IOException {
        Path file = script(List.of("# A comment.", line));
        Run run = command().run("--script", file);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).startsWith(file + ":2: ").contains(message);
    }

    @Test
    void aHeaderLineThatIsRepeatedLateOrOverruledByASaveIsRefused() throws IOException {
        assertThat(command()
                        .run("--script", script(List.of("seed 1", "seed 2")))
                        .err())
                .contains(":2: The header has a seed line already.");
        assertThat(game().run("--script", script(List.of("map", "seed 2"))).err())
                .contains(":2: A header line comes before");
        Path save = folder.resolve("save.json");
        game().run("--save", save);
        assertThat(command().run("--load", save, "--script", script(header())).err())
                .contains(":2: A saved game has its own seed.");
    }

    @Test
    void aFileThatIsNoScriptSaysWhy() throws IOException {
        Path utf16 = Files.writeString(folder.resolve("utf16.txt"), "# A comment.\nmap\n", StandardCharsets.UTF_16);
        assertThat(game().run("--script", utf16).err()).startsWith(utf16 + ": this is not UTF-8 text.");
        assertThat(game().run("--script", folder).err()).startsWith(folder + ": this is a folder.");
    }

    @Test
    void aLineWithNoEndIsRefusedAtItsLimit() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'x';
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(game().run(endless, OutputStream.nullOutputStream(), err)).isEqualTo(1);
        assertThat(err.toString(StandardCharsets.UTF_8))
                .startsWith("<stdin>:1: a line has at most 8,388,608 characters");
    }

    @Test
    void jsonPromptsBeforeEveryLineAndEndsWithTheOutcome() {
        Run run = game().piping("hint", "", "# A comment.", "atack", "quit").run("--json");
        assertThat(run.types())
                .containsExactly("start", "prompt", "reply", "prompt", "prompt", "prompt", "rejected", "prompt", "end");
        JsonObject hint = run.messages("reply").get(0);
        assertThat(run.messages("prompt").get(0).getAsJsonArray("legal")).contains(hint.get("action"));
        assertThat(run.messages("rejected").get(0).get("code").getAsString()).isEqualTo("unknown-command");
        assertThat(run.lastLine())
                .isEqualTo("{\"type\":\"end\",\"outcome\":\"quit\",\"winners\":[],\"actions\":0,\"hash\":\""
                        + hashAfter(List.of()) + "\"}");
    }

    @Test
    void jsonGivesTheSeedAsText() {
        assertThat(command().run("--json", "--seed", Long.MIN_VALUE).out())
                .startsWith("{\"type\":\"start\",\"protocol\":1,\"game\":\"" + gameId()
                        + "\",\"seed\":\"-9223372036854775808\",\"setup\":{");
    }

    @Test
    void jsonEndsWithEndAfterARefusedScriptLine() throws IOException {
        Run run = game().run("--json", "--script", script(List.of("atack")));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.types()).containsExactly("start", "prompt", "rejected", "end");
    }

    @Test
    void jsonOddsGiveEachChoiceAndAForecast() {
        JsonObject odds = game().piping(then(upTo("attack"), "odds"))
                .run("--json")
                .messages("reply")
                .get(0);
        assertThat(odds.getAsJsonArray("choices")
                        .get(0)
                        .getAsJsonObject()
                        .get("action")
                        .getAsString())
                .isEqualTo("attack 1");
        JsonObject forecast = odds.getAsJsonObject("forecast");
        assertThat(Stream.of("win", "escape", "lose")
                        .mapToInt(key -> forecast.get(key).getAsInt())
                        .sum())
                .isEqualTo(100);
    }

    @Test
    void aProgramThatWaitsForEachPromptCanPlayToTheEnd() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Iterator<String> actions = wholeGame().iterator();
        InputStream program = new InputStream() {
            @Override
            public int read() {
                throw new UnsupportedOperationException("lines are sent whole");
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                assertThat(new Run(0, out.toString(StandardCharsets.UTF_8), "").lastLine())
                        .startsWith("{\"type\":\"prompt\"");
                out.reset();
                byte[] line = (actions.next() + "\r\n").getBytes(StandardCharsets.UTF_8);
                System.arraycopy(line, 0, buffer, offset, line.length);
                return line.length;
            }
        };
        assertThat(game().run(program, out, out, "--json")).isZero();
        assertThat(out.toString(StandardCharsets.UTF_8)).contains("{\"type\":\"end\",\"outcome\":\"won\"");
    }

    /** The game's own events. */
    protected abstract Class<? extends Event> ownEvents();

    @Test
    void theManualListsEveryEventWithItsFields() throws IOException {
        String manual = Files.readString(Path.of("../docs/scripting.md"));
        for (Class<?> family : List.of(CombatEvent.class, TradeEvent.class, ProgressEvent.class, ownEvents())) {
            for (Class<?> event : family.getPermittedSubclasses()) {
                List<String> fields = Arrays.stream(event.getRecordComponents())
                        .map(RecordComponent::getName)
                        .toList();
                assertThat(fields).doesNotContain("type", "event");
                assertThat(manual).contains("| `" + Json.name(event) + "` | " + String.join(", ", fields) + " |");
            }
        }
    }
}
