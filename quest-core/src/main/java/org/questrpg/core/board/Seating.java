package org.questrpg.core.board;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.text.Names;

/** Checks a setup, and makes its players. */
final class Seating {
    private static final List<String> IDS = List.of("player-1", "player-2", "player-3", "player-4");

    private Seating() {}

    static List<Player> players(BoardSetup setup, BoardContent content) {
        Player[] players = new Player[setup.players().size()];
        Arrays.setAll(players, seat -> player(seat, setup.players().get(seat), content));
        return List.of(players);
    }

    private static Player player(int seat, BoardSetup.Entrant entrant, BoardContent content) {
        long gold = entrant.gold().orElse((long) content.start.gold());
        Player player = new Player(new Who(false, seat, IDS.get(seat), entrant.name()), gold, content);
        while (player.level() < entrant.level()) {
            player.levelUp();
        }
        for (String id : entrant.items()) {
            BoardItem item = content.items.get(id);
            if (player.bag().hasRoomFor(item)) { // Naming the starting weapon only takes it in hand.
                player.bag().add(item);
            }
            if (item instanceof BoardItem.Weapon weapon) {
                player.takeInHand(weapon);
            }
        }
        return player;
    }

    static void check(BoardSetup setup, BoardContent content) {
        Checks checks = new Checks();
        int count = setup.players().size();
        String allowed = BoardSetup.MIN_PLAYERS + " to " + BoardSetup.MAX_PLAYERS + " players";
        if (count < BoardSetup.MIN_PLAYERS || count > BoardSetup.MAX_PLAYERS) {
            checks.fail("players", "the game is for " + allowed + ", not " + count);
            checks.finish();
        }
        checks.ranges("", setup);
        Set<String> taken = new HashSet<>();
        for (int i = 0; i < count; i++) {
            BoardSetup.Entrant entrant = setup.players().get(i);
            String path = Checks.at("players", i);
            checks.name(path + ".name", entrant.name());
            if (!taken.add(Names.comparable(entrant.name()))) {
                checks.fail(
                        path + ".name",
                        "two players are called " + Names.quote(entrant.name()) + ". Give " + allowed
                                + " different names.");
            }
            content.items.checkBag(entrant.items(), path + ".items", checks);
        }
        checks.finish();
    }
}
