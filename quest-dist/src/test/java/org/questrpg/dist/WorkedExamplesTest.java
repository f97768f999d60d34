package org.questrpg.dist;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.questrpg.cli.board.BoardMain;
import org.questrpg.cli.quest.QuestMain;
import org.questrpg.content.GameModule;
import org.questrpg.testkit.Scenario;

/** The rules' worked examples, which are scripts. */
class WorkedExamplesTest {
    @TestFactory
    Stream<DynamicTest> everyScriptPasses() throws IOException {
        return Scenario.scripts(
                Page.ROOT.resolve("examples/scripts"),
                Stream.concat(QuestMain.modules().stream(), BoardMain.modules().stream())
                        .toArray(GameModule<?, ?, ?, ?>[]::new));
    }
}
