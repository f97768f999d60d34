package org.questrpg.terminal.simulate;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.questrpg.core.lab.Lab;

/**
 * One catalog, ready to be played.
 *
 * @param catalog what to call the catalog
 * @param bots the bot in each seat
 * @param command the words that play one of its games, but for the seed
 */
record Trial(String catalog, List<String> bots, List<String> command, Lab<?, ?> lab, int maxActions) {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\p{L}\\p{N}_,:./=+@-]+");

    /** The command line that plays the game with this seed again, quoted for a shell. */
    String commandFor(String seed) {
        return command.stream().map(Trial::quoted).collect(Collectors.joining(" ")) + " --seed " + seed;
    }

    private static String quoted(String word) {
        return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
