package org.questrpg.content.internal.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.CatalogException;
import org.questrpg.content.internal.json.Binder;
import org.questrpg.content.internal.json.Document;
import org.questrpg.content.internal.json.Scope;
import org.questrpg.content.store.FileErrors;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;

/**
 * Stacks files into a catalog. The stack is checked after each file, so that a fault is blamed on the file that brought
 * it in, and a later file cannot hide it.
 *
 * @param <C> the game's catalog
 */
public final class Loader<C extends Record> {
    static final int MAX_BYTES = 4 << 20;

    private final CatalogType<C> type;
    private final List<CatalogException.Fault> faults = new ArrayList<>();
    private boolean first = true;

    /** Set when a file could not be read at all, so that nobody knows what the next one changes. */
    private boolean baseIsUnknown;

    private @Nullable Draft draft;
    private @Nullable C catalog;

    /** Starts with no files. */
    public Loader(CatalogType<C> type) {
        this.type = type;
    }

    /** Puts a file on the stack. */
    public void addFile(Path file) {
        add(file.toString(), () -> read(file));
    }

    /** Puts a file's text on the stack. */
    public void addText(String source, String text) {
        add(source, () -> text.getBytes(StandardCharsets.UTF_8));
    }

    /**
     * The catalog that the stack makes.
     *
     * @throws CatalogException if anything was wrong
     */
    public C finish() throws CatalogException {
        if (!faults.isEmpty()) {
            throw new CatalogException(faults);
        }
        return catalog == null ? type.builtIn() : catalog;
    }

    private void add(String source, Supplier<byte[]> bytes) {
        Findings findings = new Findings();
        List<String> keys = List.of();
        try {
            Document document = Document.parse(checkSize(bytes.get()));
            keys = List.copyOf(document.object().keySet());
            findings.addAll(document.problems());
            stack(Layer.read(document.object(), type, findings), findings);
        } catch (InvalidDataException unreadable) {
            findings.close(unreadable.problems());
            baseIsUnknown = true;
        }
        first = false;
        for (Problem problem : findings.inFileOrder(keys)) {
            faults.add(new CatalogException.Fault(source, problem.path(), problem.message()));
        }
    }

    private void stack(Layer layer, Findings findings) {
        if (layer.isWhole()) {
            if (!first) {
                findings.add(
                        Keys.EXTENDS,
                        "missing, so this whole catalog would discard the files before it. Give it first, or add"
                                + " \"extends\": \"builtin\".");
            }
            baseIsUnknown = false;
            draft = new Draft(type.shape(), layer.content());
        } else if (baseIsUnknown) {
            findings.addAll(Binder.checkPart(layer.content(), type.record(), Scope.NONE, ""));
            return;
        } else {
            if (draft == null) {
                draft = new Draft(
                        type.shape(),
                        Layer.read(type.builtInTree(), type, findings).content());
            }
            draft.change(layer, findings);
        }
        try {
            catalog = Binder.bind(draft.tree(), type.record(), "");
        } catch (InvalidDataException e) {
            findings.addAll(draft.blameLastFile(e.problems()));
        }
    }

    private static byte[] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MAX_BYTES + 1);
        } catch (IOException e) {
            throw Findings.fatal("", FileErrors.reading(file.toString(), e));
        }
    }

    private static byte[] checkSize(byte[] bytes) {
        if (bytes.length == 0) {
            throw Findings.fatal(
                    "", "this is empty. Start from {\"extends\": \"builtin\"}, or from \"catalog export\".");
        }
        if (bytes.length > MAX_BYTES) {
            throw Findings.fatal(
                    "", "this is larger than the limit of " + (MAX_BYTES >> 20) + " MiB for a catalog file.");
        }
        return bytes;
    }
}
