package org.questrpg.terminal.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code simulate} does in both games. */
public abstract class SimulateContract extends CommandContract {
    /** A catalog that makes the game much harder, with a deadly monster whose name is {@code <b>Crab</b>}. */
    protected abstract String harderCatalog();

    /** The id of a weapon that the bots buy. */
    protected abstract String weapon();

    /** The subcommand, for the short game on one seed. */
    protected final Cli simulate() {
        return command().flags("simulate --seed 1 " + cast());
    }

    /** The one object that {@code --json} prints, without its timing. */
    protected final JsonObject summary(Object... arguments) {
        JsonObject summary = Iterables.getOnlyElement(
                simulate().flags("--json").run(arguments).messages());
        assertThat(summary.remove("actionsPerSecond").getAsLong()).isPositive();
        return summary;
    }

    @Test
    void theReportReadsAsItsGoldenDoes() {
        Run run = simulate().run("--games", 200);

        Golden.check(Path.of("src/test/resources/simulate.txt"), run.out().replaceAll(".*The run took.*\n", ""));
        assertThat(run.err()).isEmpty();
    }

    @Test
    void theResultIsTheSameOnAnyNumberOfThreads() {
        assertThat(summary("--games", 300, "--threads", 5)).isEqualTo(summary("--games", 300, "--threads", 1));
    }

    @Test
    void rangesThatAreRunApartAddUpToTheWholeRun() {
        long first = summary("--games", 30).get("actions").getAsLong();
        long rest = summary("--games", 20, "--first", 30).get("actions").getAsLong();

        assertThat(summary("--games", 50).get("actions").getAsLong()).isEqualTo(first + rest);
    }

    @Test
    void theCommandInTheReportPlaysTheOddGameAgain() {
        JsonObject shortest =
                summary("--games", 20).getAsJsonArray("oddGames").get(0).getAsJsonObject();
        String flags = simulate().run("--games", 20).out().replaceFirst("(?s).*To watch one: \\w+ ([^\n]*).*", "$1");

        JsonObject end =
                Iterables.getOnlyElement(command().flags(flags).run("--json").messages("end"));

        assertThat(flags).endsWith("--seed " + shortest.get("seed").getAsString());
        assertThat(end.get("actions")).isEqualTo(shortest.get("actions"));
    }

    @Test
    void gamesAtTheLimitAreCountedAsCutOff() {
        JsonObject summary = summary("--games", 4, "--max-actions", 3);

        assertThat(summary.get("cutOff").getAsInt()).isEqualTo(4);
        assertThat(summary.get("actions").getAsInt()).isEqualTo(12);
        assertThat(summary.getAsJsonArray("winsBySeat"))
                .extracting(JsonElement::getAsInt)
                .containsOnly(0);
        assertThat(simulate()
                        .run("--games", 4, "--max-actions", 3, "--html", folder.resolve("page.html"))
                        .out())
                .contains("4 of 4 games had not ended after 3 actions, and were cut off");
    }

    @Test
    void aRunWithoutFightsSaysNothingOfThem() {
        Run run = simulate().run("--games", 1, "--max-actions", 1);

        assertThat(run.out())
                .contains("Lengths")
                .doesNotContainIgnoringCase("fight")
                .doesNotContain("duel");
    }

    @Test
    void aComparisonPlaysEachCatalogAsARunOfItsOwnWould() throws IOException {
        Path harder = Files.writeString(folder.resolve("harder.json"), harderCatalog());

        JsonObject both = summary("--games", 40, "--against", harder);
        JsonObject second = both.remove("against").getAsJsonObject();
        second.remove("actionsPerSecond");

        assertThat(both).isEqualTo(summary("--games", 40));
        assertThat(second).isEqualTo(summary("--games", 40, "--catalog", harder));
        assertThat(simulate().run("--games", 40, "--against", harder).out())
                .containsPattern("fights lost +[\\d.]+% +[\\d.]+% +\\+[\\d.]+ +\\*");
    }

