package org.questrpg.content.internal.catalog;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.questrpg.content.internal.json.Json;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;

/** The problems of one file. A flood of them ends its checking. */
final class Findings {
    private final Set<Problem> problems = new LinkedHashSet<>();

    /** A problem after which the file cannot be checked further. */
    static InvalidDataException fatal(String path, String message) {
        return new InvalidDataException(List.of(new Problem(path, message)));
    }

    void add(String path, String message) {
        problems.add(new Problem(path, message));
        if (problems.size() >= Json.MAX_PROBLEMS) {
            throw fatal("", "checking stopped after " + Json.MAX_PROBLEMS + " problems");
        }
    }

    void addAll(List<Problem> found) {
        found.forEach(problem -> add(problem.path(), problem.message()));
    }

    /** Adds the reasons why checking ended. */
    void close(List<Problem> last) {
        problems.addAll(last);
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }
}
