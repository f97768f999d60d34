package org.questrpg.terminal.screen;

import java.util.Optional;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Refusal;

/**
 * What a row of a game's menu stands for.
 *
 * @param command what picking it types
 * @param detail what to say about it while the cursor is on it
 */
public record Choice(String command, Text detail) {
    /** An action with a remark, which gives way to the reason if the action would be refused. */
    public static Choice of(Action action, Optional<Refusal> refusal, Object... remark) {
        return new Choice(
                action.text(),
                refusal.map(refused -> Text.styled(Style.WARNING, refused.message()))
                        .orElse(Text.of(remark)));
    }

    /** An action that needs no remark. */
    public static Choice of(Action action) {
        return new Choice(action.text(), Text.EMPTY);
    }
}
