package org.questrpg.core.board;

import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import org.questrpg.core.Entry;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.combat.Situations;

/** Checks a setup, and makes its players and its battle. */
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
        if (entrant.hp().isPresent()) {
            player.setHp(entrant.hp().get());
        }
        player.position = entrant.position();
        return player;
    }

    /** Gives the turn to the first seat, in the setup's battle. */
    static void startBattle(BoardState state, BoardSetup setup, Stage stage) {
        List<MonsterKind> known = state.content.catalog.monsters();
        List<String> ids = Lists.transform(known, Entry::id);
        List<MonsterKind> kinds = Lists.transform(setup.fight(), id -> known.get(ids.indexOf(id)));
        state.current = state.players.get(0);
        Situations.statuses(state.current, setup.players().get(0).statuses(), state.content.mechanics);
        state.encounter = Encounter.against(state, kinds, stage);
        new Turns(state).settleIfOver(state.encounter, stage);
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
            Situations.checkStatuses(
                    path, entrant.statuses(), i == 0 && !setup.fight().isEmpty(), content.mechanics, checks);
        }
        Situations.checkFight(setup.fight(), content.catalog.monsters(), Tile.TRI_M.monsters(), checks);
        checks.finish();
        checks.within("round", setup.round(), 1, content.rules.maxRounds());
        for (int seat = 0; seat < count; seat++) {
            Player player = player(seat, setup.players().get(seat), content);
            checks.within(Checks.at("players", seat) + ".hp", player.hp(), 1, player.fullHp());
        }
        checks.finish();
    }
}
