package org.questrpg.terminal.store;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import java.util.Map;

/** Where the user's automatic saves live. */
public final class DataFolder {
    /** The environment variable that moves the folder. */
    public static final String VARIABLE = "QUEST_DATA_DIR";

    private DataFolder() {}

    /** The folder that the environment names, or else the platform's usual one. It need not exist yet. */
    public static Path of(Map<String, String> environment) {
        String chosen = environment.getOrDefault(VARIABLE, "");
        return Path.of(chosen.isEmpty() ? ProjectDirectories.from("org", "questrpg", "questrpg").dataDir : chosen);
    }
}
