package org.questrpg.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CaseFormat;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Cue;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.core.board.BoardRules;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.economy.TradeEvent;
import org.questrpg.core.grid.QuestCatalog;
import org.questrpg.core.grid.QuestEvent;
import org.questrpg.core.grid.QuestRules;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.progression.ProgressEvent;

/** The page knows no game, and all that a scene can ask of it. */
class PageSourceTest {
    private static final Path PAGE = Path.of("src/main/resources/org/questrpg/web/page");
    /** The name of the project, in the key of what browsers have stored and in a package's name. */
    private static final Pattern PROJECT = Pattern.compile("\"quest\\.1\\.\"|org\\.questrpg");
    /** The games' words that also name a part of any scene, a message, a sound or a sheet of stock drawings. */
    private static final Set<String> SHARED =
            Set.of("name", "rules", "statuses", "row", "column", "fight", "round", "start", "hit", "heroes", "items");

    @Test
    void noGameIsNamed() throws IOException {
        assertThat(source()).doesNotContainPattern("(?i)\\b(quest|monopoly|expedition|tycoon|board)\\b");
    }

    @Test
    void noEventAndNoCatalogKeyIsUsed() throws IOException {
        Stream<String> events = Stream.of(
                        QuestEvent.class, BoardEvent.class, CombatEvent.class, TradeEvent.class, ProgressEvent.class)
                .flatMap(family -> Stream.of(family.getPermittedSubclasses()))
                .map(event -> CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, event.getSimpleName()));
        Stream<String> keys = Stream.of(
                        QuestCatalog.class,
                        QuestRules.class,
                        QuestSetup.class,
                        BoardCatalog.class,
                        BoardRules.class,
                        BoardSetup.class)
                .flatMap(type -> Stream.of(type.getRecordComponents()))
                .map(RecordComponent::getName);
        String code = source().replaceAll("(?s)/\\*.*?\\*/|(?m:^\\s*//[^\\n]*)", "");
        assertThat(Stream.concat(events, keys).distinct().filter(word -> !SHARED.contains(word)))
                .hasSizeGreaterThan(50)
                .filteredOn(word -> Pattern.compile("[\".]" + word + "(?![\\w-])")
                        .matcher(code)
                        .find())
                .isEmpty();
    }

    @Test
    void everySoundAndMotionIsThere() throws IOException {
        String sounds = Files.readString(PAGE.resolve("js/sound.js"));
        for (Cue.Sound sound : Cue.Sound.values()) {
            assertThat(sounds).containsPattern("\n  \"?" + Json.name(sound) + "\"?: ");
        }
        String source = source();
        for (Cue.Motion motion : Cue.Motion.values()) {
            assertThat(source).containsPattern("\\[data-(motion|effect)=\"" + Json.name(motion) + "\"]");
        }
    }

    private static String source() throws IOException {
        StringBuilder all = new StringBuilder();
        for (Path folder : List.of(PAGE.resolve("js"), PAGE.resolve("css"), Path.of("src/main/types"))) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    all.append(Files.readString(file));
                }
            }
        }
        return PROJECT.matcher(all).replaceAll("");
    }
}
