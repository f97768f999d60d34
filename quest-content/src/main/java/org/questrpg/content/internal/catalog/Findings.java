package org.questrpg.content.internal.catalog;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.questrpg.content.internal.json.Document;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;

/** The problems of one file. A flood of them ends its checking. */
final class Findings {
    private static final Pattern KEY_AND_ROW = Pattern.compile("([^.\\[]+)(?:\\[(\\d+)])?");

    private final Set<Problem> problems = new LinkedHashSet<>();

    /** A problem after which the file cannot be checked further. */
    static InvalidDataException fatal(String path, String message) {
        return new InvalidDataException(List.of(new Problem(path, message)));
    }

    void add(String path, String message) {
        problems.add(new Problem(path, message));
        if (problems.size() >= Document.MAX_PROBLEMS) {
            throw fatal("", "checking stopped after " + Document.MAX_PROBLEMS + " problems");
        }
    }

    void addAll(List<Problem> found) {
        found.forEach(problem -> add(problem.path(), problem.message()));
    }

    /** Adds the reasons why checking ended. */
    void close(List<Problem> last) {
        problems.addAll(last);
    }

    /** The problems in the order in which they stand in a file with these keys. The others come last. */
    List<Problem> inFileOrder(List<String> keys) {
        return problems.stream()
                .sorted(Comparator.comparingLong(problem -> position(problem, keys)))
                .toList();
    }

    private static long position(Problem problem, List<String> keys) {
        Matcher start = KEY_AND_ROW.matcher(problem.path());
        long key = start.lookingAt() ? keys.indexOf(start.group(1)) : -1;
        if (key < 0) {
            return Long.MAX_VALUE;
        }
        return (key << Integer.SIZE) + (start.group(2) == null ? 0 : Integer.parseInt(start.group(2)));
    }
}
