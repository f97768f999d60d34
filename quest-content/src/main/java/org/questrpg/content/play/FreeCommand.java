package org.questrpg.content.play;

import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Guide.Usage;

/** The commands that work at any moment, and are not themselves actions. */
public enum FreeCommand {
    HELP("help", "This list", "?", "h"),
    MAP("map", "The map or the board, with its legend", "m", "board"),
    INFO("info [NAME]", "The figures of everybody, or of one fighter or item", "stats"),
    INVENTORY("inventory [WHO]", "What is carried", "i", "inv", "bag"),
    MARKET("market, shop", "What is on sale, with prices and figures", "shop"),
    ODDS("odds", "Each chance in this fight, and the chance to win it"),
    HINT("hint", "What the search bot would do now"),
    AUTO("auto", "Let a bot finish this fight"),
    SAVE("save [FILE]", "Save the game to a file"),
    QUIT("quit", "Leave the program", "q", "exit");

    private final String form;
    private final String meaning;
    private final ImmutableList<String> aliases;

    FreeCommand(String form, String meaning, String... aliases) {
        this.form = form;
        this.meaning = meaning;
        this.aliases = ImmutableList.copyOf(aliases);
    }

    /** The command that a word stands for, in any letter case. */
    public static Optional<FreeCommand> named(String word) {
        String typed = word.toLowerCase(Locale.ROOT);
        for (FreeCommand command : values()) {
            if (command.word().equals(typed) || command.aliases.contains(typed)) {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }

    /** The words to offer when completing or correcting a command. */
    public static List<String> words() {
        return Stream.concat(Arrays.stream(values()).map(FreeCommand::word), Stream.of("shop"))
                .toList();
    }

    /** The command's usual word. */
    public String word() {
        return Json.name(this);
    }

    Usage usage() {
        return new Usage(form, meaning);
    }
}
