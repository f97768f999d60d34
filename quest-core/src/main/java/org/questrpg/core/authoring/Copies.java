package org.questrpg.core.authoring;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Copies lists of mutable things. A search forks thousands of times a choice, and with a stream, play with many forks is about 6% slower. */
public final class Copies {
    private Copies() {}

    /** An immutable list with a copy of each element. */
    public static <T> List<T> of(List<T> originals, UnaryOperator<T> copier) {
        List<T> copies = new ArrayList<>(originals);
        copies.replaceAll(copier);
        return List.copyOf(copies);
    }
}
