package org.questrpg.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.questrpg.cli.board.BoardMain;
import org.questrpg.cli.quest.QuestMain;
import org.questrpg.content.GameModule;
import org.questrpg.terminal.launch.CommandRunner;

/** What can be checked of the README and the docs without running anything. */
class ManualTest {
    private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#]+)");
    private static final Pattern SERVE = Pattern.compile("\\./play (quest|board) (serve[^#|&`\\n]*)");

    @ParameterizedTest
    @MethodSource("org.questrpg.dist.Page#all")
    void everyLinkLeadsToAFile(Page page) {
        assertThat(LINK.matcher(page.text()).results().map(link -> page.file().resolveSibling(link.group(1))))
                .allSatisfy(target -> assertThat(target).exists());
    }

    /** A server runs until it is stopped, so {@link ManualIT} leaves these out. */
    @ParameterizedTest
    @MethodSource("org.questrpg.dist.Page#all")
    void everyServeCommandHasFlagsThatExist(Page page) {
        for (MatchResult command : SERVE.matcher(page.text()).results().toList()) {
            List<GameModule<?, ?, ?, ?>> game =
                    command.group(1).equals("quest") ? QuestMain.modules() : BoardMain.modules();
            assertThatCode(() -> CommandRunner.commandLine(game)
                            .parseArgs(command.group(2).split(" +")))
                    .as(command.group())
                    .doesNotThrowAnyException();
        }
    }
}
