package org.questrpg.content.scene;

import java.util.List;
import org.questrpg.core.Tagged;
import org.questrpg.core.Who;

/**
 * One thing that is chosen before play. A game's fields give its flags, its opening questions, its set-up screen and
 * its lobby.
 */
@Tagged("type")
public sealed interface Field {
    /** The component of the setup's record that it fills. The flag is the same with hyphens: {@code --goal-level}. */
    String key();

    /** What a screen calls it. */
    String label();

    /** A sentence or two on it. */
    String help();

    /**
     * Picks from cards, in order. The component is a list of ids, or of records whose {@code id} is enough.
     *
     * @param cards whose {@link Who#id ids} are the choices
     */
    record Party(String key, String label, String help, int min, int max, List<Sheet> cards, List<String> usual)
            implements Field {}

    /**
     * Who sits in each seat: a person with a name, or a bot. The component is a list of names, or of records whose
     * {@code name} is enough. A game without this field has one seat.
     */
    record Seats(String key, String label, String help, int min, int max) implements Field {}

    /**
     * A whole number.
     *
     * @param usual what it is when nobody says
     * @param presets values that have names. A newcomer is asked for the number only if there are some.
     * @param suggested what a newcomer is offered
     */
    record Count(
            String key, String label, String help, int min, int max, int usual, List<Preset> presets, int suggested)
            implements Field {
        /** A number that nobody is asked for. */
        public Count(String key, String label, String help, int min, int max, int usual) {
            this(key, label, help, min, max, usual, List.of(), usual);
        }
    }

    /** A value of a {@link Count} with its name, such as "short". */
    record Preset(String name, int value) {}

    /** One of an enum's constants, by their names in JSON. The first is the usual one. */
    record OneOf(String key, String label, String help, List<String> values) implements Field {}
}
