package org.questrpg.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;

/** Reads what a check found. */
public final class Problems {
    private Problems() {}

    /** The problems, as {@code path: message}, for which an attempt must be refused. */
    public static List<String> of(Runnable attempt) {
        InvalidDataException refusal = catchThrowableOfType(InvalidDataException.class, attempt::run);
        assertThat(refusal).as("the refusal").isNotNull();
        return refusal.problems().stream().map(Problem::toString).toList();
    }
}
