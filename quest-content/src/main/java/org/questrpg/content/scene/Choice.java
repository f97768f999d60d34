package org.questrpg.content.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.json.Json;
import org.questrpg.core.Action;
import org.questrpg.core.Errand;
import org.questrpg.core.Refusal;
import org.questrpg.core.Who;

/**
 * Something that a player can do: a button, or a row of a menu, a shelf or a bag.
 *
 * @param action the command that it stands for; empty for a row that is only to be read
 * @param verb what is done: "Buy"
 * @param name to what, if anything: "Short Sword". Choices with a target that share a verb and a name are one row.
 * @param group where it goes among the others
 * @param tag a word or two beside the name: "×2", "in use"
 * @param detail what it is, in a few words: "damage 350, 1 hand"
 * @param about a sentence on it, for when it is pointed at
 * @param figures what it would change
 * @param price what it costs or, on a shelf to sell from, what it fetches
 * @param target at whom it is aimed
 * @param key a letter that picks it, or empty
 * @param number what a typed command calls this row, from 1; or 0
 * @param suggested whether it is a good one to start the cursor on
 * @param confirm what will happen, if the player should be told so and asked again; or empty
 * @param closed why it cannot be done now
 * @param errand what a bot is to do, if it is no action of the game's
 */
public record Choice(
        String action,
        String verb,
        String name,
        Group group,
        Picture picture,
        String tag,
        String detail,
        String about,
        List<Figure> figures,
        Optional<Long> price,
        Optional<Who> target,
        Optional<Odds> odds,
        String key,
        int number,
        boolean suggested,
        String confirm,
        Optional<Refusal> closed,
        Optional<Errand> errand) {

    /** Starts the choice of an action. */
    public static Builder of(Action action, String verb, String name) {
        return new Builder(action.text(), verb, name);
    }

    /** Starts the choice of leaving an errand to a bot. Finishing a fight needs none: every frontend offers that. */
    public static Builder of(Errand errand, String label) {
        Builder builder = new Builder("auto " + Json.name(errand), label, "");
        builder.errand = Optional.of(errand);
        return builder;
    }

    /** Starts a row that is only to be read. */
    public static Builder row(String name) {
        return new Builder("", "", name);
    }

    /** The verb and the name: "Buy Short Sword". */
    public String label() {
        return (verb + " " + name).strip();
    }

    /** Whether picking it would be accepted. */
    public boolean isOpen() {
        return !action.isEmpty() && closed.isEmpty();
    }

    /** The same, as the one to start the cursor on. */
    public Choice asSuggested() {
        return new Choice(
                action, verb, name, group, picture, tag, detail, about, figures, price, target, odds, key, number, true,
                confirm, closed, errand);
    }

    /** Where a choice goes among the others. */
    public enum Group {
        /** The usual thing to do, which is shown large. */
        MAIN,
        /** Any other in the menu. */
        OTHER,
        /** Leaves the shop or passes. Esc takes it. */
        LEAVE,
        /** A step up the grid, which the arrow keys take. */
        UP,
        /** A step down. */
        DOWN,
        /** A step left. */
        LEFT,
        /** A step right. */
        RIGHT,
        /** In no menu: it is taken by choosing the {@link Grid.Cell} that has its action. */
        CELL,
        /** Rare and final, such as resigning, so it is kept in the game's menu. */
        EXIT
    }

    /** Puts a choice together. Each method sets the component of its name, which {@link Choice} describes. */
    public static final class Builder {
        private final String action;
        private final String verb;
        private final String name;
        private final List<Figure> figures = new ArrayList<>();
        private Group group = Group.OTHER;
        private Picture picture = Picture.NONE;
        private String tag = "";
        private String detail = "";
        private String about = "";
        private Optional<Long> price = Optional.empty();
        private Optional<Who> target = Optional.empty();
        private Optional<Odds> odds = Optional.empty();
        private String key = "";
        private int number;
        private boolean suggested;
        private String confirm = "";
        private Optional<Refusal> closed = Optional.empty();
        private Optional<Errand> errand = Optional.empty();

        private Builder(String action, String verb, String name) {
            this.action = action;
            this.verb = verb;
            this.name = name;
        }

        public Builder group(Group value) {
            group = value;
            return this;
        }

        public Builder picture(Picture value) {
            picture = value;
            return this;
        }

        public Builder tag(String value) {
            tag = value;
            return this;
        }

        public Builder detail(String value) {
            detail = value;
            return this;
        }

        public Builder about(String value) {
            about = value;
            return this;
        }

        public Builder figures(List<Figure> more) {
            figures.addAll(more);
            return this;
        }

        public Builder price(long value) {
            price = Optional.of(value);
            return this;
        }

        public Builder target(Who value) {
            target = Optional.of(value);
            return this;
        }

        public Builder odds(Odds value) {
            odds = Optional.of(value);
            return this;
        }

        public Builder key(char letter) {
            key = String.valueOf(letter);
            return this;
        }

        public Builder number(int value) {
            number = value;
            return this;
        }

        public Builder suggested(boolean value) {
            suggested = value;
            return this;
        }

        public Builder confirm(String question) {
            confirm = question;
            return this;
        }

        public Builder closed(Optional<Refusal> refusal) {
            closed = refusal;
            return this;
        }

        public Choice build() {
            return new Choice(
                    action,
                    verb,
                    name,
                    group,
                    picture,
                    tag,
                    detail,
                    about,
                    List.copyOf(figures),
                    price,
                    target,
                    odds,
                    key,
                    number,
                    suggested,
                    confirm,
                    closed,
                    errand);
        }
    }
}
