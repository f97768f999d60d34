package org.questrpg.cli.board;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.GameModule;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.text.Width;
import org.questrpg.terminal.testing.LineModeContract;
import org.questrpg.terminal.testing.Run;

class BoardLineModeTest extends LineModeContract {
    @Override
    protected GameModule<?, ?, ?, ?> module() {
        return BoardModule.INSTANCE;
    }

    @Override
    protected String cast() {
        return "--players Ann,Bo --layout classic";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --players=                  | 2 to 4 players, not 0
            --players Ann               | 2 to 4 players, not 1
            --players a,b,c,d,e,f,g,h,i | 2 to 4 players, not 9
            --players Ann,ANN           | Give 2 to 4 players different names
            --players Ann,,Bo           | a name cannot be empty
            --players Ann,bot:gredy     | Did you mean "greedy"?
            --layout round              | is not one of random, classic
            """)
    void anImpossibleSetupIsWrongUsage(String flags, String message) {
        assertWrongUsage(command().flags(flags).run(), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"B\033[31mo", "B\no", "Bo\n", "B\u2028o"})
    void aNameWithAControlCharacterIsRefused(String name) {
        assertWrongUsage(command().run("--players", "Ann," + name), "cannot hold a control character");
    }

    @Test
    void botsInEverySeatGetNamesOfTheirOwnAndPlayToAWinner() {
        Run run = command().run("--seed", 42, "--players", "bot:greedy,bot:greedy,bot:random");
        assertThat(run.out()).contains("Greedy bot 2", "Random bot", " wins in round ");
        assertThat(run.lastLine()).startsWith("outcome won");
    }

    @Test
    void theBoardShowsTheRingTheStatisticsTheMessagesAndTheCommands() {
        assertThat(game().run().out()).contains("STA[12]", "to roll", "Strength 7", "- Messages -", "Commands: roll");
    }

    @Test
    void namesInAnyScriptLeaveTheRingStraight() {
        Run run = command().run("--seed", 1, "--players", "勇者小明,Zoe\u0308," + "x".repeat(40) + "," + "龍".repeat(40));
        assertThat(run.out().lines().filter(line -> line.startsWith("|") || line.startsWith("+")))
                .hasSize(19)
                .allMatch(line -> Width.of(line) == 73);
    }

    @Test
    void morePlayersMeetTheSameRing() {
        Function<String, JsonElement> ringOf = players -> command()
                .run("--seed", 5, "--json", "--players", players)
                .messages("prompt")
                .get(0)
                .getAsJsonObject("view")
                .get("ring");
        assertThat(ringOf.apply("Ann,Bo")).isEqualTo(ringOf.apply("Ann,Bo,Cy,Di"));
    }

    @Test
    void aVoteEndsTheGameAsWon() {
        JsonObject end = game().piping("propose-end", "agree")
                .run("--json")
                .messages("end")
                .get(0);
        assertThat(end.get("outcome").getAsString()).isEqualTo("won");
        assertThat(end.get("ending").getAsString()).isEqualTo("agreed");
    }

    @Test
    void onlyAFightCanBeLeftToABot() {
        assertThat(game().piping("auto level").run().out()).contains("only a fight can be left to a bot", "actions 0,");
    }
}
