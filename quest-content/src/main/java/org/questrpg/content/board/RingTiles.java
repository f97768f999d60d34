package org.questrpg.content.board;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Tone;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.BoardView.Phase;
import org.questrpg.core.board.Tile;

/** The ring, and what each sort of tile on it is called and looks like. */
final class RingTiles {
    private static final int DIE = 6;

    private RingTiles() {}

    static Grid grid(BoardView view) {
        int size = view.ring().size();
        String symbols =
                view.ring().stream().map(tile -> String.valueOf(tile.symbol())).collect(Collectors.joining());
        int from = view.players().get(view.seat()).position();
        List<Grid.Cell> ahead = IntStream.rangeClosed(1, view.phase() == Phase.ROLL ? DIE : 0)
                .mapToObj(face -> Grid.Cell.at(Grid.onRing(from + face, size))
                        .marked(Integer.toString(face))
                        .showing("", "A roll of " + face + " leads here.", Picture.NONE))
                .toList();
        List<Grid.Token> tokens = view.players().stream()
                .filter(player -> !player.out())
                .map(player -> BoardTable.token(player.who(), player.position()))
                .toList();
        return new Grid(
                Grid.ring(symbols),
                Stream.of(Tile.values()).map(RingTiles::tile).toList(),
                ahead,
                tokens,
                "");
    }

    static Grid.Tile tile(Tile tile) {
        return switch (tile) {
            case START -> tile(tile, "Start", "Pass it or land on it to gain a level.", Tone.GOOD, "#7db8f5");
            case SHOP -> tile(tile, "Shop", "Buy, sell, and upgrade your weapon.", Tone.MONEY, "#c3a3f2");
            case CHEST ->
                tile(tile, "Chest", "Gold or an item. Rare items come only from here.", Tone.MONEY, "#ffd254");
            case EMPTY -> tile(tile, "Empty tile", "Use items or change weapon in peace.", Tone.MUTED, "#7fd3c0");
            case SIN_M -> tile(tile, "1 monster", "A battle, for gold and experience.", Tone.PLAIN, "#e6ecc0");
            case DUO_M -> tile(tile, "2 monsters", "A harder battle, for more.", Tone.BAD, "#f8dcae");
            case TRI_M -> tile(tile, "3 monsters", "The hardest battle, for the most.", Tone.MONSTER, "#f5b5ae");
        };
    }

    private static Grid.Tile tile(Tile tile, String name, String about, Tone tone, String ground) {
        String id = Json.name(tile);
        return new Grid.Tile(
                String.valueOf(tile.symbol()),
                id.toUpperCase(Locale.ROOT),
                name,
                about,
                tone,
                ground,
                List.of(Picture.of("tile-" + id)),
                false);
    }

    /** What somebody lands on, in a sentence. */
    static Text phrase(Tile tile) {
        String words = switch (tile) {
            case START -> "the start";
            case SHOP -> "a shop";
            case CHEST -> "the chest";
            case EMPTY -> "an empty tile";
            case SIN_M -> "one monster";
            case DUO_M -> "two monsters";
            case TRI_M -> "three monsters";
        };
        return Text.styled(Style.of(tile(tile).tone()), words);
    }
}
