package org.questrpg.cli.quest;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.GameModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.terminal.testing.Cli;
import org.questrpg.terminal.testing.LineModeContract;
import org.questrpg.terminal.testing.Run;

class QuestLineModeTest extends LineModeContract {
    @Override
    protected GameModule<?, ?, ?, ?> module() {
        return QuestModule.INSTANCE;
    }

    @Override
    protected String cast() {
        return "--heroes bram --goal-level 2";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --heroes=                      | 1 to 3 heroes, not 0
            --heroes bram,ilse,tove,cedric | 1 to 3 heroes, not 4
            --heroes bram,BRAM             | bram is in the party twice
            --heroes brom                  | Did you mean "bram"?
            --heroes bram ilse             | Join a list with commas
            --goal-level 1                 | --goal-level: expected a whole number from 2 to 100
            --map-size 33                  | --map-size: expected a whole number from 4 to 32
            """)
    void anImpossibleSetupIsWrongUsage(String flags, String message) {
        assertWrongUsage(command().flags(flags).run(), message);
    }

    @Test
    void spacingAndCapitalsDoNotMatter() {
        assertThat(game().piping("  BUY \t 1   Short-Sword \r").run().lastLine())
                .contains("actions 1,")
                .isEqualTo(game().piping("buy 1 short-sword").run().lastLine());
    }

    @Test
    void aBotWithNoPartyTakesTheFirstHeroOfEachClassToLevelTen() {
        Run run = command().run("--seed", 42, "--bot", "greedy");
        assertThat(run.prose())
                .contains("Lead Bram Hollowell, Ilse Emberlight and Cedric Dawnward to level 10.", "The quest is won!");
        assertThat(run.lastLine()).startsWith("outcome won");
    }

    @ParameterizedTest
    @CsvSource({"'', 3", "medium, 5", "10, 10"})
    void aNewcomerChoosesAPartyAndALength(String answer, int goal) {
        assertThat(command().piping("4, Bram", answer).run().out())
                .contains("Lead Ilse Emberlight and Bram Hollowell to level " + goal + ".");
    }

    @Test
    void aCatalogsOwnGoalIsTheOneOffered() throws IOException {
        Path catalog = Files.writeString(
                folder.resolve("long.json"), "{\"extends\": \"builtin\", \"rules\": {\"goalLevel\": 12}}");

        assertThat(command().piping("bram", "").run("--catalog", catalog).out()).contains("to level 12.");
    }

    @Test
    void aFlagAnswersItsQuestion() {
        assertThat(command().piping("bram").run("--goal-level", 7).out())
                .contains("to level 7.")
                .doesNotContain("Goal level [");
    }

    @Test
    void anotherPartyWalksTheSameMap() {
        Function<String, JsonElement> mapOf = party -> command()
                .run("--seed", 5, "--json", "--heroes", party)
                .messages("prompt")
                .get(0)
                .getAsJsonObject("view")
                .get("map");
        assertThat(mapOf.apply("bram")).isEqualTo(mapOf.apply("ilse,tove,joren"));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 25, 26, 32})
    void aMapOfAnySizeFitsAndShowsThePartyOnce(int size) {
        Run run = game().piping("map").run("--map-size", size);
        List<String> rows = run.out()
                .lines()
                .dropWhile(line -> !line.endsWith("> map"))
                .filter(line -> line.startsWith("|"))
                .toList();
        assertThat(rows).hasSize(size).allMatch(row -> row.length() < 80);
        assertThat(String.join("", rows)).containsOnlyOnce("@");
    }

    @Test
    void aFallenTargetAnEmptyPurseOfManaAndAMissingItemCostNoTurn() throws IOException {
        Path catalog = Files.writeString(folder.resolve("costly.json"), """
                {"game": "quest", "extends": "builtin", "rules": {"encounterPercent": 100},
                 "spells": [{"id": "spark", "mana": 100000}],
                 "weapons": [{"id": "hunting-knife", "damage": 100000}]}
                """);
        Cli cli = command().flags("--heroes bram,ilse --seed 42 --json --catalog");
        List<String> before = List.of("buy bram hunting-knife", "buy ilse spark", "w", "attack 1");
        Run run = cli.piping(then(before, "attack 1", "cast spark", "drink healing-draught"))
                .run(catalog);
        assertThat(run.messages("rejected"))
                .extracting(rejected -> rejected.get("code").getAsString())
                .containsExactly("target-down", "not-enough-mana", "not-owned");
        assertThat(run.lastLine()).isEqualTo(cli.piping(before).run(catalog).lastLine());
    }

    @Test
    void autoLevelSpendsNothingAndSumsUpItsFights() {
        Run run = command().piping("buy short-sword", "auto level").run("--heroes", "bram", "--seed", 42);
        assertThat(run.out())
                .containsOnlyOnce(" buys ")
                .contains("Victory over ")
                .doesNotContain(" hits ");
        assertThat(run.out()).containsAnyOf("reaches level 2!", "faints.");
    }
}
