package org.questrpg.content;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.questrpg.core.Problem;
import org.questrpg.core.text.Names;

/** Catalog files could not be loaded. The message lists every fault, one a line. */
public final class CatalogException extends IOException {
    private static final long serialVersionUID = 1;

    private final transient List<Fault> faults;

    /** Reports the given faults. */
    public CatalogException(List<Fault> faults) {
        super(faults.stream().map(Fault::toString).collect(Collectors.joining("\n")));
        this.faults = List.copyOf(faults);
    }

    /** Everything that was found, file by file. */
    public List<Fault> faults() {
        return faults;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }

    /**
     * One thing to mend.
     *
     * @param source the file, as it was named
     * @param path a JSON path in that file such as {@code monsters[2].level}, a line and column for bad syntax, or
     *     empty for the whole file
     * @param message what is wrong and how to mend it
     */
    public record Fault(String source, String path, String message) {
        @Override
        public String toString() {
            return Names.printable(source) + ": " + new Problem(path, message);
        }
    }
}
