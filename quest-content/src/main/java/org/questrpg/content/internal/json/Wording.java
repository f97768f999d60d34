package org.questrpg.content.internal.json;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.internal.Records;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** The words for a value or a key that is not the one expected. */
public final class Wording {
    public static final String OBJECT = "an object in { }";

    private static final int LONGEST_NUMBER = 30;

    private Wording() {}

    /** Says what was expected and what was found. */
    public static String mismatch(String expected, JsonElement found) {
        return "expected " + expected + ", found " + describe(found);
    }

    /** Says that a key is not known, and which may have been meant or else which there are. */
    public static String unknownKey(Optional<String> meant, List<String> known) {
        return "unknown key. "
                + meant.map(key -> "Did you mean " + Names.quote(key) + "?")
                        .orElseGet(() -> "The keys here are: " + String.join(", ", known) + ".");
    }

    /** The same for a record. One of a tagged union is named, since the key may be right for another. */
    static String unknownKey(Optional<String> meant, Shape shape) {
        if (meant.isPresent() || shape.tag().isEmpty()) {
            return unknownKey(meant, shape.keys());
        }
        Records.Tag tag = shape.tag().orElseThrow();
        return "unknown key. The " + tag.key() + " " + Names.quote(tag.name()) + " takes"
                + (shape.keys().isEmpty() ? " no other key." : ": " + String.join(", ", shape.keys()) + ".");
    }

    /** The same for a map whose keys are of a type. */
    static String unknownKey(ValueType keys, String key) {
        if (keys instanceof ValueType.Choice choice) {
            List<String> known = List.copyOf(choice.constants().keySet());
            return unknownKey(Spelling.closest(key, known), known);
        }
        return "unknown key. Each key here is " + keys.expected() + ".";
    }

    static String badTag(String key, @Nullable JsonElement found, Set<String> tags) {
        String choices = "one of " + String.join(", ", tags);
        if (found == null) {
            return "missing. Add it, as " + choices + ".";
        } else if (found instanceof JsonPrimitive word && word.isString()) {
            String mend = Spelling.didYouMean(word.getAsString(), tags);
            return "There is no " + key + " " + Names.quote(word.getAsString()) + "."
                    + (mend.isEmpty() ? " Choose " + choices + "." : mend);
        }
        return mismatch(choices, found);
    }

    static String mismatch(ValueType type, JsonElement found) {
        String message = mismatch(type.expected(), found);
        if (!(found instanceof JsonPrimitive text && text.isString())) {
            return message;
        }
        String mend = "";
        if (type instanceof ValueType.Choice choice) {
            mend = Spelling.didYouMean(text.getAsString(), choice.constants().keySet());
        } else if (onlyLacksItsType(type, text.getAsString())) {
            mend = " Remove the quotes.";
        }
        return mend.isEmpty() ? message : message + "." + mend;
    }

    private static boolean onlyLacksItsType(ValueType type, String text) {
        return type instanceof ValueType.Whole
                ? Longs.tryParse(text) != null
                : type instanceof ValueType.Flag && (text.equals("true") || text.equals("false"));
    }

    private static String describe(JsonElement value) {
        if (value instanceof JsonPrimitive scalar) {
            return scalar.isString()
                    ? Names.quote(scalar.getAsString())
                    : Ascii.truncate(scalar.getAsString(), LONGEST_NUMBER, "...");
        }
        if (value.isJsonNull()) {
            return "null";
        }
        return value.isJsonArray() ? "a list" : "an object";
    }
}
