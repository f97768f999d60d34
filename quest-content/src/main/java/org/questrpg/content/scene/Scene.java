package org.questrpg.content.scene;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.content.text.Text;
import org.questrpg.core.Who;

/**
 * All that a frontend draws while a match waits for an action. Every part but the heading may be empty.
 *
 * @param heading whose move it is, and of what kind
 * @param progress how far the game has come: the round, the goal
 * @param sheets every hero or player, in the order in which to show them, and then the monsters of a fight
 * @param grid the map or the board
 * @param fight the fight, which is drawn in the grid's hole or in its place
 * @param shop the shop, which is drawn there too
 * @param notes sentences to read before choosing
 * @param choices what can be done, apart from what is on a shelf or in a bag
 * @param result how the game ended
 */
public record Scene(
        Heading heading,
        List<Figure> progress,
        List<Sheet> sheets,
        Optional<Grid> grid,
        Optional<Fight> fight,
        Optional<Shop> shop,
        List<Text> notes,
        List<Choice> choices,
        Optional<Result> result) {

    /** Starts a scene in which somebody, or a whole party, is to choose. The heading reads like "Ann to roll". */
    public static Builder of(Kind kind, Optional<Who> who, String heading) {
        return new Builder(new Heading(kind, who, heading));
    }

    /** Whose sheets are shown beside the grid: the heroes or the players, and any monster that has a token on it. */
    public List<Sheet> roster() {
        return sheets.stream()
                .filter(sheet -> !sheet.who().monster() || onGrid().contains(sheet.who()))
                .toList();
    }

    List<Who> onGrid() {
        return grid.stream()
                .flatMap(map -> map.tokens().stream())
                .map(Grid.Token::who)
                .toList();
    }

    /** The sheet of a fighter who is in the scene. */
    public Optional<Sheet> sheet(Who who) {
        return sheets.stream().filter(sheet -> sheet.who().equals(who)).findFirst();
    }

    /** The choices, then those on the shop's shelves and in the bags. */
    public Stream<Choice> allChoices() {
        Stream<Choice> wares = shop.stream()
                .flatMap(open -> open.counters().stream())
                .flatMap(counter -> counter.shelves().stream())
                .flatMap(shelf -> shelf.wares().stream());
        return Streams.concat(choices.stream(), wares, sheets.stream().flatMap(sheet -> sheet.bag().stream()));
    }

    /** The sorts of moment. A key that is still held down is not taken for an answer once the sort has changed. */
    public enum Kind {
        /** A step on the grid is next. */
        TRAVEL,
        /** Dice are to be thrown. */
        ROLL,
        /** A fighter is to act. */
        FIGHT,
        /** The player is in the shop until they leave it. */
        SHOP,
        /** Any other question. */
        DECIDE,
        /** The game has ended. */
        OVER
    }

    /** Whose move it is, and of what kind. */
    public record Heading(Kind kind, Optional<Who> who, String text) {}

    /**
     * Two sides, each of whose fighters has a sheet.
     *
     * @param near the side that acts first
     * @param far the other side
     * @param lastRound the round after which it is called off, or 0
     */
    public record Fight(int round, List<Who> near, List<Who> far, Sky sky, int lastRound) {

        /** A fight that goes on until a side is down. */
        public Fight(int round, List<Who> near, List<Who> far, Sky sky) {
            this(round, near, far, sky, 0);
        }

        /** The same, to be called off after so many rounds. */
        public Fight lasting(int rounds) {
            return new Fight(round, near, far, sky, rounds);
        }

        /** The round as it is read: "2", or "2 of 6". */
        public String roundText() {
            return round + (lastRound > 0 ? " of " + lastRound : "");
        }
    }

    /** The light in which a fight is drawn. */
    public enum Sky {
        DAY,
        DUSK,
        FROST,
        NIGHT,
        DUEL
    }

    /**
     * What is on sale. In a scene of {@link Kind#SHOP} it is open, and in any other the player may open it.
     *
     * @param counters one for each customer
     */
    public record Shop(String title, List<Counter> counters) {}

    /** What a shop offers one customer, who has a sheet. */
    public record Counter(Who customer, List<Shelf> shelves) {}

    /** Wares of one sort, or the customer's own to sell. */
    public record Shelf(String name, List<Choice> wares) {}

    /** Puts a scene together. The methods that take lists add to what is there. */
    public static final class Builder {
        private final Heading heading;
        private final List<Figure> progress = new ArrayList<>();
        private final List<Sheet> sheets = new ArrayList<>();
        private final List<Text> notes = new ArrayList<>();
        private final List<Choice> choices = new ArrayList<>();
        private Optional<Grid> grid = Optional.empty();
        private Optional<Fight> fight = Optional.empty();
        private Optional<Shop> shop = Optional.empty();
        private Optional<Result> result = Optional.empty();

        private Builder(Heading heading) {
            this.heading = heading;
        }

        public Builder progress(Figure... figures) {
            Collections.addAll(progress, figures);
            return this;
        }

        public Builder sheets(List<Sheet> more) {
            sheets.addAll(more);
            return this;
        }

        public Builder grid(Grid value) {
            grid = Optional.of(value);
            return this;
        }

        public Builder fight(Fight value) {
            fight = Optional.of(value);
            return this;
        }

        public Builder shop(Shop value) {
            shop = Optional.of(value);
            return this;
        }

        /** Adds a sentence, joined from its parts as {@link Text#of} does. */
        public Builder note(Object... parts) {
            notes.add(Text.of(parts));
            return this;
        }

        public Builder choice(Choice.Builder choice) {
            choices.add(choice.build());
            return this;
        }

        public Builder choices(List<Choice> more) {
            choices.addAll(more);
            return this;
        }

        public Builder result(Result value) {
            result = Optional.of(value);
            return this;
        }

        public Scene build() {
            return new Scene(
                    heading,
                    List.copyOf(progress),
                    List.copyOf(sheets),
                    grid,
                    fight,
                    shop,
                    List.copyOf(notes),
                    List.copyOf(choices),
                    result);
        }
    }
}
