package org.questrpg.modes.tycoon;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.questrpg.content.board.BoardTable;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Tone;
import org.questrpg.content.text.Width;
import org.questrpg.core.board.Ring;
import org.questrpg.modes.tycoon.TycoonView.LandView;

/** The ring: each land with its owner, size, monsters and toll, and the places that the prompt's choices lead to. */
record TycoonRing(TycoonView view, Ring ring) {
    private static final char WILD = 'w';
    private static final int LABEL = 5;

    private static final List<Grid.Tile> TILES = List.of(
            tile(
                    'S',
                    "START",
                    "Start",
                    "Pass it for your pay, full health and a relic.",
                    Tone.GOOD,
                    "#7db8f5",
                    "tile-start"),
            tile(
                    '$',
                    "SHOP",
                    "Shop",
                    "Rest, buy and build. You may always stop here.",
                    Tone.MONEY,
                    "#c3a3f2",
                    "tile-shop"),
            tile('E', "CARD", "Card", "Luck, mostly good.", Tone.ITEM, "#7fd3c0", "tile-card"),
            tile('C', "CHEST", "Chest", "Gold, or a rare item.", Tone.MONEY, "#ffd254", "tile-chest"),
            tile(WILD, "Rat 2", "Wild land", "Its monsters, how many, and its price.", Tone.PLAIN, "#cfe3a8", "tuft"),
            tile(
                    'c',
                    "Camp2",
                    "Camp",
                    "Its guardians, its owner's number and its toll.",
                    Tone.PLAIN,
                    "#fbf1d9",
                    "land-camp"),
            tile('t', "Towr2", "Tower", "Twice the toll, and stronger guardians.", Tone.PLAIN, "#fbf1d9", "land-tower"),
            tile(
                    'k',
                    "Cstl2",
                    "Castle",
                    "Twice again, and no rival may pass it.",
                    Tone.PLAIN,
                    "#fbf1d9",
                    "land-castle"));

    private static Grid.Tile tile(
            char symbol, String label, String name, String about, Tone tone, String ground, String drawing) {
        return new Grid.Tile(
                String.valueOf(symbol),
                label,
                name,
                about,
                tone,
                ground,
                List.of(Picture.of(drawing).in("#e8504a")),
                false);
    }

    /** What a tile is. */
    Grid.Tile tileAt(int tile) {
        int wild = TILES.size() - LandSize.values().length;
        return LandWords.at(tile, view)
                .map(land -> TILES.get(wild + land.size().ordinal()))
                .orElseGet(() -> TILES.stream()
                        .filter(sort -> sort.symbol().charAt(0) == ring.at(tile).symbol())
                        .findFirst()
                        .orElseThrow());
    }

    /** Draws it, with the given places lit. */
    Grid grid(Map<Integer, Lit> lit) {
        StringBuilder symbols = new StringBuilder();
        List<Grid.Cell> cells = new ArrayList<>();
        for (int tile = 0; tile < Ring.SIZE; tile++) {
            symbols.append(tileAt(tile).symbol());
            Grid.Cell plain = Grid.Cell.at(Grid.onRing(tile, Ring.SIZE));
            Grid.Cell cell =
                    LandWords.at(tile, view).map(land -> land(plain, land)).orElse(plain);
            Lit choice = lit.get(tile);
            if (choice != null || Lands.isLand(tile)) {
                cells.add(choice == null ? cell : cell.taking(choice.action()).marked(choice.mark()));
            }
        }
        List<Grid.Token> tokens = view.players().stream()
                .filter(player -> !player.resigned())
                .map(player -> BoardTable.token(player.who(), player.position()))
                .toList();
        return new Grid(Grid.ring(symbols.toString()), TILES, cells, tokens, "")
                .around(view.boss()
                        .map(boss -> LandWords.monster(boss.who().id()))
                        .orElse(Picture.NONE));
    }

    private Grid.Cell land(Grid.Cell cell, LandView land) {
        List<String> words = Splitter.on(' ').splitToList(land.monsterName());
        String name = land.owner().isPresent() ? tileAt(land.tile()).label() : words.get(words.size() - 1);
        String label = Text.of(Width.prefix(name, LABEL - 1)).left(LABEL - 1).plain() + land.monsters();
        String badge = land.owner().isPresent() ? brief(land.toll()) : "$" + brief(land.price());
        return cell.showing(badge, LandWords.about(land, view), LandWords.picture(land))
                .housing(label, Collections.nCopies(land.monsters(), LandWords.monster(land.monster())))
                .within(
                        land.tile() / Lands.BLOCK + 1,
                        land.owner().map(seat -> view.players().get(seat).who()));
    }

    private static String brief(long gold) {
        return gold < 10_000 ? Long.toString(gold) : gold < 1_000_000 ? gold / 1000 + "k" : gold / 1_000_000 + "m";
    }

    /** A place that takes an action, marked with the number of that action's row. */
    record Lit(TycoonAction action, String mark) {}
}
