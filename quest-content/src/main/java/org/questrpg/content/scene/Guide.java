package org.questrpg.content.scene;

import java.util.List;
import java.util.stream.Stream;

/**
 * How a game is played.
 *
 * @param rules how it is played and won, in a few short paragraphs
 * @param commands the game's own commands
 */
public record Guide(List<String> rules, List<Usage> commands) {
    /** The same with the command that uses an ability, if a catalog gives the players any. */
    public Guide withAbilities(boolean any) {
        Usage use = new Usage("use ABILITY [N]", "In a fight, use an ability; on target N if it takes one");
        return any
                ? new Guide(
                        rules, Stream.concat(commands.stream(), Stream.of(use)).toList())
                : this;
    }

    /** A command as {@code help} lists it: what to type, such as {@code attack [N]}, and what that does. */
    public record Usage(String form, String meaning) {}
}
