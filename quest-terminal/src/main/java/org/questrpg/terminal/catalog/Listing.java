package org.questrpg.terminal.catalog;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.internal.json.Field;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.content.internal.json.ValueType;
import org.questrpg.content.json.Json;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.text.Names;
import org.questrpg.terminal.Failure;

/** A catalog as tables. Each title and heading is the key in a file, so what is seen is what to type. */
final class Listing {
    private static final String WEIGHT = "weight";

    private final Object name;
    private final Map<String, Table> tables = new LinkedHashMap<>();

    Listing(Record catalog) {
        Map<String, Object> parts = Json.fields(catalog);
        name = Objects.requireNonNull(parts.get("name"));
        parts.forEach((key, part) -> {
            if (part instanceof List<?> rows) {
                tables.put(key, table(rows.stream().map(Record.class::cast).toList()));
            }
        });
        Table rules = new Table("", "");
        settings(catalog).forEach(rules::row);
        tables.put("rules", rules);
    }

    /** Every setting by its path under {@code rules}. */
    static Map<String, Object> settings(Record catalog) {
        Map<String, Object> settings = new LinkedHashMap<>();
        flatten("", (Record) Objects.requireNonNull(Json.fields(catalog).get("rules")), settings);
        return settings;
    }

    private static void flatten(String prefix, Record group, Map<String, Object> settings) {
        Json.fields(group).forEach((key, value) -> {
            if (value instanceof Record inner) {
                flatten(prefix + key + ".", inner, settings);
            } else {
                settings.put(prefix + key, value);
            }
        });
    }

    List<Text> all() {
        List<Text> lines = new ArrayList<>(List.of(Text.styled(Style.TITLE, name), Text.EMPTY));
        lines.addAll(only(List.copyOf(tables.keySet())));
        return lines;
    }

    List<Text> only(List<String> keys) {
        List<Text> lines = new ArrayList<>();
        for (String typed : keys) {
            String key = typed.toLowerCase(Locale.ROOT);
            Table table = tables.get(key);
            if (table == null) {
                throw Failure.usage("There is no table " + Names.quote(typed) + ". Choose from: "
                        + String.join(", ", tables.keySet()) + ".");
            }
            if (!lines.isEmpty()) {
                lines.add(Text.EMPTY);
            }
            lines.add(Text.styled(Style.COMMAND.bolder(), key));
            lines.addAll(Blocks.indent(2, table.lines()));
        }
        return lines;
    }

    private static Table table(List<Record> rows) {
        if (rows.isEmpty()) {
            return new Table("").row(Text.styled(Style.MUTED, "none"));
        }
        List<Field> columns = Shape.of(rows.get(0).getClass()).fields();
        long tickets = rows.stream().mapToLong(Listing::weight).sum();
        Stream<String> headings =
                columns.stream().map(column -> (column.type() instanceof ValueType.Whole ? ">" : "") + column.key());
        Table table = new Table(Stream.concat(headings, Stream.of(tickets == 0 ? "" : ">(chance)"))
                .toArray(String[]::new));
        for (Record row : rows) {
            Stream<String> cells = columns.stream().map(column -> cell(column.in(row)));
            String chance = tickets == 0 ? "" : Figures.chance(Math.round(weight(row) * 10_000.0 / tickets));
            table.row(Stream.concat(cells, Stream.of(chance)).toArray());
        }
        return table;
    }

    private static int weight(Record row) {
        return Json.fields(row).get(WEIGHT) instanceof Integer weight ? weight : 0;
    }

    private static String cell(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Listing::cell).collect(Collectors.joining(", "));
        }
        return value instanceof Enum<?> constant ? Json.name(constant) : Objects.toString(value, "");
    }
}
