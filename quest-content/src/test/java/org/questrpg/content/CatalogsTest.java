package org.questrpg.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.questrpg.content.CatalogTexts.BOARD;
import static org.questrpg.content.CatalogTexts.QUEST;
import static org.questrpg.content.CatalogTexts.SMALL_BOARD;
import static org.questrpg.content.CatalogTexts.SMALL_QUEST;
import static org.questrpg.content.CatalogTexts.changes;
import static org.questrpg.content.CatalogTexts.faults;

import com.google.common.collect.Lists;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.internal.json.Document;
import org.questrpg.core.board.BoardRules;
import org.questrpg.core.grid.HeroTemplate;
import org.questrpg.core.grid.QuestCatalog;
import org.questrpg.core.grid.QuestRules;

class CatalogsTest {
    @TempDir
    Path folder;

    @Test
    void anExportedCatalogReadsBackEqual() throws CatalogException {
        assertThat(QUEST.fromJson(QUEST.toJson(Catalogs.quest()))).isEqualTo(Catalogs.quest());
        assertThat(BOARD.fromJson(BOARD.toJson(Catalogs.board()))).isEqualTo(Catalogs.board());
    }

    @Test
    void noFilesAndNoChangesGiveTheBuiltInCatalog() throws CatalogException {
        assertThat(QUEST.read(List.of())).isSameAs(Catalogs.quest());
        assertThat(BOARD.fromJson("{\"extends\": \"builtin\"}")).isEqualTo(Catalogs.board());
    }

    @Test
    void settingsThatAreLeftOutHaveTheirDefaults() throws CatalogException {
        assertThat(QUEST.fromJson(SMALL_QUEST).rules()).isEqualTo(QuestRules.DEFAULTS);
        BoardRules rules = BOARD.fromJson(SMALL_BOARD.replaceFirst("\\{", "{\"rules\": {\"start\": {\"gold\": 7}},"))
                .rules();
        assertThat(rules.start()).isEqualTo(new BoardRules.Start(25, 5, 5, 5, 0, 7));
        assertThat(rules.monsterCurve()).isEqualTo(BoardRules.DEFAULTS.monsterCurve());
    }

    @Test
    void aFileAsAnEditorSavesItGivesTheSameCatalog() throws IOException {
        String saved = "\uFEFF"
                + SMALL_QUEST
                        .replaceFirst("\\{", "{\"\\$schema\": \"quest.schema.json\",\t")
                        .replace("\n", "\r\n")
                        .replace("warrior", "WARRIOR")
                        .replace("exoskeleton", "ExoSkeleton")
                        .replace("fire", "FIRE")
                        .replace("\"format\": 1", "\"format\": 1.0")
                        .replace("\"money\": 5", "\"money\": 5.0")
                        .replace("250", "2.5e2");
        assertThat(Catalogs.quest(Files.writeString(folder.resolve("saved.json"), saved)))
                .isEqualTo(QUEST.fromJson(SMALL_QUEST));
    }

    @Test
    void keysMayComeInAnyOrder() throws CatalogException {
        JsonElement backwards =
                reversed(Document.parse(BOARD.toJson(Catalogs.board())).root());
        assertThat(BOARD.fromJson(backwards.toString())).isEqualTo(Catalogs.board());
    }

    private static JsonElement reversed(JsonElement tree) {
        if (tree instanceof JsonArray list) {
            list.asList().replaceAll(CatalogsTest::reversed);
        } else if (tree instanceof JsonObject object) {
            for (String key : Lists.reverse(List.copyOf(object.keySet()))) {
                object.add(key, reversed(object.remove(key)));
            }
        }
        return tree;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"\u9f8d\u738b", "Zoe\u0308", "\u0645\u06cc\u200c\u0631\u0648\u0645", "\ud83e\udd80", "<b>A&B</b>"
            })
    void namesInAnyScriptSurviveAnExport(String name) throws CatalogException {
        QuestCatalog catalog = QUEST.fromJson(changes("'heroes': [{'id': 'bram', 'name': '" + name + "'}]"));
        assertThat(catalog.heroes().get(0).name()).isEqualTo(name);
        assertThat(QUEST.toJson(catalog)).contains(name);
    }

    @Test
    void twoHeroesMayShareAName() throws CatalogException {
        QuestCatalog catalog =
                QUEST.fromJson(changes("'heroes': [{'id': 'bram', 'name': 'Twin'}, {'id': 'ilse', 'name': 'Twin'}]"));
        assertThat(catalog.heroes())
                .filteredOn(hero -> hero.name().equals("Twin"))
                .extracting(HeroTemplate::id)
                .containsExactly("bram", "ilse");
    }

    @Test
    void everyFileThatCannotBeReadIsNamedWithItsCause() throws IOException {
        Path missing = folder.resolve("missing.json");
        Path empty = Files.writeString(folder.resolve("empty.json"), "");
        Path wide = Files.writeString(folder.resolve("wide.json"), SMALL_QUEST, StandardCharsets.UTF_16);
        Path latin = Files.writeString(
                folder.resolve("latin.json"), changes("'name': 'Caf\u00e9'"), StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> Catalogs.quest(missing, folder, empty, wide, latin))
                .isInstanceOf(CatalogException.class)
                .hasMessage(String.join(
                        "\n",
                        missing + ": there is no such file.",
                        folder + ": this is a folder. Name a file in it.",
                        empty + ": this is empty. Start from {\"extends\": \"builtin\"}, or from \"catalog export\".",
                        wide + ": this is not UTF-8 text. Save it with the encoding UTF-8.",
                        latin + ": this is not UTF-8 text. Save it with the encoding UTF-8."));
    }

    @Test
    void aFileMayFillTheSizeLimitButNotPassIt() throws IOException {
        String full = SMALL_QUEST + " ".repeat((4 << 20) - SMALL_QUEST.length());
        Path file = Files.writeString(folder.resolve("big.json"), full);
        assertThat(Catalogs.quest(file).name()).isEqualTo("Small");
        Files.writeString(file, full + " ");
        assertThatThrownBy(() -> Catalogs.quest(file))
                .hasMessage(file + ": this is larger than the limit of 4 MiB for a catalog file.");
    }

    @Test
    void aListMayFillTheEntryLimitButNotPassIt() {
        assertThat(faults(BOARD, SMALL_BOARD, changes(monsters(999)))).isEmpty();
        assertThat(faults(BOARD, SMALL_BOARD, changes(monsters(1000))))
                .containsExactly("text 2: monsters: has 1001 entries, and the limit is 1000");
        assertThat(faults(BOARD, changes(monsters(5000))))
                .containsExactly("text 1: monsters: has 5000 entries, and the limit is 1000");
    }

    private static String monsters(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "{'id': 'm" + i + "', 'name': 'M', 'hp': 1, 'strength': 1, 'defense': 1, 'agility': 1}")
                .collect(Collectors.joining(", ", "'monsters': [", "]"));
    }

    @Test
    void aFloodOfProblemsEndsTheChecking() {
        assertThat(faults(QUEST, changes("'remove': [" + "0, ".repeat(50_000) + "0]")))
                .hasSize(1001)
                .endsWith("text 1: checking stopped after 1000 problems");
    }
}
