package org.questrpg.content.scene;

import java.util.List;

/**
 * How a game is played.
 *
 * @param rules how it is played and won, in a few short paragraphs
 * @param commands the game's own commands
 */
public record Guide(List<String> rules, List<Usage> commands) {
    /** A command as {@code help} lists it: what to type, such as {@code attack [N]}, and what that does. */
    public record Usage(String form, String meaning) {}
}
