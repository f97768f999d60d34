package org.questrpg.core;

/**
 * One fault in a catalog, a setup or a stored state.
 *
 * @param path where it is, as in the JSON form: {@code monsters[2].level}
 * @param message what is wrong and how to mend it
 */
public record Problem(String path, String message) {
    @Override
    public String toString() {
        return path.isEmpty() ? message : path + ": " + message;
    }
}
