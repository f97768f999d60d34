package org.questrpg.content.store;

import java.util.List;
import java.util.function.Supplier;
import org.questrpg.content.SaveException;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;

/** Places the problems of a part of a save within the whole, and words them in one line. */
final class Problems {
    private Problems() {}

    /** Runs something that checks the part of a save under a key, and puts that key before what it finds. */
    static <T> T under(String key, Supplier<T> check) {
        try {
            return check.get();
        } catch (InvalidDataException e) {
            throw new InvalidDataException(e.problems().stream()
                    .map(problem -> new Problem(join(key, problem.path()), problem.message()))
                    .toList());
        } catch (IllegalArgumentException e) {
            throw at(key, String.valueOf(e.getMessage()));
        }
    }

    private static String join(String key, String path) {
        return path.isEmpty() || path.startsWith("[") ? key + path : key + "." + path;
    }

    static InvalidDataException at(String path, String message) {
        return new InvalidDataException(List.of(new Problem(path, message)));
    }

    /** Nobody mends a save by hand, so the first problem is enough. */
    static SaveException damaged(String source, InvalidDataException found) {
        return new SaveException(
                source, "the save is damaged: " + found.problems().get(0), found);
    }
}
