package org.questrpg.core.authoring;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Entry;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;
import org.questrpg.core.Range;
import org.questrpg.core.internal.Records;
import org.questrpg.core.text.Names;

/** Collects every problem in some data, so that one run reports them all. */
public final class Checks {
    /** The most entries in any one list of a catalog. */
    public static final int MAX_ENTRIES = 1000;

    private static final int MAX_PROBLEMS = 1000;

    private final List<Problem> problems = new ArrayList<>();
    private final Set<String> ids = new HashSet<>();

    /** Starts with no problems. */
    public Checks() {}

    /** The path of a list's element. */
    public static String at(String path, int index) {
        return path + "[" + index + "]";
    }

    /** Notes a problem. A flood of them ends the checking. */
    public void fail(String path, String message) {
        problems.add(new Problem(path, message));
        if (problems.size() == MAX_PROBLEMS) {
            finish();
        }
    }

    /** Notes a problem unless the condition holds. */
    public void require(boolean condition, String path, String message) {
        if (!condition) {
            fail(path, message);
        }
    }

    /** Checks a name that will be shown. */
    public void name(String path, String name) {
        Names.problem(name).ifPresent(problem -> fail(path, problem));
    }

    /** Checks a list of a catalog: its size, and each entry's numbers, name and id. Ids are unique across lists. */
    public <E extends Entry> void entries(String path, List<E> entries) {
        if (fits(path, entries)) {
            for (int i = 0; i < entries.size(); i++) {
                entry(at(path, i), entries.get(i));
            }
        }
    }

    /** Checks an entry that is in no list, as {@link #entries} does each of its own. */
    public void entry(String path, Entry entry) {
        id(path, entry.id());
        name(path + ".name", entry.name());
        ranges(path, entry);
    }

    /** Checks that a list of a catalog is not too long. */
    public boolean fits(String path, List<?> entries) {
        if (entries.size() > MAX_ENTRIES) {
            fail(path, "has " + entries.size() + " entries, and the limit is " + MAX_ENTRIES);
        }
        return entries.size() <= MAX_ENTRIES;
    }

    private void id(String entryPath, String id) {
        Optional<String> problem = Names.idProblem(id);
        boolean isNew = ids.add(id);
        if (problem.isPresent()) {
            fail(entryPath + ".id", problem.get());
        } else if (!isNew) {
            fail(entryPath + ".id", Names.quote(id) + " is the id of an earlier entry too. Give each its own id.");
        }
    }

    /** Checks every {@link Range} in a record, or in a list, set or map of records, however deep. */
    public void ranges(String path, Object value) {
        ranges(path, value, null);
    }

    private void ranges(String path, Object value, @Nullable Range range) {
        if (value instanceof Number number && range != null) {
            within(path, number.longValue(), range.min(), range.max());
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(present -> ranges(path, present, range));
        } else if (value instanceof Collection<?> elements) {
            int index = 0;
            for (Object element : elements) {
                ranges(at(path, index++), element, range);
            }
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((key, held) -> ranges(child(path, Records.key(key)), held, range));
        } else if (value instanceof Record record) {
            for (Records.Field field : Records.fields(record)) {
                Object held = field.of(record);
                if (!field.omits(held)) {
                    ranges(child(path, field.key()), held, field.range());
                }
            }
        }
    }

    private static String child(String parent, String key) {
        return parent.isEmpty() ? key : parent + "." + key;
    }

    /** Checks one number. */
    public void within(String path, long value, long min, long max) {
        if (value < min || value > max) {
            fail(path, "expected a whole number from " + min + " to " + max + ", found " + value);
        }
    }

    /**
     * Ends a stage of checking, then builds something whose builder refuses bad input.
     *
     * @throws InvalidDataException if any problem has been noted, or with the builder's refusal
     */
    public <T> T attempt(String path, Supplier<T> builder) {
        finish();
        try {
            return builder.get();
        } catch (IllegalArgumentException e) {
            throw new InvalidDataException(List.of(new Problem(path, String.valueOf(e.getMessage()))));
        }
    }

    /**
     * Ends a stage of checking.
     *
     * @throws InvalidDataException if any problem has been noted
     */
    public void finish() {
        if (!problems.isEmpty()) {
            throw new InvalidDataException(problems);
        }
    }
}
