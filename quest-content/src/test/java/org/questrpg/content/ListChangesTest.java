package org.questrpg.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.content.CatalogTexts.BOARD;
import static org.questrpg.content.CatalogTexts.QUEST;
import static org.questrpg.content.CatalogTexts.SMALL_BOARD;
import static org.questrpg.content.CatalogTexts.SMALL_QUEST;
import static org.questrpg.content.CatalogTexts.changes;
import static org.questrpg.content.CatalogTexts.faults;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.board.Prize;
import org.questrpg.core.grid.Attribute;

class ListChangesTest {
    @Test
    void twoModsEachAddADropAndKeepTheRest() throws CatalogException {
        BoardCatalog stacked = BOARD.fromJson(
                changes("'drops': {'add': [{'weight': 7, 'gold': 9}], 'remove': ['hi-potion', 'fire-bomb']}"),
                changes("'drops': {'remove': ['potion'], 'add': [{'weight': 1, 'item': 'potion'}]},"
                        + " 'chest': {'add': [{'weight': 2, 'gold': 3}]}"));

        assertThat(stacked.drops())
                .containsExactly(Prize.ofItem(10, "smoke-bomb"), Prize.ofGold(7, 9), Prize.ofItem(1, "potion"));
        assertThat(stacked.chest())
                .startsWith(Catalogs.board().chest().toArray(Prize[]::new))
                .endsWith(Prize.ofGold(2, 3));
    }

    @Test
    void aListInsideAnEntryIsChangedInTheSameWay() throws CatalogException {
        String mod = changes("'potions': [{'id': 'ox-blood', 'raises': {'add': ['mana']}}]");

        assertThat(QUEST.fromJson(SMALL_QUEST, mod).potions().get(0).raises())
                .containsExactly(Attribute.HP, Attribute.MANA);
        assertThat(faults(QUEST, SMALL_QUEST, mod.replace("mana", "manna")))
                .singleElement()
                .asString()
                .startsWith("text 2: potions[0].raises.add[0]: expected one of")
                .endsWith("Did you mean 'mana'?");
    }

    @Test
    void theAdviceForARemovedItemWorks() {
        String removal = "'remove': ['smoke-bomb']";

        assertThat(faults(BOARD, changes(removal)))
                .containsExactly("text 1: remove[0]: 'smoke-bomb' is still named by drops[2].item. Keep it, or add"
                        + " 'drops': {'remove': ['smoke-bomb']}.");
        assertThat(faults(BOARD, changes(removal + ", 'drops': {'remove': ['smoke-bomb']}")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'drops': {'remove': ['potoin']}                   | true  | drops.remove[0]: No line here names 'potoin'. Did you mean 'potion'?
            'drops': {'add': [{'weight': 1, 'item': 'zzz'}]}  | true  | drops.add[0].item: There is no
            'drops': {'add': [{'weight': -1, 'gold': 1}]}     | false | drops.add[0].weight: expected a whole number
            'drops': {'add': [{'gold': 1}]}                   | false | drops.add[0].weight: missing
            'drops': {'ad': []}                               | false | drops.ad: unknown key. Did you mean 'add'?
            'drops': {'add': {}}                              | false | drops.add: expected a list in [ ], found an object
            'drops': {'remove': [1]}                          | false | drops.remove[0]: expected an id in double quotes
            'drops': {'remove': ['potion', 'potion']}         | false | drops.remove[1]: 'potion' is listed twice
            'drops': {}                                       | false | drops: expected a list in [ ], or an object with 'add'
            'items': {'add': []}                              | false | items: expected a list in [ ], found an object. These entries have ids
            """)
    void aFaultIsPlacedWhereTheFileHasIt(String members, boolean fitsTheSchema, String start) {
        assertThat(faults(BOARD, changes(members))).singleElement().asString().startsWith("text 1: " + start);
        assertThat(schemaErrors(changes(members)).isEmpty()).isEqualTo(fitsTheSchema);
    }

    @Test
    void aWholeCatalogHasNothingToAddTo() {
        String whole = SMALL_BOARD.replace("[{\"weight\": 1, \"gold\": 5}]", "{\"add\": []}");

        assertThat(faults(BOARD, whole)).containsExactly("text 1: chest: expected a list in [ ], found an object");
        assertThat(schemaErrors(whole)).isNotEmpty();
    }

    private static List<?> schemaErrors(String file) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(BOARD.schema())
                .validate(file, InputFormat.JSON);
    }
}
