package org.questrpg.content.play;

import com.google.common.base.CaseFormat;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.content.GameModule;
import org.questrpg.content.internal.json.GsonTree;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.content.internal.json.ValueType;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.JsonTree;
import org.questrpg.content.scene.Field;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Match;
import org.questrpg.core.Problem;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/**
 * A game's {@link Field fields} with the answers so far, from which a setup is made. It is immutable.
 *
 * <pre>{@code
 * Lineup<BoardSetup> lineup = new SetupForm<>(module, game).with("players", "Ann, bot:greedy").lineup();
 * }</pre>
 *
 * @param <S> the game's setup
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class SetupForm<S, A extends Action, V> {
    /** What stands before a bot's name in a list of players. */
    public static final String BOT = "bot:";

    /** In a game with a daily run, what stands for a party that the dice draw. */
    public static final String DRAWN = "random";

    private final GameModule<?, S, A, V> module;
    private final Game<S, A, V> game;
    private final List<Field> fields;
    /** By key, each in its form in the setup's JSON. */
    private final Map<String, Object> answers;

    private final Map<Integer, String> bots;

    /** A form with no answers. */
    public SetupForm(GameModule<?, S, A, V> module, Game<S, A, V> game) {
        this.module = module;
        this.game = game;
        this.fields = module.fields(game);
        this.answers = Map.of();
        this.bots = Map.of();
    }

    private SetupForm(SetupForm<S, A, V> form, String key, Object answer, Map<Integer, String> bots) {
        this.module = form.module;
        this.game = form.game;
        this.fields = form.fields;
        this.answers = ImmutableMap.<String, Object>builder()
                .putAll(form.answers)
                .put(key, answer)
                .buildKeepingLast();
        this.bots = bots;
    }

    /** A name for a bot that differs, in any letter case, from those that are taken: "Greedy bot 2". */
    public static String botName(String bot, Collection<String> taken) {
        String base = CaseFormat.LOWER_CAMEL.to(
                        CaseFormat.UPPER_CAMEL,
                        Splitter.on(':').splitToList(bot).get(0)) + " bot";
        return firstFree(Stream.concat(Stream.of(base), numbered(base, 2)), taken);
    }

    /** The same for a person in a seat, which is counted from 0: "Player 1". */
    public static String playerName(int seat, Collection<String> taken) {
        return firstFree(numbered("Player", seat + 1), taken);
    }

    private static Stream<String> numbered(String name, int from) {
        return Stream.iterate(from, number -> number + 1).map(number -> name + " " + number);
    }

    private static String firstFree(Stream<String> names, Collection<String> taken) {
        Set<String> known = taken.stream().map(Names::comparable).collect(Collectors.toSet());
        return names.filter(name -> !known.contains(Names.comparable(name)))
                .findFirst()
                .orElseThrow();
    }

    /** What can be chosen. */
    public List<Field> fields() {
        return fields;
    }

    /** The fewest seats that a game has. */
    public int minSeats() {
        return seats().map(Field.Seats::min).orElse(1);
    }

    /** The most seats that a game has. */
    public int maxSeats() {
        return seats().map(Field.Seats::max).orElse(1);
    }

    /** Whether a problem of the {@link #lineup} lies with the players, and not with an option. */
    public boolean isAboutSeats(Problem problem) {
        String key =
                Splitter.on(CharMatcher.anyOf(".[")).splitToList(problem.path()).get(0);
        return seats().filter(field -> field.key().equals(key)).isPresent();
    }

    /** Whether the game has a {@link Daily} run. */
    public boolean hasDaily() {
        return module.daily(lineup().setup()).isPresent();
    }

    /** Whether a field has an answer. */
    public boolean has(Field field) {
        return answers.containsKey(field.key());
    }

    /** Whether the heroes or the players have been named. */
    public boolean namesCast() {
        return fields.stream().anyMatch(field -> isCast(field) && has(field));
    }

    /**
     * The same with an answer as a person types it: ids or cards' numbers, names with commas between them, a number or
     * a preset's name, or one of the values.
     *
     * @throws IllegalArgumentException if it is none of those, or there is no such field
     */
    public SetupForm<S, A, V> with(String key, String typed) {
        Field field = field(key);
        if (field instanceof Field.Party) {
            return with(
                    key,
                    Splitter.on(CharMatcher.whitespace().or(CharMatcher.is(',')))
                            .omitEmptyStrings()
                            .splitToList(typed));
        } else if (field instanceof Field.Seats) {
            // Spaces alone are trimmed, so that a line break at a name's end is refused like any other.
            return with(
                    key,
                    typed.isEmpty()
                            ? List.of()
                            : Splitter.on(',').trimResults(CharMatcher.is(' ')).splitToList(typed));
        }
        String word = typed.strip().toLowerCase(Locale.ROOT);
        if (field instanceof Field.OneOf options && !options.values().contains(word)) {
            throw new IllegalArgumentException(
                    Names.quote(typed) + " is not one of " + String.join(", ", options.values()) + ".");
        }
        return new SetupForm<>(this, key, field instanceof Field.Count count ? number(count, word) : word, bots);
    }

    /**
     * The same with a party's ids or {@link #DRAWN}, or with a name or {@code bot:NAME} for each seat.
     *
     * @throws IllegalArgumentException if there is no such card, bot or field
     */
    public SetupForm<S, A, V> with(String key, List<String> entries) {
        if (field(key) instanceof Field.Party party) {
            List<String> ids =
                    party.cards().stream().map(card -> card.who().id()).toList();
            boolean drawn = String.join(",", entries).equalsIgnoreCase(DRAWN) && !ids.contains(DRAWN) && hasDaily();
            List<String> chosen = entries.stream()
                    .filter(word -> !drawn)
                    .map(word -> ids.get(Command.row("hero", word.toLowerCase(Locale.ROOT), ids)))
                    .toList();
            return new SetupForm<>(this, key, elements(key, "id", chosen), bots);
        }
        List<String> names = new ArrayList<>();
        Map<Integer, String> seated = new TreeMap<>();
        for (String entry : entries) {
            String lower = entry.toLowerCase(Locale.ROOT);
            if (lower.startsWith(BOT)) {
                String bot = lower.substring(BOT.length()).strip();
                game.bot(bot);
                seated.put(names.size(), bot);
                names.add(botName(
                        bot,
                        ImmutableList.<String>builder()
                                .addAll(entries)
                                .addAll(names)
                                .build()));
            } else {
                names.add(entry);
            }
        }
        return new SetupForm<>(this, key, elements(key, "name", names), seated);
    }

    /** The same with people of exactly these names in the seats. A game with one seat has no use for a name. */
    public SetupForm<S, A, V> withNames(List<String> names) {
        return seats().map(field -> new SetupForm<>(this, field.key(), elements(field.key(), "name", names), Map.of()))
                .orElse(this);
    }

    /**
     * The same with options: an object that answers any of the fields but the seats, by key. A party is a list of ids.
     *
     * @throws InvalidDataException if a key is unknown, or a party is not such a list
     */
    public SetupForm<S, A, V> withOptions(JsonTree options) {
        SetupForm<S, A, V> form = this;
        for (Map.Entry<String, JsonElement> option :
                ((GsonTree) options).object().entrySet()) {
            String key = option.getKey();
            if (!optionKeys().contains(key)) {
                throw new InvalidDataException(
                        List.of(new Problem(key, "unknown key." + Spelling.didYouMean(key, optionKeys()))));
            }
            Object answer = field(key) instanceof Field.Party
                    ? elements(key, "id", ids(key, option.getValue()))
                    : option.getValue();
            form = new SetupForm<>(form, key, answer, bots);
        }
        return form;
    }

    private static List<String> ids(String key, JsonElement party) {
        if (party instanceof JsonArray list
                && list.asList().stream().allMatch(id -> id instanceof JsonPrimitive word && word.isString())) {
            return Lists.transform(list.asList(), JsonElement::getAsString);
        }
        throw new InvalidDataException(List.of(new Problem(key, "expected a list of ids")));
    }

    /** The {@link #withOptions options} that a match was started with. */
    public JsonTree optionsOf(Match<?, ?> match) {
        return options(module.setup(match));
    }

    /** The options of this form's {@link #lineup}. */
    public JsonTree options() {
        return options(lineup().setup());
    }

    private JsonTree options(S setup) {
        Map<String, Object> options = Json.fields((Record) setup);
        options.keySet().retainAll(optionKeys());
        options.replaceAll((key, value) -> field(key) instanceof Field.Party ? words(value, "id") : value);
        return JsonTree.of(options);
    }

    /** The names in a match's seats, which are made up if the game has none. */
    public List<String> namesOf(Match<?, ?> match) {
        return seats().map(field ->
                        words(Json.fields((Record) match.setup()).getOrDefault(field.key(), List.of()), "name"))
                .orElseGet(() -> players(match.seats()));
    }

    /**
     * What the answers ask for, with the usual choice for whatever they leave out.
     *
     * @throws InvalidDataException if it cannot be played; each problem's path starts with a field's key
     */
    public Lineup<S> lineup() {
        Map<String, Object> json = new LinkedHashMap<>(answers);
        // A setting that may be absent stays so, and the catalog then decides.
        List<String> required = Shape.of(module.setupType()).requiredKeys();
        fields.stream()
                .filter(field -> isCast(field) || required.contains(field.key()))
                .forEach(field -> json.computeIfAbsent(field.key(), key -> usual(field)));
        S setup = module.readSetup(JsonTree.of(json), "");
        game.starter(setup);
        checkLimits(setup);
        return new Lineup<>(setup, bots);
    }

    /**
     * A setup with the settings that have answers here. Its heroes or players stay.
     *
     * @throws InvalidDataException if one is out of its range
     */
    public S adjust(S setup) {
        Map<String, Object> json = Json.fields((Record) setup);
        fields.stream()
                .filter(field -> !isCast(field) && has(field))
                .forEach(field -> json.put(field.key(), answers.get(field.key())));
        return module.readSetup(JsonTree.of(json), "");
    }

    /** A game need not check again what its fields say. */
    private void checkLimits(S setup) {
        Checks checks = new Checks();
        Map<String, Object> values = Json.fields((Record) setup);
        for (Field field : fields) {
            Object value = values.get(field.key());
            if (field instanceof Field.Count count && value instanceof Number number) {
                checks.within(count.key(), number.longValue(), count.min(), count.max());
            } else if (field instanceof Field.Party party && value instanceof List<?> chosen) {
                checks.require(
                        chosen.size() >= party.min() && chosen.size() <= party.max(),
                        party.key(),
                        "choose " + party.min() + " to " + party.max() + ", not " + chosen.size());
            }
        }
        checks.finish();
    }

    private Optional<Field.Seats> seats() {
        return fields.stream()
                .filter(Field.Seats.class::isInstance)
                .map(Field.Seats.class::cast)
                .findFirst();
    }

    private List<String> optionKeys() {
        return fields.stream()
                .filter(field -> !(field instanceof Field.Seats))
                .map(Field::key)
                .toList();
    }

    private static List<String> players(int seats) {
        return numbered("Player", 1).limit(seats).toList();
    }

    /** The reverse of {@link #elements}. */
    private static List<String> words(Object elements, String component) {
        return ((List<?>) elements)
                .stream()
                        .map(element -> String.valueOf(
                                element instanceof Record record
                                        ? Json.fields(record).get(component)
                                        : element))
                        .toList();
    }

    private Field field(String key) {
        return fields.stream()
                .filter(field -> field.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        Spelling.unknown("setting", key, Lists.transform(fields, Field::key))));
    }

    private static boolean isCast(Field field) {
        return field instanceof Field.Party || field instanceof Field.Seats;
    }

    private static int number(Field.Count count, String word) {
        Integer number = count.presets().stream()
                .filter(preset -> preset.name().equals(word))
                .map(Field.Preset::value)
                .findFirst()
                .orElse(Ints.tryParse(word));
        if (number == null) {
            throw new IllegalArgumentException(
                    Names.quote(word) + " is not a number. Give one from " + count.min() + " to " + count.max() + ".");
        }
        return number;
    }

    private Object usual(Field field) {
        if (field instanceof Field.Party party) {
            return elements(field.key(), "id", party.usual());
        } else if (field instanceof Field.Seats seats) {
            return elements(field.key(), "name", players(seats.min()));
        }
        return field instanceof Field.Count count
                ? count.usual()
                : ((Field.OneOf) field).values().get(0);
    }

    /** The words as they are, or each as a record's one given component. */
    private List<?> elements(String key, String component, List<String> words) {
        Shape setup = Shape.of(module.setupType());
        boolean holdsWords = setup.fields().get(setup.keys().indexOf(key)).type() instanceof ValueType.ListOf list
                && list.element() instanceof ValueType.Text;
        return holdsWords
                ? words
                : words.stream().map(word -> Map.of(component, word)).toList();
    }
}
