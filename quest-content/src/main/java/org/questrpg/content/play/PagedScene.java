package org.questrpg.content.play;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.questrpg.content.internal.json.BriefPrinter;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Scene;

/** A scene whose long shelves and bags are sent a page at a time, so that no message grows with the catalog. */
final class PagedScene {
    private static final int PAGE = 40;

    private final Scene scene;
    /** The long lists, each in the order in which its rows are sent. */
    private final List<List<Choice>> lists = new ArrayList<>();

    private final IdentityHashMap<Record, Map<String, Object>> shortened = new IdentityHashMap<>();

    PagedScene(Scene scene) {
        this.scene = scene;
        scene.sheets().forEach(sheet -> shorten(sheet, "bag", sheet.bag()));
        scene.shop().stream()
                .flatMap(shop -> shop.counters().stream())
                .flatMap(counter -> counter.shelves().stream())
                .forEach(shelf -> shorten(shelf, "wares", shelf.wares()));
    }

    /** Suggested rows come with the first page, wherever they stand in their list. */
    private void shorten(Record owner, String key, List<Choice> rows) {
        if (rows.size() <= PAGE) {
            return;
        }
        List<Choice> first = new ArrayList<>(rows.subList(0, PAGE));
        List<Choice> later = new ArrayList<>();
        rows.subList(PAGE, rows.size()).forEach(row -> (row.suggested() ? first : later).add(row));
        Map<String, Object> members = BriefPrinter.members(owner);
        members.put(key, first);
        members.put("more", new More(lists.size(), rows.size()));
        shortened.put(owner, members);
        lists.add(Stream.concat(first.stream(), later.stream()).toList());
    }

    Scene scene() {
        return scene;
    }

    /** Writes a message that holds this scene. */
    String write(Map<String, Object> message, BriefPrinter printer) {
        return printer.text(message, shortened);
    }

    /** The page of a long list that starts at a row. There are no rows past its end, or in a list that is not there. */
    List<Choice> rows(int list, int from) {
        return list < lists.size()
                ? lists.get(list).stream().skip(from).limit(PAGE).toList()
                : List.of();
    }

    private record More(int list, int total) {}
}
