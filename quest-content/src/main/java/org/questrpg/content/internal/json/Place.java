package org.questrpg.content.internal.json;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.text.Names;

/** A path into a tree. It is spelled out only for a problem, since a save has millions of places. */
public record Place(@Nullable Place parent, @Nullable String key, int index) {
    public static Place root(String path) {
        return new Place(null, path, 0);
    }

    public Place child(String name) {
        return new Place(this, name, 0);
    }

    Place element(int at) {
        return new Place(this, null, at);
    }

    @Override
    public String toString() {
        if (parent == null) {
            return Objects.requireNonNull(key);
        }
        String start = parent.toString();
        if (key == null) {
            return start + "[" + index + "]";
        }
        return (start.isEmpty() ? "" : start + ".") + (isPlain(key) ? key : Names.quote(key));
    }

    private static boolean isPlain(String key) {
        return !key.isEmpty()
                && key.length() <= Names.MAX_LENGTH
                && key.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '$' || c == '-' || c == '_');
    }
}
