package org.questrpg.content.store;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.SaveException;

/**
 * Finds the user's folders from the environment.
 *
 * @param system the {@code os.name} property
 * @param accountHome the {@code user.home} property, which is "?" for a user whom the system does not list
 */
record DataFolder(Map<String, String> environment, String system, String accountHome) {
    static final String VARIABLE = "QUEST_DATA_DIR";

    DataFolder(Map<String, String> environment) {
        this(environment, System.getProperty("os.name"), System.getProperty("user.home"));
    }

    /** The folder that the environment names, or else the platform's usual one. It need not exist yet. */
    Path path() throws SaveException {
        try {
            return environment.getOrDefault(VARIABLE, "").isEmpty()
                    ? usual().orElseThrow(() -> new SaveException(
                            "", "There is no home folder to keep games in. Set HOME or " + VARIABLE + "."))
                    : Path.of(environment.get(VARIABLE));
        } catch (InvalidPathException e) {
            throw new SaveException(
                    e.getInput(), "a folder cannot have that name here. Set LC_ALL=C.UTF-8, or " + VARIABLE + ".", e);
        }
    }

    private Optional<Path> usual() {
        if (isWindows()) {
            return variable("APPDATA")
                    .or(() -> inHome("AppData/Roaming"))
                    .map(folder -> folder.resolve("questrpg/questrpg/data"));
        } else if (system.startsWith("Mac")) {
            return inHome("Library/Application Support/org.questrpg.questrpg");
        }
        return variable("XDG_DATA_HOME").or(() -> inHome(".local/share")).map(folder -> folder.resolve("questrpg"));
    }

    /** A path from the user's home folder, if there is one. */
    Optional<Path> inHome(String path) {
        return variable(isWindows() ? "USERPROFILE" : "HOME")
                .or(() -> absolute(accountHome))
                .map(home -> home.resolve(path));
    }

    private boolean isWindows() {
        return system.startsWith("Windows");
    }

    private Optional<Path> variable(String name) {
        return absolute(environment.getOrDefault(name, ""));
    }

    /** A relative path would scatter games over every folder that the program is started in. */
    private static Optional<Path> absolute(String path) {
        return Optional.of(Path.of(path)).filter(Path::isAbsolute);
    }
}
