package org.questrpg.content.script;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.questrpg.content.GameModule;
import org.questrpg.content.json.Json;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** The ids and names of a match. A mistyped one equals nothing, so {@code no event} or {@code !=} would hold of it. */
final class KnownTexts {
    private static final Pattern ID_OR_NAME = Pattern.compile("(.*\\.)?(id|name)|.*Name");
    /** What tells the monsters of one kind apart. */
    private static final Pattern NUMBERING = Pattern.compile(" \\d+$");

    private final Set<String> all = new LinkedHashSet<>();
    private final Set<String> ids = new LinkedHashSet<>();
    private final Set<String> names = new LinkedHashSet<>();

    <A extends Action, V> KnownTexts(GameModule<?, ?, A, V> module, Match<A, V> match, List<Event> events) {
        Stream.concat(Stream.of(match.view(), match.setup(), module.catalogJson(match.game())), events.stream())
                .forEach(source -> add("", JsonParser.parseString(Json.write(source))));
    }

    private void add(String key, JsonElement value) {
        if (value.isJsonObject()) {
            value.getAsJsonObject().asMap().forEach(this::add);
        } else if (value.isJsonArray()) {
            value.getAsJsonArray().forEach(element -> add(key, element));
        } else if (value.isJsonPrimitive()) {
            all.add(comparable(value.getAsString()));
            if (ID_OR_NAME.matcher(key).matches()) {
                (key.equals("id") ? ids : names).add(value.getAsString());
            }
        }
    }

    /** Throws {@link Unmet} at a text that the match lacks. Other texts than ids and names may be a game's own words. */
    void check(String path, String text) {
        boolean isName = path.endsWith("name") || path.endsWith("Name");
        Set<String> candidates = isName ? names : ids;
        if (!all.contains(comparable(text))
                && (ID_OR_NAME.matcher(path).matches()
                        || Spelling.closest(text, candidates).isPresent())) {
            throw new Unmet(Spelling.unknown(isName ? "name" : "id", text, candidates));
        }
    }

    private static String comparable(String text) {
        return NUMBERING.matcher(Names.comparable(text)).replaceFirst("");
    }
}
