package org.questrpg.terminal.screen.setup;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.questrpg.content.scene.Field;

/** A setting that a key turns through its values. */
final class Dial {
    private static final int FEW = 12;

    private final Field field;
    private final List<String> values;
    private int position;

    private Dial(Field field, List<String> values, String start) {
        this.field = field;
        this.values = values;
        this.position = values.indexOf(start);
    }

    /** The dial of a number or a choice of words. */
    static Optional<Dial> of(Field field) {
        if (field instanceof Field.OneOf options) {
            return Optional.of(
                    new Dial(field, options.values(), options.values().get(0)));
        } else if (field instanceof Field.Count count) {
            // A wide range is left to the flag. The dial has the named values, and some multiples of the usual one.
            IntStream some = (long) count.max() - count.min() < FEW
                    ? IntStream.rangeClosed(count.min(), count.max())
                    : Streams.concat(
                            count.presets().stream().mapToInt(Field.Preset::value),
                            IntStream.of(
                                    count.suggested(),
                                    count.usual(),
                                    count.usual() * 3 / 2,
                                    count.usual() * 2,
                                    count.usual() * 4));
            List<String> values = some.filter(value -> value >= count.min() && value <= count.max())
                    .sorted()
                    .distinct()
                    .mapToObj(Integer::toString)
                    .toList();
            return Optional.of(new Dial(field, values, Integer.toString(count.suggested())));
        }
        return Optional.empty();
    }

    Field field() {
        return field;
    }

    String value() {
        return values.get(position);
    }

    /** The value, with its name if it has one: "3 (short)". */
    String shown() {
        List<Field.Preset> presets = field instanceof Field.Count count ? count.presets() : List.of();
        return value()
                + presets.stream()
                        .filter(preset -> Integer.toString(preset.value()).equals(value()))
                        .map(preset -> " (" + preset.name() + ")")
                        .collect(Collectors.joining());
    }

    void turn(int step) {
        position = Math.floorMod(position + step, values.size());
    }
}
