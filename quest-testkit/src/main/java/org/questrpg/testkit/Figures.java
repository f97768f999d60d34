package org.questrpg.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.questrpg.content.json.Json;

/** Checks that a view or an event is immutable, and that none of its numbers has gone below 0 or wrapped. */
final class Figures {
    private static final long LARGEST_EXACT_IN_JSON = 1L << 53;

    private final Predicate<Record> mayBeNegative;
    private final Set<Class<?>> containersTried = new HashSet<>();

    Figures(Predicate<Record> mayBeNegative) {
        this.mayBeNegative = mayBeNegative;
    }

    void check(Object value) {
        check(value, value, 0);
    }

    private void check(Object value, Object owner, long least) {
        if (value instanceof Number number
                && (number.longValue() < least || number.longValue() > LARGEST_EXACT_IN_JSON)) {
            throw new AssertionError(
                    number + " is out of range in " + owner + ". If it is right, override mayBeNegative.");
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(present -> check(present, owner, least));
        } else if (value instanceof Map<?, ?> map) {
            check(map.values(), owner, least);
        } else if (value instanceof Collection<?> elements) {
            elements.forEach(element -> check(element, owner, least));
            if (!elements.isEmpty() && containersTried.add(elements.getClass())) {
                assertThatThrownBy(elements::clear, "a collection can be changed in %s", owner)
                        .isInstanceOf(UnsupportedOperationException.class);
            }
        } else if (value instanceof Record record) {
            long inside = mayBeNegative.test(record) ? -LARGEST_EXACT_IN_JSON : least;
            Json.fields(record).values().forEach(field -> check(field, record, inside));
        }
    }
}
