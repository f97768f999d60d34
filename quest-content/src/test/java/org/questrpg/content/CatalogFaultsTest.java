package org.questrpg.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.questrpg.content.CatalogTexts.BOARD;
import static org.questrpg.content.CatalogTexts.QUEST;
import static org.questrpg.content.CatalogTexts.SMALL_BOARD;
import static org.questrpg.content.CatalogTexts.SMALL_QUEST;
import static org.questrpg.content.CatalogTexts.changes;
import static org.questrpg.content.CatalogTexts.faults;
import static org.questrpg.content.CatalogTexts.json;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;

class CatalogFaultsTest {
    @Test
    void oneRunReportsEveryProblemWithItsPath() {
        String file = json("""
                {'game': 'board', 'format': 1, 'name': 'Faulty',
                 'monsters': [{'id': 'slime', 'name': 'Slime', 'hp': 1, 'strength': 2, 'defence': 3, 'agility': 4},
                              {'id': 'rat', 'name': 'Rat', 'hp': 1, 'hp': 2, 'strength': 2, 'defense': 3, 'agility': 4},
                              {'id': 'slime', 'name': 'Ooze', 'hp': 1, 'strength': 2, 'defense': 3}],
                 'weapons': [{'id': 'sword', 'name': 'Sword', 'price': 1, 'strength': 2, 'defense': 0, 'agility': 0,
                              'ability': 'stunn', 'power': 5}],
                 'items': [{'id': 'potion', 'name': 'Potion', 'price': 1, 'rare': 'false', 'effect': 'escape'}],
                 'drops': [{'weight': 1, 'item': 'potoin'}],
                 'chest': [{'weight': 0, 'gold': 5}]}
                """);
        assertThat(faults(BOARD, file))
                .containsExactly(
                        "text 1: monsters[0].defence: unknown key. Did you mean 'defense'?",
                        "text 1: monsters[1].hp: this key is given twice. Keep one.",
                        "text 1: monsters[2].agility: missing. Add it, as a whole number from 1 to 1000000.",
                        "text 1: monsters[2].id: 'slime' is the id of an earlier entry too. Give each its own id.",
                        "text 1: weapons[0].ability: expected one of none, stun, pierce, cleave, critical, found"
                                + " 'stunn'. Did you mean 'stun'?",
                        "text 1: items[0].rare: expected true or false, found 'false'. Remove the quotes.",
                        "text 1: drops[0].item: There is no item 'potoin'. Did you mean 'potion'?",
                        "text 1: chest: the weights sum to 0, so nothing can be drawn. Give a line a weight of 1 or"
                                + " more.");
    }

    @Test
    void aFaultKeepsItsPartsForAProgram() {
        CatalogException refusal =
                catchThrowableOfType(CatalogException.class, () -> QUEST.fromJson(changes("'name': ' '")));
        assertThat(refusal.faults())
                .containsExactly(new CatalogException.Fault("text 1", "name", "a name cannot be empty"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-5", "2.5", "\"250\"", "1e12", "null", "1000001", "4294967546", "1e999999999", "[250]"})
    void aBadPriceIsRefusedWithTheAllowedRange(String price) {
        assertThat(faults(QUEST, SMALL_QUEST.replace("250", price)))
                .singleElement()
                .asString()
                .startsWith("text 1: weapons[0].price: expected a whole number from 0 to 1000000, found ");
    }

    @Test
    void badSyntaxHasItsLineAndColumn() {
        assertThat(faults(QUEST, changes("\r\n'remove': ['bram',]")))
                .containsExactly("text 1: line 2, column 18: a comma cannot come before ]. Remove it.");
        assertThat(faults(QUEST, changes("\n'name': \u201cMine\u201d")))
                .containsExactly("text 1: line 2, column 9: found a curly quote. JSON needs straight double quotes: '");
    }

    @Test
    void aCatalogOfTheOtherGameIsCalledThat() {
        assertThat(faults(QUEST, SMALL_BOARD))
                .containsExactly(
                        "text 1: game: this is a catalog for the game 'board', not for The Quest. Give it to that game.");
        assertThat(faults(QUEST, changes("'game': 'qest'")))
                .containsExactly("text 1: game: expected 'quest', found 'qest'");
        assertThat(faults(BOARD, changes("'heroes': []")))
                .singleElement()
                .asString()
                .startsWith("text 1: heroes: unknown key.");
    }

    @Test
    void aSaveIsCalledThat() throws IOException {
        var match = new QuestGame(Catalogs.quest()).start(QuestSetup.of("bram"), Dice.seeded(1));
        assertThat(faults(QUEST, Saves.quest().toJson(new Session<>(match, Map.of()))))
                .containsExactly("text 1: this is a saved game, not a catalog. Open it with --load.");
    }

    @Test
    void aNewerFormatIsNotPickedApart() {
        assertThat(faults(QUEST, changes("'format': 2, 'pets': []")))
                .containsExactly(
                        "text 1: format: expected 1, found 2. The file is for a newer release: upgrade to read it.");
    }

    @Test
    void aMisspelledTopLevelKeyIsOneFault() {
        assertThat(faults(QUEST, SMALL_QUEST.replace("armors", "armours")))
                .containsExactly("text 1: armours: unknown key. Did you mean 'armors'?");
    }

    @Test
    void aCatalogWithoutHeroesCannotBePlayed() {
        assertThat(faults(QUEST, SMALL_QUEST, changes("'remove': ['bram']")))
                .containsExactly("text 2: heroes: there is nobody to play. Add at least one hero.");
    }

    @Test
    void aRareItemComesFromTheChestAlone() {
        assertThat(faults(BOARD, SMALL_BOARD.replace("false", "true")))
                .singleElement()
                .asString()
                .startsWith("text 1: drops[0].item: 'potion' is rare, and rare items come from the chest alone.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\u001b", "\\u000a", "\\u009b", "\\u202e"})
    void aControlCharacterIsRefusedAndNeverEchoed(String escape) {
        assertThat(faults(QUEST, changes("'name': 'a" + escape + "', 'pets" + escape + "': 1")))
                .hasSize(2)
                .allSatisfy(
                        fault -> assertThat(fault).contains(escape).isASCII().doesNotContainPattern("\\p{Cntrl}"));
    }

    @Property(seed = "1", tries = 500)
    void aSlipOfTheHandLoadsOrIsExplained(
            @ForAll boolean quest, @ForAll @IntRange(max = 999) int place, @ForAll @IntRange(max = 20) int slip) {
        String file = quest ? SMALL_QUEST : SMALL_BOARD;
        int at = place % file.length();
        List<String> typed = List.of(
                "", ",", "\"", "{", "}", "[", "]", ":", "-", ".", "0", "e", "\\", "\n", "\t", "\0", "\uFEFF", "\u201d",
                "null", "/", "'");
        String damaged = file.substring(0, at) + typed.get(slip) + file.substring(at + 1);
        assertThat(faults(quest ? QUEST : BOARD, damaged))
                .allSatisfy(
                        fault -> assertThat(fault).startsWith("text 1: ").doesNotContain("Exception", "JsonReader"));
    }
}
