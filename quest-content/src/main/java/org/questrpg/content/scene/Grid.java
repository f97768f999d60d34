package org.questrpg.content.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.text.Tone;
import org.questrpg.core.Action;
import org.questrpg.core.Who;

/**
 * A map or a board. One with a hole in the middle is a ring, and shows the dice, the fight or the shop there.
 *
 * @param rows from the top, one {@link Tile#symbol symbol} a place; a space is part of the hole
 * @param tiles what each symbol means, in the order of the legend
 * @param cells the places that have more to say than their tile does
 * @param tokens who stands where. A large map scrolls to keep the first in sight.
 * @param theme a word that a game's own styles can go by, or empty
 * @param centre what looms in a ring's hole, such as a boss
 */
public record Grid(
        List<String> rows, List<Tile> tiles, List<Cell> cells, List<Token> tokens, String theme, Picture centre) {
    private static final int SIDES = 4;

    /** A grid with nothing in its centre. */
    public Grid(List<String> rows, List<Tile> tiles, List<Cell> cells, List<Token> tokens, String theme) {
        this(rows, tiles, cells, tokens, theme, Picture.NONE);
    }

    /** The same round a drawing. */
    public Grid around(Picture drawing) {
        return new Grid(rows, tiles, cells, tokens, theme, drawing);
    }

    /** Whether one owner has every place of a cell's district. */
    public boolean isHeldWhole(Cell cell) {
        return cell.district() > 0
                && cell.owner().isPresent()
                && cells.stream()
                        .allMatch(other -> other.district() != cell.district()
                                || other.owner().equals(cell.owner()));
    }

    /** The rows of a square ring with these symbols, clockwise from the top left. Their number is a multiple of four. */
    public static List<String> ring(String symbols) {
        char[][] rows = new char[symbols.length() / SIDES + 1][symbols.length() / SIDES + 1];
        for (char[] row : rows) {
            Arrays.fill(row, ' ');
        }
        for (int position = 0; position < symbols.length(); position++) {
            Spot spot = onRing(position, symbols.length());
            rows[spot.row()][spot.column()] = symbols.charAt(position);
        }
        return Arrays.stream(rows).map(String::new).toList();
    }

    /** Where a position lies on a {@link #ring} of so many tiles. It may be past the last. */
    public static Spot onRing(int position, int tiles) {
        int side = tiles / SIDES;
        int along = position % side;
        return switch (position % tiles / side) {
            case 0 -> new Spot(0, along);
            case 1 -> new Spot(along, side);
            case 2 -> new Spot(side, side - along);
            default -> new Spot(side - along, 0);
        };
    }

    /** Whether it is a ring. */
    public boolean hasHole() {
        return rows.stream().anyMatch(row -> row.contains(" "));
    }

    /** The tile at a place; none in the hole. */
    public Optional<Tile> tileAt(Spot spot) {
        char symbol = rows.get(spot.row()).charAt(spot.column());
        return tiles.stream().filter(tile -> tile.symbol().charAt(0) == symbol).findFirst();
    }

    /** What more there is to say of a place. */
    public Optional<Cell> cellAt(Spot spot) {
        return cells.stream().filter(cell -> cell.spot().equals(spot)).findFirst();
    }

    /** A place, counted from 0 at the top left. */
    public record Spot(int row, int column) {}

    /**
     * A sort of place.
     *
     * @param symbol one ASCII character, which a terminal shows on a map
     * @param label up to five, which it shows on a ring
     * @param about what happens there, for the legend
     * @param ground the CSS colour behind its drawing, or empty for open country
     * @param pictures its drawing, or several that vary from place to place
     * @param solid whether nobody can stand there
     */
    public record Tile(
            String symbol,
            String label,
            String name,
            String about,
            Tone tone,
            String ground,
            List<Picture> pictures,
            boolean solid) {}

    /**
     * What is particular to one place.
     *
     * @param action the action, one of the scene's choices, that choosing the place takes; or empty
     * @param mark one character, such as the roll that leads here; or empty
     * @param badge up to four, such as a toll; or empty
     * @param about a sentence on the place, or empty
     * @param district places with the same number above 0 belong together, as a street does
     * @param label up to five characters that a terminal shows in place of the tile's, or empty
     * @param dwellers drawings of those who live there, which are small if it has a picture
     */
    public record Cell(
            Spot spot,
            String action,
            String mark,
            String badge,
            String about,
            Optional<Who> owner,
            Picture picture,
            int district,
            String label,
            List<Picture> dwellers) {
        /** A place with nothing to say yet. */
        public static Cell at(Spot spot) {
            return new Cell(spot, "", "", "", "", Optional.empty(), Picture.NONE, 0, "", List.of());
        }

        /** The same, lit as a place that can be chosen. */
        public Cell taking(Action chosen) {
            return new Cell(spot, chosen.text(), mark, badge, about, owner, picture, district, label, dwellers);
        }

        /** The same with a mark. */
        public Cell marked(String character) {
            return new Cell(spot, action, character, badge, about, owner, picture, district, label, dwellers);
        }

        /** The same with a badge, a sentence, and a drawing to show in place of the tile's. */
        public Cell showing(String shortText, String sentence, Picture drawing) {
            return new Cell(spot, action, mark, shortText, sentence, owner, drawing, district, label, dwellers);
        }

        /** The same as part of a district, with its owner if it has one. */
        public Cell within(int number, Optional<Who> holder) {
            return new Cell(spot, action, mark, badge, about, holder, picture, number, label, dwellers);
        }

        /** The same with those who live there, in a label and in drawings. */
        public Cell housing(String shortText, List<Picture> drawings) {
            return new Cell(spot, action, mark, badge, about, owner, picture, district, shortText, drawings);
        }

        /** Its label, or else its tile's. */
        public String labelOn(Tile tile) {
            return label.isEmpty() ? tile.label() : label;
        }
    }

    /**
     * Somebody on the grid.
     *
     * @param glyph one ASCII character. Tokens on one place that share it are shown once in a terminal.
     */
    public record Token(Who who, Spot spot, String glyph, Picture picture) {}
}
