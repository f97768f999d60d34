package org.questrpg.content.script;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.content.internal.json.ValueType;
import org.questrpg.content.json.Json;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/**
 * A path, a comparison and a value: {@code heroes[0].hp >= 35}, or {@code target.id=goblin}.
 *
 * @param expected the value, out of its quotes
 */
record Condition(String path, Comparison comparison, String expected) {
    private static final String PATH = "([^\\s<>=!]++)";
    private static final String SIGN = "\\s*+(<=|>=|!=|==|=|<|>)";
    private static final Pattern ALONE = Pattern.compile(PATH + "(?:" + SIGN + ")?+\\s*+(.++)");
    private static final Pattern IN_A_ROW = Pattern.compile(PATH + SIGN + "\\s*+(\"[^\"]*+\"|\\S++)\\s*+");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,30}(\\.\\d{1,30})?");
    private static final String NONE = "none";
    private static final int LONGEST_SHOWN = 200;

    enum Comparison {
        EQUAL("=", "", order -> order == 0),
        NOT_EQUAL("!=", "other than ", order -> order != 0),
        LESS("<", "less than ", order -> order < 0),
        AT_MOST("<=", "at most ", order -> order <= 0),
        MORE(">", "more than ", order -> order > 0),
        AT_LEAST(">=", "at least ", order -> order >= 0);

        private final String sign;
        private final String words;

        @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold nothing.
        private final IntPredicate accepts;

        Comparison(String sign, String words, IntPredicate accepts) {
            this.sign = sign;
            this.words = words;
            this.accepts = accepts;
        }

        static Comparison of(@Nullable String sign) {
            return Arrays.stream(values())
                    .filter(it -> it.sign.equals(sign))
                    .findFirst()
                    .orElse(EQUAL);
        }
    }

    /** One condition, whose value is the rest of the text and which needs no equals sign. */
    static Condition of(String text) {
        Matcher parts = ALONE.matcher(text);
        if (!parts.matches()) {
            throw new Unmet("Give " + Names.quote(text) + " a value to compare with.");
        }
        return of(parts);
    }

    /** Any number of conditions, with spaces between them. */
    static List<Condition> allOf(String text) {
        List<Condition> conditions = new ArrayList<>();
        Matcher parts = IN_A_ROW.matcher(text);
        for (int at = 0; at < text.length(); at = parts.end()) {
            if (!parts.region(at, text.length()).lookingAt()) {
                throw new Unmet("Write an event's fields as damage=48 or who.name=\"Ann Lee\", not "
                        + Names.quote(text.substring(at)) + ".");
            }
            conditions.add(of(parts));
        }
        return conditions;
    }

    private static Condition of(Matcher parts) {
        String value = parts.group(3);
        boolean quoted = value.length() > 1 && value.startsWith("\"") && value.endsWith("\"");
        return new Condition(
                parts.group(1), Comparison.of(parts.group(2)), quoted ? value.substring(1, value.length() - 1) : value);
    }

    /**
     * Whether it is so of a view or an event.
     *
     * @throws Unmet if it could be so of none: the path is mistyped, or the value is of the wrong kind
     */
    boolean holds(Found root) {
        Found found = root.walk(path);
        Object value = found.value();
        boolean isNumber = found.type() instanceof ValueType.Whole || value instanceof Number;
        boolean orders = comparison != Comparison.EQUAL && comparison != Comparison.NOT_EQUAL;
        if (orders && !isNumber) {
            throw new Unmet(found.path() + " is not a number, so it takes no " + comparison.sign + ".");
        }
        if (expected.equalsIgnoreCase(NONE) && !orders) {
            return found.gap().isEmpty()
                    && accepts(value == null || plain(value).equalsIgnoreCase(NONE));
        } else if (isNumber) {
            BigDecimal number = number(found);
            return value != null && comparison.accepts.test(new BigDecimal(value.toString()).compareTo(number));
        }
        checkWord(found);
        return value != null && accepts(isSame(value));
    }

    /** Throws {@link Unmet} if its value is a mistyped id or name. */
    void checkSpelling(Found root, Supplier<KnownTexts> known) {
        Found found = root.walk(path);
        if (found.type() instanceof ValueType.Text && !expected.equalsIgnoreCase(NONE)) {
            known.get().check(found.path(), expected);
        }
    }

    private boolean accepts(boolean same) {
        return comparison.accepts.test(same ? 0 : 1);
    }

    private BigDecimal number(Found found) {
        if (!NUMBER.matcher(expected).matches()) {
            throw new Unmet(
                    found.path() + " is a number, and " + Names.quote(expected) + " is not. Write digits alone.");
        }
        return new BigDecimal(expected);
    }

    private void checkWord(Found found) {
        ValueType type = found.type();
        Collection<String> words = type instanceof ValueType.Choice choice
                ? choice.constants().keySet()
                : type instanceof ValueType.Flag ? List.of("true", "false") : List.of();
        if (!words.isEmpty() && !words.contains(expected.toLowerCase(Locale.ROOT))) {
            throw new Unmet(Spelling.unknown(found.path(), expected, words));
        } else if (type instanceof ValueType.ListOf && !(expected.startsWith("[") && expected.endsWith("]"))) {
            throw new Unmet(found.path() + " is a list. Compare it with one in [ ], or write " + found.path() + "[0].");
        } else if (type instanceof ValueType.Nested nested) {
            throw new Unmet(found.path() + " has keys. Name one, as in " + found.path() + "."
                    + Shape.of(nested.type()).keys().stream()
                            .filter("id"::equals)
                            .findFirst()
                            .orElse("KEY") + ".");
        }
    }

    private boolean isSame(Object value) {
        CharMatcher spaces = CharMatcher.whitespace();
        if (value instanceof Collection<?>) {
            CharMatcher layout = spaces.or(CharMatcher.is('"'));
            return layout.removeFrom(plain(value)).equalsIgnoreCase(layout.removeFrom(expected));
        }
        return Names.comparable(spaces.collapseFrom(plain(value), ' ')).equals(Names.comparable(expected));
    }

    /** What was expected and what there was, for a view of which it is not so. */
    String failure(Found root) {
        Found found = root.walk(path);
        return "Expected " + found.path() + " to be " + comparison.words + shown(expected) + ", but "
                + found.gap().orElse("it is " + shown(found.value())) + ".";
    }

    /** The path with the value that it has. */
    String actual(Found root) {
        Found found = root.walk(path);
        return found.path() + "=" + shown(found.value());
    }

    /** A value as JSON has it, but for the quotes round a word. */
    static String plain(Object value) {
        return value instanceof String text
                ? text
                : value instanceof Enum<?> named ? Json.name(named) : Json.write(value);
    }

    static String shown(@Nullable Object value) {
        return value == null ? NONE : Names.printable(Ascii.truncate(plain(value), LONGEST_SHOWN, "..."));
    }
}
