package org.questrpg.content.internal.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;

/** Builds a tree of bounded size, and notes the repeated keys that Gson's own parser lets pass. */
public final class TreeReader {
    /** For bytes that do not decode. */
    public static final String NOT_UTF_8 = "this is not UTF-8 text. Save it with the encoding UTF-8.";

    static final int MAX_DEPTH = 32;
    static final int MAX_VALUES = 8_000_000;

    /** Objects, lists, keys and values that repeat no earlier one: each takes about a hundred bytes of memory. */
    static final int MAX_PARTS = 750_000;

    private static final int MOST_SHARED = 20_000;
    private static final int LONGEST_LONG = 18;
    private static final JsonPrimitive TRUE = new JsonPrimitive(true);
    private static final JsonPrimitive FALSE = new JsonPrimitive(false);

    private final JsonReader in;
    private final List<Problem> problems = new ArrayList<>();

    // A long game's log is a few commands repeated millions of times, so equal values share one node.
    private final Map<String, JsonPrimitive> texts = new HashMap<>();
    private final Map<String, JsonPrimitive> numbers = new HashMap<>();

    private int values;
    private int parts;

    private TreeReader(Reader text) {
        in = new JsonReader(text);
        in.setStrictness(Strictness.STRICT);
    }

    public static Document read(Supplier<Reader> source) {
        TreeReader reader = new TreeReader(source.get());
        try {
            JsonElement root = reader.value(Place.root(""), 0);
            if (reader.in.peek() != JsonToken.END_DOCUMENT) {
                throw new MalformedJsonException("Text after the root");
            }
            return new Document(root, List.copyOf(reader.problems));
        } catch (CharacterCodingException e) {
            throw refusal(new Problem("", NOT_UTF_8));
        } catch (IOException e) {
            throw refusal(SyntaxError.explain(e, reader.in.toString(), source.get()));
        }
    }

    private JsonElement value(Place place, int depth) throws IOException {
        if (++values > MAX_VALUES) {
            throw refusal(new Problem("", "holds more than the limit of " + MAX_VALUES + " values"));
        }
        if (depth > MAX_DEPTH) {
            throw refusal(new Problem("", "is nested deeper than the limit of " + MAX_DEPTH + " levels"));
        }
        JsonToken token = in.peek();
        if (token == JsonToken.BEGIN_OBJECT) {
            return object(place, depth);
        } else if (token == JsonToken.BEGIN_ARRAY) {
            return list(place, depth);
        } else if (token == JsonToken.BOOLEAN) {
            return in.nextBoolean() ? TRUE : FALSE;
        } else if (token == JsonToken.NULL) {
            in.nextNull();
            return JsonNull.INSTANCE;
        }
        return scalar(in.nextString(), token == JsonToken.NUMBER);
    }

    private JsonObject object(Place place, int depth) throws IOException {
        countPart();
        JsonObject object = new JsonObject();
        in.beginObject();
        while (in.hasNext()) {
            countPart();
            String key = in.nextName();
            Place member = place.child(key);
            if (object.has(key) && problems.size() < Document.MAX_PROBLEMS) {
                problems.add(new Problem(member.toString(), "this key is given twice. Keep one."));
            }
            object.add(key, value(member, depth + 1));
        }
        in.endObject();
        return object;
    }

    private JsonArray list(Place place, int depth) throws IOException {
        countPart();
        JsonArray list = new JsonArray();
        in.beginArray();
        while (in.hasNext()) {
            list.add(value(place.element(list.size()), depth + 1));
        }
        in.endArray();
        return list;
    }

    private JsonPrimitive scalar(String text, boolean isNumber) {
        Map<String, JsonPrimitive> shared = isNumber ? numbers : texts;
        JsonPrimitive value = shared.get(text);
        if (value == null) {
            countPart();
            value = isNumber ? new JsonPrimitive(number(text)) : new JsonPrimitive(text);
            if (shared.size() == MOST_SHARED) {
                shared.clear();
            }
            shared.put(text, value);
        }
        return value;
    }

    private static Number number(String text) {
        boolean plain = text.indexOf('.') < 0 && text.indexOf('e') < 0 && text.indexOf('E') < 0;
        if (plain && text.length() <= LONGEST_LONG) {
            return Long.valueOf(text);
        }
        try {
            return new BigDecimal(text);
        } catch (NumberFormatException exponentTooLarge) {
            return Double.valueOf(text);
        }
    }

    private void countPart() {
        if (++parts > MAX_PARTS) {
            throw refusal(new Problem("", "holds more than the limit of " + MAX_PARTS + " keys and different values"));
        }
    }

    private static InvalidDataException refusal(Problem problem) {
        return new InvalidDataException(List.of(problem));
    }
}
