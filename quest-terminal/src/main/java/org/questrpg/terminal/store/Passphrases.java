package org.questrpg.terminal.store;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.questrpg.content.SaveException;
import org.questrpg.content.store.Encryption;
import org.questrpg.terminal.program.Shell;

/** Gets a passphrase from the environment, or else from the player. */
public final class Passphrases implements Encryption {
    static final String VARIABLE = "QUEST_PASSPHRASE";

    private static final int ATTEMPTS = 3;

    private final String fromEnvironment;
    private final Function<String, Optional<String>> prompt;

    /** Asks at the shell's terminal. */
    public Passphrases(Shell shell) {
        this(shell.environment(), shell.secretPrompt());
    }

    /** Asks in another way that has no echo. An empty answer gives up. */
    public Passphrases(Map<String, String> environment, Function<String, Optional<String>> prompt) {
        this.fromEnvironment = environment.getOrDefault(VARIABLE, "");
        this.prompt = prompt;
    }

    @Override
    public Key existingKey(String source) throws SaveException {
        return new Age(existing(source));
    }

    @Override
    public Key newKey() throws SaveException {
        return new Age(fresh());
    }

    private String existing(String source) throws SaveException {
        if (!fromEnvironment.isEmpty()) {
            return legible(fromEnvironment);
        }
        return ask("Passphrase: ")
                .orElseThrow(() -> new SaveException(
                        source, "this save is encrypted. Type its passphrase at a terminal, or set " + VARIABLE + "."));
    }

    /** A new passphrase. It is asked for twice, since a slip of the finger would lock the game away. */
    String fresh() throws SaveException {
        if (!fromEnvironment.isEmpty()) {
            return legible(fromEnvironment);
        }
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            String first = ask(attempt == 0 ? "New passphrase: " : "Those differ. New passphrase: ")
                    .orElseThrow(() -> new SaveException(
                            "", "--encrypt needs a passphrase. Type one at a terminal, or set " + VARIABLE + "."));
            if (ask("The same again: ").equals(Optional.of(first))) {
                return first;
            }
        }
        throw new SaveException("", "the passphrases differ, so nothing was started.");
    }

    private Optional<String> ask(String question) throws SaveException {
        Optional<String> answer = prompt.apply(question).filter(typed -> !typed.isEmpty());
        return answer.isPresent() ? Optional.of(legible(answer.get())) : answer;
    }

    /** Outside a UTF-8 locale Java loses other letters than ASCII, and would encrypt with a different passphrase. */
    private static String legible(String passphrase) throws SaveException {
        if (passphrase.indexOf('\uFFFD') >= 0) {
            throw new SaveException(
                    "", "the passphrase has letters that this locale cannot read. Set LC_ALL=C.UTF-8 and try again.");
        }
        return passphrase;
    }
}
