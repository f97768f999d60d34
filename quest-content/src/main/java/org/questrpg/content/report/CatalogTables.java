package org.questrpg.content.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.json.Json;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.CatalogGame;
import org.questrpg.core.Entry;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Status;
import org.questrpg.core.text.Names;

/** A catalog as tables. Each title and heading is the key in a file, so what is seen is what to type. */
public final class CatalogTables {
    private static final String NAME = "name";
    private static final String RULES = "rules";
    private static final String WEIGHT = "weight";

    private final Mechanics mechanics;
    private final @Nullable Object name;
    private final Map<String, Table> tables = new LinkedHashMap<>();

    private final Record catalog;

    /** The tables of a game's catalog. */
    public CatalogTables(CatalogGame<?, ?, ?, ?> game) {
        this.catalog = game.catalog();
        this.mechanics = game.mechanics();
        Map<String, Object> parts = Json.fields(catalog);
        name = parts.get(NAME);
        parts.forEach((key, part) -> {
            if (part instanceof Collection<?> rows) {
                tables.put(key, table(rows));
            }
        });
        Table rules = new Table("", "");
        settings(catalog).forEach((key, value) -> rules.row(key, cell(value)));
        tables.put(RULES, rules);
    }

    /** Every setting by its path, which for those under {@code rules} leaves that word out. */
    static Map<String, Object> settings(Record catalog) {
        Map<String, Object> settings = new LinkedHashMap<>();
        Json.fields(catalog).forEach((key, part) -> {
            if (part instanceof Record group) {
                flatten(key.equals(RULES) ? "" : key + ".", group, settings);
            } else if (!(part instanceof Collection) && !key.equals(NAME)) {
                settings.put(key, part);
            }
        });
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

    /** What the catalog holds, and what it adds to, changes in and removes from an earlier one of its game's. */
    public List<Text> changesFrom(Record earlier) {
        return CatalogChanges.of(earlier, catalog);
    }

    /** The catalog's name and every table. */
    public List<Text> all() {
        List<Text> lines =
                new ArrayList<>(name == null ? List.of() : List.of(Text.styled(Style.TITLE, name), Text.EMPTY));
        lines.addAll(only(List.copyOf(tables.keySet())));
        return lines;
    }

    /**
     * The tables with these titles, in any letter case.
     *
     * @throws IllegalArgumentException if there is no such table, naming those that there are
     */
    public List<Text> only(List<String> keys) {
        List<Text> lines = new ArrayList<>();
        for (String typed : keys) {
            String key = tables.keySet().stream()
                    .filter(typed::equalsIgnoreCase)
                    .findFirst()
                    .orElse(typed);
            Table table = tables.get(key);
            if (table == null) {
                throw new IllegalArgumentException("There is no table " + Names.quote(typed) + ". Choose from: "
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

    private Table table(Collection<?> rows) {
        if (rows.isEmpty()) {
            return new Table("").row(Text.styled(Style.MUTED, "none"));
        }
        Class<?> type = rows.iterator().next().getClass();
        if (Effect.class.isAssignableFrom(type)) {
            return new Table("").row(cell(List.copyOf(rows)));
        } else if (type == Status.class) {
            Table statuses = new Table("id", "name", "harmful", "(what it does)");
            rows.stream()
                    .map(Status.class::cast)
                    .forEach(it -> statuses.row(it.id(), it.name(), cell(it.harmful()), mechanics.describe(it)));
            return statuses;
        } else if (!type.isRecord() || !rows.stream().allMatch(type::isInstance)) {
            Table values = new Table("");
            rows.forEach(row -> values.row(cell(row)));
            return values;
        }
        return table(type, rows.stream().map(row -> Json.fields((Record) row)).toList());
    }

    private Table table(Class<?> type, List<Map<String, Object>> rows) {
        List<Json.Member> columns = Json.members(type).stream()
                .filter(column -> rows.stream().anyMatch(row -> row.containsKey(column.key())))
                .toList();
        // An entry's weight may be left out, and may count only against some of the others.
        long tickets = Entry.class.isAssignableFrom(type)
                ? 0
                : rows.stream().mapToLong(CatalogTables::weight).sum();
        Stream<String> headings = columns.stream().map(column -> (isNumber(column) ? ">" : "") + column.key());
        Table table = new Table(Stream.concat(headings, Stream.of(tickets == 0 ? "" : ">(chance)"))
                .toArray(String[]::new));
        for (Map<String, Object> row : rows) {
            Stream<String> cells = columns.stream().map(column -> cell(row.get(column.key())));
            String chance = tickets == 0 ? "" : Figures.chance(Math.round(weight(row) * 10_000.0 / tickets));
            table.row(Stream.concat(cells, Stream.of(chance)).toArray());
        }
        return table;
    }

    private static boolean isNumber(Json.Member column) {
        return !column.list() && Number.class.isAssignableFrom(column.type());
    }

    private static int weight(Map<String, Object> row) {
        return row.get(WEIGHT) instanceof Integer weight ? weight : 0;
    }

    /** A value within another. Brackets keep its parts apart from its neighbours'. */
    private String inner(Object value) {
        boolean hasParts = value instanceof Record
                || value instanceof Map
                || (value instanceof Collection<?> list
                        && list.size() > 1
                        && !(list.iterator().next() instanceof Effect));
        return hasParts ? "(" + cell(value) + ")" : cell(value);
    }

    private String cell(@Nullable Object value) {
        if (value instanceof List<?> list && !list.isEmpty() && list.get(0) instanceof Effect) {
            return mechanics.describe(list.stream().map(Effect.class::cast).toList());
        } else if (value instanceof Effect effect) {
            return mechanics.describe(List.of(effect));
        } else if (value instanceof Status status) {
            return status.name() + ": " + mechanics.describe(status);
        } else if (value instanceof Record record) {
            return cell(Json.fields(record));
        } else if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> cell(entry.getKey()) + ": " + inner(entry.getValue()))
                    .collect(Collectors.joining(", "));
        } else if (value instanceof Collection<?> list) {
            return list.stream().map(this::inner).collect(Collectors.joining(", "));
        }
        return value instanceof Enum<?> constant ? Json.name(constant) : Objects.toString(value, "");
    }
}
