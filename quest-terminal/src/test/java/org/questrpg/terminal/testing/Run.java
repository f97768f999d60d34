package org.questrpg.terminal.testing;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;

/** What a command left behind. */
public record Run(int status, String out, String err) {
    /** The last line of output. */
    public String lastLine() {
        return Iterables.getLast(out.lines().toList());
    }

    /** The output as one line, for a sentence that may have been wrapped. */
    public String prose() {
        return CharMatcher.whitespace().collapseFrom(out, ' ');
    }

    /** Every line of {@code --json} output. */
    public List<JsonObject> messages() {
        return out.lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    /** The messages of one type. */
    public List<JsonObject> messages(String type) {
        return messages().stream()
                .filter(message -> message.get("type").getAsString().equals(type))
                .toList();
    }

    /** The type of each message. */
    public List<String> types() {
        return messages().stream()
                .map(message -> message.get("type").getAsString())
                .toList();
    }
}
