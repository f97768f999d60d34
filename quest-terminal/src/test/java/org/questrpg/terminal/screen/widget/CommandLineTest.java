package org.questrpg.terminal.screen.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.testing.FakeTerminal;

class CommandLineTest {
    private static final List<String> COMMANDS = List.of("buy bram sword", "buy bram spear", "buy ilse spark", "help");

    private final List<String> entered = new ArrayList<>();
    private final FakeTerminal player = new FakeTerminal(tty -> {
        CommandLine line = new CommandLine();
        Window window = new Window(tty);
        Optional<String> read = line.read(window, canvas -> {}, COMMANDS);
        for (; read.isPresent(); read = line.read(window, canvas -> {}, COMMANDS)) {
            entered.add(read.get());
        }
        return 0;
    });

    @AfterEach
    void escapeLeaves() {
        assertThat(player.press("ESCAPE").status()).contains(0);
    }

    @Test
    void tabCompletesAWordAndGoesRoundSeveral() {
        player.press("B TAB b TAB");
        assertThat(player.screen()).contains("sword  spear");
        player.press("TAB TAB ENTER");
        assertThat(entered).containsExactly("buy bram spear");
    }

    @Test
    void upRecallsEarlierLines() {
        player.type("one").press("ENTER").type("two").press("ENTER UP UP ENTER");
        assertThat(entered).containsExactly("one", "two", "one");
    }

    @Test
    void aLineCanBeEditedAndALetterGoesWithItsAccent() {
        player.type("save old Zoe\u0308").press("BACKSPACE HOME DELETE S END DELETE_WORD x ENTER");
        assertThat(entered).containsExactly("Save old x");
    }
}
