package org.questrpg.core;

import java.util.List;
import java.util.stream.Collectors;

/** A catalog, a setup or a stored state cannot be played. The message lists every problem, one a line. */
public final class InvalidDataException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    /** Reports the given problems. */
    public InvalidDataException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    /** Every problem that was found. */
    public List<Problem> problems() {
        return problems;
    }
}
