package org.questrpg.core.board;

import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import org.questrpg.core.authoring.Checks;

/** Checks a setup, and makes its players. */
final class Seating {

    private Seating() {}

    static List<Player> players(BoardSetup setup, BoardContent content) {
        Player[] players = new Player[setup.players().size()];
        Arrays.setAll(players, seat -> player(seat, setup.players().get(seat), content));
        return List.of(players);
    }

    private static Player player(int seat, BoardSetup.Entrant entrant, BoardContent content) {
        long gold = entrant.gold().orElse((long) content.start.gold());
        Player player = new Player(Seats.who(seat, entrant.name()), gold, content);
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
        Seats.check(Lists.transform(setup.players(), BoardSetup.Entrant::name), checks);
        checks.ranges("", setup);

        for (int i = 0; i < count; i++) {
            BoardSetup.Entrant entrant = setup.players().get(i);
            String path = Checks.at("players", i);

            content.items.checkBag(entrant.items(), path + ".items", checks);
        }
        checks.finish();
    }
}
