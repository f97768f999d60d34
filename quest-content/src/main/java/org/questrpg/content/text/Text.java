package org.questrpg.content.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.text.Names;

/**
 * One immutable line of styled text. Control characters are spelled out as it is built, so nothing that a user or a
 * file supplies can steer the terminal.
 */
public final class Text {
    public static final Text EMPTY = new Text(List.of());

    private static final String ELLIPSIS = "..";

    private final List<Span> spans;

    /** A stretch of a line in one style. */
    public record Span(String text, Style style) {}

    private Text(List<Span> spans) {
        this.spans = spans;
    }

    /** Joins parts: a {@code Text} keeps its styles, and anything else is shown plain. */
    public static Text of(Object... parts) {
        return styled(Style.PLAIN, parts);
    }

    /** Joins parts, giving the style to all that has none of its own. */
    public static Text styled(Style style, Object... parts) {
        List<Span> spans = new ArrayList<>();
        for (Object part : parts) {
            if (part instanceof Text text) {
                for (Span span : text.spans) {
                    add(spans, span.text(), span.style().equals(Style.PLAIN) ? style : span.style());
                }
            } else {
                add(spans, Names.printable(String.valueOf(part)), style);
            }
        }
        return new Text(spans);
    }

    private static void add(List<Span> spans, String text, Style style) {
        int last = spans.size() - 1;
        if (last >= 0 && spans.get(last).style().equals(style)) {
            spans.set(last, new Span(spans.get(last).text() + text, style));
        } else if (!text.isEmpty()) {
            spans.add(new Span(text, style));
        }
    }

    /** Joins parts with a separator between them. */
    public static Text join(Object separator, List<?> parts) {
        List<Object> joined = new ArrayList<>();
        for (Object part : parts) {
            if (!joined.isEmpty()) {
                joined.add(separator);
            }
            joined.add(part);
        }
        return of(joined.toArray());
    }

    /** Lists parts as a sentence does: "a, b and c". */
    public static Text series(List<?> parts) {
        int last = parts.size() - 1;
        return last < 1 ? join("", parts) : of(join(", ", parts.subList(0, last)), " and ", parts.get(last));
    }

    /** The stretches, in order. */
    public List<Span> spans() {
        return Collections.unmodifiableList(spans);
    }

    /** Whether there is nothing in it. */
    public boolean isEmpty() {
        return spans.isEmpty();
    }

    /** The terminal columns that it takes. */
    public int width() {
        int columns = 0;
        for (Span span : spans) {
            columns += Width.of(span.text());
        }
        return columns;
    }

    /** The same, ending in two dots if it had to be cut to fit. */
    public Text cut(int columns) {
        if (width() <= columns) {
            return this;
        }
        String mark = columns > 2 * ELLIPSIS.length() ? ELLIPSIS : "";
        return of(slice(0, Width.prefix(plain(), columns - mark.length()).length()), mark);
    }

    /** Exactly so wide: cut, or filled with spaces on the right. */
    public Text left(int columns) {
        Text shown = cut(columns);
        return of(shown, spaces(columns - shown.width()));
    }

    /** Exactly so wide: cut, or filled with spaces on the left. */
    public Text right(int columns) {
        Text shown = cut(columns);
        return of(spaces(columns - shown.width()), shown);
    }

    /** Exactly so wide: cut, or filled with spaces on both sides. */
    public Text centered(int columns) {
        return of(spaces((columns - width()) / 2), this).left(columns);
    }

    /** Breaks it at spaces into lines no wider than this. Only a word that is wider still is split. */
    public List<Text> wrap(int columns) {
        List<Text> lines = new ArrayList<>();
        String plain = plain();
        int start = 0;
        do {
            int end = start
                    + Width.prefix(plain.substring(start), Math.max(2, columns)).length();
            int space = plain.lastIndexOf(' ', end);
            if (end < plain.length() && space > start) {
                end = space;
            }
            lines.add(slice(start, end).stripTrailing());
            start = end;
            while (start < plain.length() && plain.charAt(start) == ' ') {
                start++;
            }
        } while (start < plain.length());
        return lines;
    }

    /** The same without spaces at its end. */
    public Text stripTrailing() {
        return slice(0, plain().stripTrailing().length());
    }

    /** The characters alone. */
    public String plain() {
        StringBuilder plain = new StringBuilder();
        for (Span span : spans) {
            plain.append(span.text());
        }
        return plain.toString();
    }

    private Text slice(int start, int end) {
        List<Span> kept = new ArrayList<>();
        int offset = 0;
        for (Span span : spans) {
            int from = Math.max(0, start - offset);
            int to = Math.min(span.text().length(), end - offset);
            if (from < to) {
                kept.add(new Span(span.text().substring(from, to), span.style()));
            }
            offset += span.text().length();
        }
        return new Text(kept);
    }

    private static String spaces(int count) {
        return " ".repeat(Math.max(0, count));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Text text && spans.equals(text.spans);
    }

    @Override
    public int hashCode() {
        return spans.hashCode();
    }

    @Override
    public String toString() {
        return plain();
    }
}
