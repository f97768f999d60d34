package org.questrpg.content.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.text.Tone;
import org.questrpg.core.Who;

/**
 * A hero, a player or a monster.
 *
 * @param name with a number, where a twin needs one
 * @param note a class or a kind
 * @param level from 1, or 0 in a game that has none
 * @param figures the few that are always in view
 * @param details further figures, for a closer look
 * @param gear the names of what is held and worn
 * @param statuses what affects the fighter, relics included
 * @param intent what a monster will do next
 * @param bag what is carried, with what can be done with it
 * @param advice a few words on what would be worth doing, or empty
 * @param out whether the fighter is down, or out of the game
 * @param boss whether to draw it large
 */
public record Sheet(
        Who who,
        String name,
        Picture picture,
        String note,
        int level,
        List<Gauge> gauges,
        Optional<Figure> money,
        List<Figure> figures,
        List<Figure> details,
        List<String> gear,
        List<Status> statuses,
        Optional<Intent> intent,
        List<Choice> bag,
        String advice,
        boolean out,
        boolean boss) {

    /** Starts a sheet. In a match, {@link Presentation#sheet} finds the name. */
    public static Builder of(Who who, String name, Picture picture) {
        return new Builder(who, name, picture);
    }

    /** A bar. The value may be above the full one. */
    public record Gauge(Kind kind, long value, long full) {
        /** What a bar measures. */
        public enum Kind {
            HP,
            MANA,
            XP
        }
    }

    /**
     * Something that affects a fighter.
     *
     * @param extent its stacks and the turns that it has left, such as "×2, 3 turns"; or empty
     * @param about what it does
     */
    public record Status(String name, String extent, String about, boolean harmful, Picture picture) {}

    /**
     * A monster's next move.
     *
     * @param name the move's name, or empty for a plain attack
     * @param about what it does besides its odds, or empty
     */
    public record Intent(String name, Optional<Who> target, Optional<Odds> odds, String about) {}

    /** Puts a sheet together. The methods that take several add them. */
    public static final class Builder {
        private final Who who;
        private final String name;
        private final Picture picture;
        private final List<Gauge> gauges = new ArrayList<>();
        private final List<Figure> figures = new ArrayList<>();
        private final List<Figure> details = new ArrayList<>();
        private final List<String> gear = new ArrayList<>();
        private final List<Status> statuses = new ArrayList<>();
        private final List<Choice> bag = new ArrayList<>();
        private String note = "";
        private int level;
        private Optional<Figure> money = Optional.empty();
        private Optional<Intent> intent = Optional.empty();
        private String advice = "";
        private boolean out;
        private boolean boss;

        private Builder(Who who, String name, Picture picture) {
            this.who = who;
            this.name = name;
            this.picture = picture;
        }

        public Builder note(String value) {
            note = value;
            return this;
        }

        public Builder level(int value) {
            level = value;
            return this;
        }

        /** Adds a bar. With no HP left, the fighter is out. */
        public Builder gauge(Gauge.Kind kind, long value, long full) {
            gauges.add(new Gauge(kind, value, full));
            out |= kind == Gauge.Kind.HP && value == 0;
            return this;
        }

        /** Sets the purse, in a currency such as "Gold". */
        public Builder money(String currency, long amount) {
            money = Optional.of(
                    Figure.of(currency, amount).shown(currency, "coin").in(Tone.MONEY));
            return this;
        }

        public Builder figures(List<Figure> more) {
            figures.addAll(more);
            return this;
        }

        public Builder details(List<Figure> more) {
            details.addAll(more);
            return this;
        }

        public Builder gear(String... names) {
            Collections.addAll(gear, names);
            return this;
        }

        public Builder statuses(List<Status> more) {
            statuses.addAll(more);
            return this;
        }

        public Builder intent(Intent value) {
            intent = Optional.of(value);
            return this;
        }

        public Builder bag(List<Choice> more) {
            bag.addAll(more);
            return this;
        }

        public Builder advice(String value) {
            advice = value;
            return this;
        }

        public Builder out(boolean value) {
            out = value;
            return this;
        }

        public Builder boss(boolean value) {
            boss = value;
            return this;
        }

        public Sheet build() {
            return new Sheet(
                    who,
                    name,
                    picture,
                    note,
                    level,
                    List.copyOf(gauges),
                    money,
                    List.copyOf(figures),
                    List.copyOf(details),
                    List.copyOf(gear),
                    statuses.stream().distinct().toList(),
                    intent,
                    List.copyOf(bag),
                    advice,
                    out,
                    boss);
        }
    }
}
