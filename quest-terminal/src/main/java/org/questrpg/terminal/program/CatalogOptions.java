package org.questrpg.terminal.program;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.GameModule;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import picocli.CommandLine.Option;

/** The {@code --catalog} flag, as a picocli mixin. */
public final class CatalogOptions {
    @Option(
            names = "--catalog",
            paramLabel = "FILE",
            description = "Take heroes, monsters, items and settings from FILE. Repeat it to stack changes.")
    private List<Path> files = new ArrayList<>();

    /** The files, in the order given. With none, the built-in catalog is in force. */
    public List<Path> files() {
        return List.copyOf(files);
    }

    /** The game on the catalog in force. */
    public <S, A extends Action, V> Game<S, A, V> game(GameModule<?, S, A, V> kind) throws IOException {
        return kind.load(files);
    }
}
