package org.questrpg.terminal.store;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.SaveException;
import org.questrpg.content.store.AtomicFile;
import org.questrpg.content.store.Encryption;
import org.questrpg.content.store.GameStore;
import org.questrpg.core.Action;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.program.Program;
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

    /** A store for one run of a command. */
    public static <A extends Action, V> GameStore<A, V> newStore(Program<?, A, V> program) {
        return new GameStore<>(program.module(), program.shell().environment(), program::warn);
    }

    /** Whether any of the options was given. */
    public boolean isGiven() {
        return save != null || load != null || encrypt;
    }

    /** Whether the game is to be saved when the program ends. */
    public boolean savesAtEnd() {
        return save != null;
    }

    /** The file to resume. */
    public Optional<Path> load() {
        return Optional.ofNullable(load);
    }

    /** Opens the game of {@code --load}, if any, gets the passphrase for {@code --encrypt} and checks {@code --save}. */
    public <A extends Action, V> Optional<Session<A, V>> applyTo(GameStore<A, V> store, Encryption encryption)
            throws SaveException {
        if (save != null) {
            AtomicFile.checkWritable(save); // Before any passphrase is typed.
        }
        Optional<Session<A, V>> loaded = load == null ? Optional.empty() : Optional.of(store.load(load, encryption));
        if (encrypt) {
            store.encrypt(encryption);
        }
        if (save != null) {
            store.saveOnClose(save);
        }
        return loaded;
    }
}
