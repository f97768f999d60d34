package org.questrpg.core.board;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.text.Names;

/** The players of any game on the board: how many there are, and what they are called (B3). */
public final class Seats {
    private static final List<String> IDS = List.of("player-1", "player-2", "player-3", "player-4");

    private Seats() {}

    /** How events and views name the player in a seat. */
    public static Who who(int seat, String name) {
        return new Who(false, seat, IDS.get(seat), name);
    }

    /**
     * Checks the names under a setup's key {@code players}: each can be shown, and no two are alike.
     *
     * @throws InvalidDataException at once, if there are too few or too many
     */
    public static void check(List<String> names, Checks checks) {
        String allowed = BoardSetup.MIN_PLAYERS + " to " + BoardSetup.MAX_PLAYERS + " players";
        if (names.size() < BoardSetup.MIN_PLAYERS || names.size() > BoardSetup.MAX_PLAYERS) {
            checks.fail("players", "the game is for " + allowed + ", not " + names.size());
            checks.finish();
        }
        Set<String> taken = new HashSet<>();
        for (int seat = 0; seat < names.size(); seat++) {
            String name = names.get(seat);
            String path = Checks.at("players", seat) + ".name";
            checks.name(path, name);
            if (!taken.add(Names.comparable(name))) {
                checks.fail(
                        path,
                        "two players are called " + Names.quote(name) + ". Give " + allowed + " different names.");
            }
        }
    }
}
