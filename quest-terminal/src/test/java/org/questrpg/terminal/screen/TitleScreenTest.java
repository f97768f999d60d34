package org.questrpg.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.when;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.terminal.testing.FakeTerminal;

/** A command that holds two games. */
class TitleScreenTest {
    @TempDir
    private Path data;

    private FakeTerminal open() {
        BoardModule suggested = spy(BoardModule.INSTANCE);
        when(suggested.isSuggested()).thenReturn(true);
        return FakeTerminal.offering(List.of(QuestModule.INSTANCE, suggested), data, 7);
    }

    @Test
    void eachGameHasALineAndANewcomerStartsOnTheSuggestedOne() {
        try (FakeTerminal player = open()) {
            assertThat(player.screen())
                    .contains("The Quest. Lead up to", "Monopoly RPG. Race round")
                    .containsPattern("► 2 New game: Monopoly RPG +start here");
            SceneViewer.check("two-games", player.screen());
            assertThat(player.press("ENTER").screen()).contains("Who plays?");
        }
    }

    @Test
    void theUnfinishedGamesOfBothAreListedAndEachOpensAsItself() {
        try (FakeTerminal player = open()) {
            player.press("1 ENTER ENTER ENTER ESCAPE ESCAPE 3 2 ENTER ENTER ESCAPE 3");
            String list = player.press("4").screen();
            assertThat(list).contains("The Quest. Bram", "Monopoly RPG. ");
            String quest = list.replaceAll("(?s).*(\\d) The Quest\\. Bram.*", "$1");
            assertThat(player.press(quest + " ENTER").screen()).contains("@ party", "buys Short Sword");
        }
    }
}
