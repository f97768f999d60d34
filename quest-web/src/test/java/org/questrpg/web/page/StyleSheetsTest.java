package org.questrpg.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Safari before 17.2 drops a nested rule that starts with a tag's name, and no browser in these tests would show it. */
class StyleSheetsTest {
    private static final Pattern STATEMENT = Pattern.compile("([^{};]*)([{};])");
    private static final Splitter SELECTORS =
            Splitter.onPattern(",(?![^(]*\\))").trimResults();

    static List<Path> sheets() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/resources"))) {
            return files.filter(file -> file.toString().endsWith(".css")).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("sheets")
    void everyNestedSelectorBeginsWithAnAmpersand(Path sheet) throws IOException {
        assertThat(bareNestedSelectors(Files.readString(sheet))).isEmpty();
    }

    @Test
    void bareSelectorsAreFoundInListsAndUnderQueries() {
        assertThat(bareNestedSelectors("""
                @media print { p { /* a { */ & :is(a, b), li { top: 0; } @media (width < 9px) { h2 { top: 0; } } } }
                @keyframes fade { to { opacity: 0; } }""")).containsExactly("li", "h2");
    }

    private static List<String> bareNestedSelectors(String css) {
        List<String> bare = new ArrayList<>();
        Deque<String> open = new ArrayDeque<>();
        Matcher statement = STATEMENT.matcher(css.replaceAll("(?s)/\\*.*?\\*/", ""));
        while (statement.find()) {
            String head = statement.group(1).strip();
            if (statement.group(2).equals("}")) {
                open.pop();
            } else if (statement.group(2).equals("{")) {
                if (!head.startsWith("@") && open.stream().anyMatch(outer -> !outer.startsWith("@"))) {
                    SELECTORS.split(head).forEach(bare::add);
                }
                open.push(head);
            }
        }
        bare.removeIf(selector -> selector.startsWith("&"));
        return bare;
    }
}
