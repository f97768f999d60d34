package org.questrpg.modes.tycoon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.questrpg.core.board.MonsterKind;
import org.questrpg.core.board.Ring;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** Who owns what, and what it is worth. It is immutable, so forks share it and a deal can be weighed before it is made. */
final class Lands {
    /** The ring is made of blocks: a tile that is no land, then a street of three that are (T1). */
    static final int BLOCK = 4;

    static final List<Integer> TILES =
            IntStream.range(0, Ring.SIZE).filter(Lands::isLand).boxed().toList();
    static final List<String> IDS = TILES.stream().map(Land::id).toList();

    private final Land[] lands;
    private final int tollPercent;

    private Lands(Land[] lands, int tollPercent) {
        this.lands = lands;
        this.tollPercent = tollPercent;
    }

    /** Every land is wild, with monsters of one drawn kind (T1). */
    static Lands draw(Content content, Dice dice) {
        Land[] lands = new Land[TILES.size()];
        for (int tile : TILES) {
            int monsters = content.ring.at(tile).monsters();
            MonsterKind kind = content.dwellers.draw(Purpose.MONSTER, dice);
            int price = content.rules.landPrices().get(monsters - 1);
            lands[index(tile)] = new Land(tile, kind, monsters, price, LandSize.WILD, Player.NOBODY);
        }
        return new Lands(lands, content.rules.tollPercent());
    }

    static Optional<String> problem(Ring ring) {
        return TILES.stream().allMatch(tile -> ring.at(tile).monsters() > 0)
                ? Optional.empty()
                : Optional.of("expected streets of three digits, with one other tile before each");
    }

    static boolean isLand(int tile) {
        return tile >= 0 && tile < Ring.SIZE && tile % BLOCK != 0;
    }

    private static int index(int tile) {
        return tile - tile / BLOCK - 1;
    }

    Land at(int tile) {
        return lands[index(tile)];
    }

    List<Land> all() {
        return List.of(lands);
    }

    Lands with(Land changed) {
        Land[] next = lands.clone();
        next[index(changed.tile())] = changed;
        return new Lands(next, tollPercent);
    }

    /** A player's lands, from START. */
    List<Land> of(Player player) {
        List<Land> own = new ArrayList<>();
        for (Land land : lands) {
            if (land.belongsTo(player)) {
                own.add(land);
            }
        }
        return own;
    }

    /** A player's Camps and Towers, from START. */
    List<Land> belowCastle(Player player) {
        List<Land> own = of(player);
        own.removeIf(land -> land.size() == LandSize.CASTLE);
        return own;
    }

    /** Ties go to the first after START (T22). */
    List<Land> cheapestFirst(Player player) {
        List<Land> own = of(player);
        own.sort(Comparator.comparingLong(Land::value));
        return own;
    }

    int heldInStreet(int tile, Player player) {
        int held = 0;
        for (int place = 1; place < BLOCK; place++) {
            held += at(tile - tile % BLOCK + place).belongsTo(player) ? 1 : 0;
        }
        return held;
    }

    /** T4. */
    long toll(Land land, Player owner) {
        long hundredths = land.value() * tollPercent * heldInStreet(land.tile(), owner);
        return owner.activeStatuses().scale(hundredths, Content.TOLL) / 100;
    }

    long tollsOf(Player owner) {
        long tolls = 0;
        for (Land land : lands) {
            tolls += land.belongsTo(owner) ? toll(land, owner) : 0;
        }
        return tolls;
    }

    long valueOf(Player owner) {
        long value = 0;
        for (Land land : lands) {
            value += land.belongsTo(owner) ? land.value() : 0;
        }
        return value;
    }

    /** What a player's lands add to their net worth: the value and the toll of each (T5). */
    long worthOf(Player owner) {
        return valueOf(owner) + tollsOf(owner);
    }
}
