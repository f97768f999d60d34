package org.questrpg.terminal.store;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options about saves that both games take. */
public final class SaveOptions {
    @Option(names = "--save", paramLabel = "FILE", description = "Save the game to FILE when the program ends.")
    private @Nullable Path save;

    @Option(names = "--load", paramLabel = "FILE", description = "Resume the game that is saved in FILE.")
    private @Nullable Path load;

    @Option(
            names = "--encrypt",
            description = "Protect this game's saves with a passphrase, which is asked for or read from "
                    + Passphrases.VARIABLE + ".")
    private boolean encrypt;

    /** No options, until picocli fills them in. */
    public SaveOptions() {}

    /** Options as if they had been given on the command line. */
    public SaveOptions(@Nullable Path save, @Nullable Path load, boolean encrypt) {
        this.save = save;
        this.load = load;
        this.encrypt = encrypt;
    }

    /** The file to save to at the end. */
    public Optional<Path> save() {
        return Optional.ofNullable(save);
    }

    /** The file to resume. */
    public Optional<Path> load() {
        return Optional.ofNullable(load);
    }

    /** Whether saves are to be encrypted. */
    public boolean encrypt() {
        return encrypt;
    }
}
