package org.questrpg.content.play;

import com.google.common.base.CharMatcher;
import java.util.Arrays;
import java.util.List;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;

/** Makes lines fit any terminal or chat: ASCII signs, and no line past the width. */
final class Plain {
    private static final CharMatcher SIGNS = CharMatcher.anyOf("→×↑↓");

    private Plain() {}

    static List<Text> lines(List<Text> lines) {
        return Blocks.wrap(lines.stream().map(Plain::of).toList(), TextSession.WIDTH);
    }

    /** An arrow takes two columns in ASCII, so a table's cells go through this before they are laid out. */
    static Text of(Text text) {
        if (SIGNS.matchesNoneOf(text.plain())) {
            return text;
        }
        return Text.join(
                "",
                text.spans().stream()
                        .map(span -> Text.styled(
                                span.style(),
                                span.text()
                                        .replace("→", "->")
                                        .replace('×', 'x')
                                        .replace('↑', '+')
                                        .replace('↓', '-')))
                        .toList());
    }

    static Text command(String text) {
        return Text.styled(Style.COMMAND, text);
    }

    static Text figures(List<Figure> figures) {
        return of(Text.join(", ", figures.stream().map(Figure::text).toList()));
    }

    /** The parts that are not empty, with a separator between them. */
    static Text some(String separator, Object... parts) {
        return of(Text.join(
                separator,
                Arrays.stream(parts)
                        .map(Text::of)
                        .filter(part -> !part.isEmpty())
                        .toList()));
    }
}
