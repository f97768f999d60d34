package org.questrpg.core.authoring;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.questrpg.core.Entry;
import org.questrpg.core.Review;
import org.questrpg.core.internal.Records;

/** Words a {@link Review}'s warnings of content that can never appear. */
public final class UnusedContent {
    private static final int MOST_NAMED = 5;

    private UnusedContent() {}

    /** One warning of all these entries, if there are any, with the reason: "their level is past the goal". */
    public static Optional<String> warning(List<? extends Entry> entries, String why) {
        if (entries.isEmpty()) {
            return Optional.empty();
        }
        String names = entries.stream().limit(MOST_NAMED).map(Entry::name).collect(Collectors.joining(", "));
        String more = entries.size() > MOST_NAMED ? " and " + (entries.size() - MOST_NAMED) + " more" : "";
        return Optional.of(names + more + " can never appear: " + why);
    }

    /** A warning of those entries, such as statuses, that come into play only by their id, if nothing else gives it. */
    public static Optional<String> unnamed(Record catalog, Iterable<? extends Entry> entries) {
        Set<String> named = new HashSet<>();
        collectWords(catalog, named);
        List<Entry> unused = new ArrayList<>();
        entries.forEach(unused::add);
        unused.removeIf(entry -> named.contains(entry.id()));
        return warning(unused, "nothing else in the catalog gives " + (unused.size() == 1 ? "its id" : "their ids"));
    }

    /** Collects every text, but for entries' own ids. */
    private static void collectWords(Object value, Set<String> words) {
        if (value instanceof String word) {
            words.add(word);
        } else if (value instanceof Record record) {
            Records.fields(record).stream()
                    .filter(field -> !(record instanceof Entry && field.key().equals("id")))
                    .forEach(field -> collectWords(field.of(record), words));
        } else if (value instanceof Collection<?> list) {
            list.forEach(element -> collectWords(element, words));
        } else if (value instanceof Map<?, ?> map) {
            collectWords(map.values(), words);
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(present -> collectWords(present, words));
        }
    }
}