    @Test
    void aComparisonNamesBothStacksAndStacksTheSecond() throws IOException {
        Path harder = Files.writeString(folder.resolve("harder.json"), harderCatalog());
        Path cheap = Files.writeString(folder.resolve("cheap.json"), cheapWeapon());

        assertThat(simulate()
                        .run("--games", 5, "--catalog", harder, "--against", cheap)
                        .out())
                .contains("First: " + harder, "Second: " + cheap, "The second leaves out " + harder);
        assertThat(simulate()
                        .run("--games", 5, "--catalog", harder, "--against", harder, "--against", cheap)
                        .out())
                .contains("Second: " + harder + " + " + cheap)
                .doesNotContain("leaves out");
        JsonObject second =
                summary("--games", 20, "--against", harder, "--against", cheap).getAsJsonObject("against");
        second.remove("actionsPerSecond");
        assertThat(second).isEqualTo(summary("--games", 20, "--catalog", harder, "--catalog", cheap));
    }

    @Test
    void aSweepPlaysEachValueAsAFileWithThatValueWould() throws IOException {
        Path cheap = Files.writeString(folder.resolve("cheap.json"), cheapWeapon());
        String set = "weapons[" + weapon() + "].price=1,900";

        JsonArray runs = Iterables.getOnlyElement(
                        simulate().run("--json", "--games", 20, "--set", set).messages())
                .getAsJsonArray("runs");

        JsonObject first = runs.get(0).getAsJsonObject();
        assertThat(first.get("value").getAsString()).isEqualTo("1");
        assertThat(first.get("purchases"))
                .isEqualTo(summary("--games", 20, "--catalog", cheap).get("purchases"))
                .isNotEqualTo(runs.get(1).getAsJsonObject().get("purchases"));
        Path page = folder.resolve("page.html");
        assertThat(simulate().run("--games", 20, "--set", set, "--html", page).out())
                .containsPattern("Value +1 +900\n");
        assertThat(page).content().containsOnlyOnce("<svg").containsOnlyOnce("<table");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            weapons[0].price        | expected a path
            weapons[0].price=       | expected a path
            =1                      | the path is missing
            wepons[0].price=1       | Did you mean "weapons"?
            weapons[0].prize=1      | Did you mean "price"?
            weapons[999].price=1    | row "999"
            weapons[0].price.x=1    | End it there
            weapons[0].price=5,-1   | --set weapons[0].price=-1: weapons[0].price: expected
            weapons[0].price=many   | weapons[0].price: expected
            weapons[0].price=2,2    | is given twice
            """)
    void aFaultySweepIsWrongUsageAndPlaysNothing(String set, String message) {
        Run run = simulate().run("--set", set);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message);
    }

    private String cheapWeapon() {
        return "{\"extends\": \"builtin\", \"weapons\": [{\"id\": \"" + weapon() + "\", \"price\": 1}]}";
    }

    @Test
    void thePageHasChartsLoadsNothingAndKeepsNamesAsText() throws IOException {
        Path harder = Files.writeString(folder.resolve("harder.json"), harderCatalog());
        Path page = folder.resolve("page.html");

        simulate().run("--games", 40, "--catalog", harder, "--html", page);

        assertThat(page)
                .content()
                .contains("<svg", "&lt;b&gt;Crab&lt;/b&gt;")
                .doesNotContain("<b>", "<script", "src=", "href=", "url(", "NaN");
    }

    @Test
    void theReportIsNotLostWhenThePageCannotBeWritten() {
        Run run = simulate().run("--games", 2, "--html", folder.resolve("nowhere/page.html"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("Deadliest monsters");
        assertThat(run.err()).contains("page.html").hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource({"--games, 0", "--games, 1000000000001", "--first, -1", "--threads, 257", "--max-actions, 0"})
    void aNumberOutOfRangeIsWrongUsage(String flag, String value) {
        Run run = simulate().run(flag, value);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(flag + ": expected a whole number from", "found " + value);
    }
}
