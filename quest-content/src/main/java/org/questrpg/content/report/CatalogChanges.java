package org.questrpg.content.report;

import com.google.common.collect.MapDifference;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.content.json.Json;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.Entry;

/** What a sound file holds and what it changed, so that its author can see that it did what was meant. */
final class CatalogChanges {
    private static final int MOST_NAMED = 4;

    private CatalogChanges() {}

    static List<Text> of(Record before, Record after) {
        Map<String, Object> earlier = Json.fields(before);
        Table table = new Table("", ">", "");
        Json.fields(after).forEach((key, part) -> {
            if (part instanceof List<?> rows && earlier.getOrDefault(key, List.of()) instanceof List<?> old) {
                table.row(key, rows.size(), listChanges(old, rows));
            }
        });
        String settings = changes(CatalogTables.settings(before), CatalogTables.settings(after));
        if (!settings.isEmpty()) {
            table.row("rules", "", settings);
        }
        return table.lines();
    }

    private static String listChanges(List<?> before, List<?> after) {
        if (before.equals(after)) {
            return "";
        }
        String changes = changes(byId(before), byId(after));
        return changes.isEmpty() ? "replaced" : changes;
    }

    private static Map<String, Object> byId(List<?> rows) {
        Map<String, Object> entries = new LinkedHashMap<>();
        for (Object row : rows) {
            if (row instanceof Entry entry) {
                entries.put(entry.id(), entry);
            }
        }
        return entries;
    }

    private static String changes(Map<String, Object> before, Map<String, Object> after) {
        MapDifference<String, Object> difference = Maps.difference(before, after);
        return Stream.of(
                        clause("adds ", difference.entriesOnlyOnRight()),
                        clause("changes ", difference.entriesDiffering()),
                        clause("removes ", difference.entriesOnlyOnLeft()))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("; "));
    }

    private static Optional<String> clause(String verb, Map<String, ?> entries) {
        if (entries.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(verb + (entries.size() > MOST_NAMED ? entries.size() : String.join(", ", entries.keySet())));
    }
}
