package org.questrpg.terminal.screen;

import com.google.common.collect.Iterables;
import java.util.List;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.screen.widget.KeyBar;
import org.questrpg.terminal.wording.Usage;

/** The text of the {@code ?} overlay. */
final class Help {
    private static final List<Usage> EVERYWHERE = List.of(
            new Usage("1 2 3 ...", "Pick a row of a menu; or use ↑↓ and Enter"),
            new Usage("h", "A hint; h again follows it"),
            new Usage("o", "In a fight: all the odds, and the chance to win"),
            new Usage("f", "In a fight: let a bot finish it; any key stops"),
            new Usage("PgUp or l", "Scroll back through the messages"),
            new Usage(":", "Type a command; :help lists them"),
            new Usage("+ -", "Faster or slower animation"),
            new Usage("Esc, q", "Go back; the menu, to save or to quit"));

    private Help() {}

    static List<Text> keys(List<Usage> own) {
        Table table = new Table("", "");
        for (Usage usage : Iterables.concat(own, EVERYWHERE)) {
            table.row(KeyBar.key(usage.form()), usage.meaning());
        }
        return table.lines();
    }
}
