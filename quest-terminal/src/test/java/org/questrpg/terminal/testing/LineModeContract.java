package org.questrpg.terminal.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.collect.Iterables;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.terminal.launch.CommandRunner;
import picocli.CommandLine;

/** How either command treats a person, or a pipe that stands in for one. */
public abstract class LineModeContract extends CommandContract {
    private static final String ESCAPE = "\033";
    private static final Path PLAYTHROUGHS = Path.of("src/test/resources/playthroughs");

    /** Each {@code NAME.in} is piped to the command that its first line gives, and must print {@code NAME.txt}. */
    @TestFactory
    List<DynamicTest> playthroughsReadAsTheyDid() throws IOException {
        try (Stream<Path> files = Files.list(PLAYTHROUGHS)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".in"))
                    .sorted()
                    .map(name -> dynamicTest(name, () -> checkPlaythrough(name)))
                    .toList();
        }
    }

    private void checkPlaythrough(String name) throws IOException {
        List<String> lines = Files.readAllLines(PLAYTHROUGHS.resolve(name));
        Run run = command()
                .flags(lines.get(0).replaceFirst("# \\w+", ""))
                .piping(lines)
                .run();
        assertThat(run.err()).isEmpty();
        Golden.check(PLAYTHROUGHS.resolve(name.replace(".in", ".txt")), run.out());
    }

    @Test
    void inputThatEndsAtTheFirstQuestionEndsQuietly() {
        Run run = command().run();
        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).containsOnlyOnce("]> ").endsWith("]> \n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "buy", "attack"})
    void inputThatEndsInPlayEndsAfterOnePrompt(String nextAction) {
        List<String> played = upTo(nextAction);
        Run run = game().piping(played).run();
        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out().lines().filter(line -> line.endsWith("> "))).hasSize(1);
        assertThat(run.lastLine()).matches("outcome unfinished, actions " + played.size() + ", hash [0-9a-f]{16}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "0", "-1", "2147483648", "12345678901234567890"})
    void aNumberThatNamesNothingIsRefusedWithWhatWouldWork(String number) {
        for (String verb : List.of("attack", "buy")) {
            List<String> before = upTo(verb);
            Run run = game().piping(then(before, verb + " " + number)).run("--json");
            assertThat(run.messages("rejected"))
                    .singleElement()
                    .satisfies(rejected -> assertThat(rejected.get("reason").getAsString())
                            .containsAnyOf("Give ", "Choose from", "Try:", "Did you mean"));
            assertThat(run.lastLine())
                    .isEqualTo(game().piping(before).run("--json").lastLine());
        }
    }

    @Test
    void refusalsAndFreeCommandsCostNoTurnAndRollNoDie() {
        List<String> actions = wholeGame();
        List<String> asides = List.of(
                "hlep", "attack 9", "buy nothing", "map", "info", "inventory", "market", "odds", "hint", "help");
        List<String> interrupted = new ArrayList<>();
        for (int step = 0; step < actions.size(); step++) {
            if (step < 40) {
                interrupted.add(asides.get(step % asides.size()));
            }
            interrupted.add(actions.get(step));
        }
        assertThat(game().piping(interrupted).run().lastLine())
                .startsWith("outcome won")
                .isEqualTo(game().piping(actions).run().lastLine());
    }

    @Test
    void everyFreeCommandAnswersAtEveryPromptWithinEightyColumns() {
        List<String> lines = new ArrayList<>();
        for (String action : wholeGame()) {
            lines.addAll(List.of("help", "map", "info", "inventory", "market", "shop", action));
        }
        assertThat(game().piping(lines).run("--json").messages("rejected")).isEmpty();
        assertThat(game().piping(lines).run().out().lines().distinct()).allMatch(line -> line.length() < 80);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "buy", "attack"})
    void quitWorksAnywhere(String nextAction) {
        List<String> played = upTo(nextAction);
        Run run = game().piping(then(played, "QUIT", "help")).run();
        assertThat(run.status()).isZero();
        assertThat(run.lastLine()).startsWith("outcome quit, actions " + played.size() + ",");
    }

    @Test
    void theFirstQuestionTakesHelpAndQuit() {
        Run run = command().piping("help", "map", "quit", "").run();
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains("Answer the question", "The game has not begun yet.")
                .endsWith("]> quit\n");
    }

    @Test
    void emptyAnswersStartAGame() {
        assertThat(command().piping("", "").run().lastLine()).startsWith("outcome unfinished");
    }

    @Test
    void aSlipInAFreeCommandIsGuessed() {
        assertThat(game().piping("invntory").run().out()).contains("Did you mean \"inventory\"?");
    }

    @Test
    void anEmptyLineAtTheKeyboardSaysWhatWouldWork() {
        Run run = game().typing("").run("--plain", "--color", "never");
        assertThat(run.out()).contains("Type a command. Try: ", "actions 0,");
    }

    @Test
    void aControlCharacterInALineIsSpelledOut() {
        assertThat(game().piping(ESCAPE + "[2J", "info " + ESCAPE + "c").run().out())
                .doesNotContain(ESCAPE)
                .contains("\\u001b[2J");
    }

    @Test
    void autoFinishesAFightAndNoMore() {
        Run run = game().piping(then(upTo("attack"), "auto")).run("--json");
        List<String> events = run.messages("event").stream()
                .map(event -> event.get("event").getAsString())
                .toList();
        assertThat(events).containsOnlyOnce("battle-started", "battle-ended");
        assertThat(Iterables.getLast(run.messages("prompt"))
                        .getAsJsonObject("view")
                        .has("battle"))
                .isFalse();
    }

    @Test
    void aBotPlaysToTheEndWithoutReadingInput() {
        ByteArrayInputStream in = new ByteArrayInputStream(new byte[] {'x', '\n'});
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(game().run(in, out, out, "--bot", "greedy")).isZero();
        assertThat(in.available()).isEqualTo(2);
        assertThat(out.toString(StandardCharsets.UTF_8))
                .contains("outcome won, actions " + wholeGame().size() + ",");
    }

    @Test
    void aChosenSeedIsShownAndPlaysTheSameGameAgain() {
        Cli bot = command().flags(cast() + " --bot greedy");
        Run first = bot.run();
        String seed = first.out().lines().findFirst().orElseThrow().replaceFirst(".*, seed ", "");
        assertThat(bot.run("--seed", seed)).isEqualTo(first);
    }

    @Test
    void aRunLeavesNothingBehindForTheNext() {
        Cli bot = command().flags(cast() + " --bot greedy --seed");
        Run seven = bot.run(7);
        assertThat(bot.run(8).lastLine()).isNotEqualTo(seven.lastLine());
        assertThat(bot.run(7)).isEqualTo(seven);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "ar-EG", "de-DE"})
    void capitalsInAnotherLocaleAndTimeZoneGiveTheSameBytes(String language) {
        List<String> lines = Stream.concat(Stream.of("INFO", "INVENTORY", "HINT"), wholeGame().stream())
                .map(line -> line.toUpperCase(Locale.ROOT))
                .toList();
        Supplier<List<Run>> both =
                () -> List.of(game().piping(lines).run(), game().piping(lines).run("--json"));
        List<Run> usual = both.get();
        Locale locale = Locale.getDefault();
        TimeZone zone = TimeZone.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag(language));
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
            assertThat(both.get()).isEqualTo(usual);
        } finally {
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
        }
        assertThat(usual.get(1).messages("rejected")).isEmpty();
    }

    @Test
    void colourFollowsTheTerminalTheEnvironmentAndTheFlag() {
        Cli terminal = game().flags("--plain").typing("quit");
        assertThat(terminal.run().out()).contains(ESCAPE);
        assertThat(terminal.run("--color", "never").out()).doesNotContain(ESCAPE);
        assertThat(terminal.variable("NO_COLOR", "1").run().out()).doesNotContain(ESCAPE);
        assertThat(terminal.variable("NO_COLOR", "").run().out()).contains(ESCAPE);
        assertThat(terminal.variable("NO_COLOR", "1").run("--color", "always").out())
                .contains(ESCAPE);
        assertThat(game().typing("quit").variable("TERM", "dumb").run().out()).doesNotContain(ESCAPE);
        assertThat(game().run().out()).doesNotContain(ESCAPE);
        assertThat(game().run("--json", "--color", "always").out()).doesNotContain(ESCAPE);
    }

    @Test
    void colourChangesNothingButColour() {
        Cli cli = game().piping(wholeGame());
        assertThat(cli.run("--color", "always").out().replaceAll("\033\\[[0-9;]*m", ""))
                .isEqualTo(cli.run().out());
    }

    @Test
    void aClosedPipeEndsTheProgramQuietly() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try (OutputStream closed = Channels.newOutputStream(pipe.sink())) {
            assertThat(game().run(InputStream.nullInputStream(), closed, err, "--bot", "greedy"))
                    .isZero();
        }
        assertThat(err.size()).isZero();
    }

    @Test
    void aFullDiskIsAnError() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int octet) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(game().run(InputStream.nullInputStream(), full, err)).isEqualTo(1);
        assertThat(err.toString(StandardCharsets.UTF_8))
                .isEqualTo("The output could not be written: No space left on device.\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --sead 1                    | Did you mean "--seed"?
            --seed abc                  | --seed takes a whole number, not "abc".
            --seed 99999999999999999999 | has too many digits for --seed
            --seed 1 --seed 2           | --seed is given twice.
            --color red                 | --color takes one of auto, always, never
            --bot gredy                 | Did you mean "greedy"?
            catalgo                     | Did you mean "catalog"?
            --seed 1 catalog list       | Put a subcommand's flags after it.
            --load a.json --seed 1      | --seed cannot be used with --load
            @flags.txt                  | "@flags.txt" is not expected here.
            """)
    void wrongFlagsExitWithTwoAndSayWhy(String flags, String message) {
        assertWrongUsage(command().flags(flags).run(), message);
    }

    /** Asserts an exit status of 2, with one or two lines on standard error and none on standard output. */
    protected static void assertWrongUsage(Run run, String message) {
        assertThat(run.err()).contains(message).doesNotContain(ESCAPE);
        assertThat(run.err().lines()).hasSizeBetween(1, 2);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void onlyDebugShowsAStackTrace() {
        Cli missing = game().flags("--script missing.txt");
        assertThat(missing.run()).isEqualTo(new Run(1, "", "missing.txt: there is no such file.\n"));
        assertThat(missing.run("--debug").err()).contains("at org.questrpg.");
    }

    @Test
    void helpListsTheFlagsAndTheSubcommands() {
        Run run = command().run("--help");
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("--seed", "--script", "--json", "--bot", "catalog");
        assertThat(command().run("help")).isEqualTo(run);
    }

    @Test
    void everyCommandHasHelp() {
        assertHelp(CommandRunner.commandLine(List.of(module())), "");
    }

    private void assertHelp(CommandLine tested, String words) {
        for (String asking : List.of(words + " --help", words + " -h", "help " + words)) {
            Run run = command().flags(asking).run();
            assertThat(run.status()).as(asking + run.err()).isZero();
            assertThat(run.out()).contains("Usage: " + tested.getCommandSpec().qualifiedName());
        }
        tested.getSubcommands().forEach((name, subcommand) -> assertHelp(subcommand, words + " " + name));
    }

    @Test
    void aTypedGameIsOfferedAgainAndAPipedOneIsNot() {
        List<String> played = upTo("attack");
        Cli plain = command().flags("--plain --color never");
        game().piping(played).run();
        assertThat(plain.typing("quit").run().out()).doesNotContain("Continue");

        Run left = plain.flags(cast() + " --seed 42")
                .typing(played.toArray(String[]::new))
                .run();
        assertThat(left.lastLine()).startsWith("Your game is saved.");
        Run continued = plain.typing("9", "").run();
        assertThat(continued.out())
                .contains(
                        "Type a number from the list, or new.",
                        game().piping(played).run().lastLine());
    }
}
