package org.questrpg.core.board;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import org.questrpg.core.Entry;
import org.questrpg.core.board.BoardSetup.Entrant;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.testing.Play;

/**
 * Monopoly RPG on the classic ring, in seat order. Unless a test says so, every blow lands with a roll of 100, no
 * ability triggers and nothing drops.
 */
final class BoardPlay extends Play<BoardSetup, BoardAction, BoardView> {
    private static final List<Tile> TILES_BY_MONSTERS = List.of(Tile.SIN_M, Tile.DUO_M, Tile.TRI_M);

    private final BoardCatalog catalog;

    private BoardPlay(BoardCatalog catalog, BoardSetup setup) {
        super(
                new BoardGame(catalog),
                setup.withLayout(BoardSetup.Layout.CLASSIC),
                Dice.scripted(1).then(Purpose.ORDER, 6, 5, 4, 3));
        this.catalog = catalog;
        dice.always(Purpose.HIT, true)
                .always(Purpose.DAMAGE, 100)
                .always(Purpose.ABILITY, false)
                .always(Purpose.DROP, false);
    }

    static Entrant player(String name) {
        return Entrant.of(name);
    }

    static BoardPlay table(String... names) {
        return new BoardPlay(SmallBoard.CATALOG, BoardSetup.of(names));
    }

    static BoardPlay table(Entrant... players) {
        return table(SmallBoard.CATALOG, players);
    }

    static BoardPlay table(BoardCatalog catalog, Entrant... players) {
        return new BoardPlay(catalog, BoardSetup.of(players));
    }

    /** Ann, who is to roll and carries these items, and Bo. */
    static BoardPlay annWith(String... items) {
        return table(player("Ann").withItems(items), player("Bo"));
    }

    BoardPlay roll(int die) {
        dice.then(Purpose.MOVE, die);
        type("roll");
        return this;
    }

    /** Stands players on the first tile of a kind. */
    BoardPlay stand(Tile tile, int... seats) {
        for (int seat : seats) {
            set("players[" + seat + "].position", view().ring().indexOf(tile));
        }
        return this;
    }

    /** The player whose turn it is rolls onto the first tile of a kind. */
    BoardPlay landOn(Tile tile) {
        set(
                "players[" + view().turn() + "].position",
                Math.floorMod(view().ring().indexOf(tile) - 1, 32));
        return roll(1);
    }

    /** The player whose turn it is lands among these monsters. */
    BoardPlay meet(String... kinds) {
        for (String kind : kinds) {
            dice.then(
                    Purpose.MONSTER,
                    Lists.transform(catalog.monsters(), Entry::id).indexOf(kind));
        }
        return landOn(TILES_BY_MONSTERS.get(kinds.length - 1));
    }

    /** The player whose turn it is lands where another stands. */
    BoardPlay challenge(int seat) {
        return stand(Tile.SIN_M, seat).landOn(Tile.SIN_M);
    }

    /** Plays a turn in which nothing happens. */
    BoardPlay pass() {
        landOn(Tile.SHOP).type("done");
        return this;
    }

    /** The player in seat 0. */
    BoardView.PlayerView ann() {
        return seat(0);
    }

    BoardView.PlayerView seat(int seat) {
        return view().players().get(seat);
    }

    /** The name of the player who is to act. */
    String actor() {
        return seat(match().seat()).who().name();
    }

    BoardView.Phase phase() {
        return view().phase();
    }

    BattleView battle() {
        return view().battle().orElseThrow();
    }

    /** Ann's bag, with an id for each item in it. */
    List<String> bag() {
        return ann().bag().stream()
                .flatMap(row -> Collections.nCopies(row.count(), row.item().id()).stream())
                .toList();
    }
}
