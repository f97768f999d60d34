package org.questrpg.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.content.CatalogTexts.BOARD;
import static org.questrpg.content.CatalogTexts.QUEST;
import static org.questrpg.content.CatalogTexts.SMALL_BOARD;
import static org.questrpg.content.CatalogTexts.SMALL_QUEST;
import static org.questrpg.content.CatalogTexts.changes;
import static org.questrpg.content.CatalogTexts.faults;
import static org.questrpg.content.CatalogTexts.ids;
import static org.questrpg.content.CatalogTexts.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.board.BoardItem;
import org.questrpg.core.board.BoardRules;
import org.questrpg.core.board.MonsterKind;
import org.questrpg.core.board.Prize;

class StackedCatalogsTest {
    private static final String ADD_IMP =
            changes("'monsters': [{'id': 'imp', 'name': 'Imp', 'hp': 5, 'strength': 6, 'defense': 7, 'agility': 8}]");

    @Test
    void aKnownIdOverridesOnlyTheFieldsThatItGives() throws CatalogException {
        assertThat(BOARD.fromJson(SMALL_BOARD, changes("'monsters': [{'id': 'slime', 'hp': 50}]"))
                        .monsters())
                .containsExactly(new MonsterKind("slime", "Slime", 50, 2, 3, 4));
    }

    @Test
    void aChangedEntryKeepsItsPlaceAndANewOneGoesLast() throws CatalogException {
        List<String> expected = new ArrayList<>(ids(Catalogs.board().monsters()));
        expected.remove("wolf");
        expected.add("imp");
        BoardCatalog catalog =
                BOARD.fromJson(ADD_IMP, changes("'remove': ['wolf'], 'monsters': [{'id': 'slime', 'hp': 1}]"));
        assertThat(ids(catalog.monsters())).isEqualTo(expected);
        assertThat(catalog.weapons()).isEqualTo(Catalogs.board().weapons());
    }

    @Test
    void aLaterFileChangesWhatAnEarlierOneAdded() throws CatalogException {
        assertThat(BOARD.fromJson(ADD_IMP, changes("'monsters': [{'id': 'imp', 'hp': 9}]"))
                        .monsters())
                .endsWith(new MonsterKind("imp", "Imp", 9, 6, 7, 8));
    }

    @Test
    void changesLeaveNoTraceInTheNextLoad() throws CatalogException {
        BOARD.fromJson(
                changes("'monsters': [{'id': 'slime', 'hp': 1}], 'rules': {'monsterCurve': {'hp': {'base': 1}}}"));
        assertThat(BOARD.fromJson(changes("'remove': []"))).isEqualTo(Catalogs.board());
    }

    @Test
    void settingsMergeAtEveryDepth() throws CatalogException {
        BoardRules rules = BOARD.fromJson(
                        changes("'rules': {'duelLevel': 2, 'monsterCurve': {'hp': {'base': 1, 'linear': 2}}}"),
                        changes("'rules': {'monsterCurve': {'hp': {'linear': 3, 'square': 4}}}"))
                .rules();
        assertThat(rules.duelLevel()).isEqualTo(2);
        assertThat(rules.monsterCurve().hp()).isEqualTo(new BoardRules.Curve(1, 3, 4));
        assertThat(rules.monsterCurve().agility())
                .isEqualTo(Catalogs.board().rules().monsterCurve().agility());
    }

    @Test
    void aPrizeTableIsReplacedWhole() throws CatalogException {
        assertThat(BOARD.fromJson(changes("'chest': [{'weight': 2, 'gold': 9}]"))
                        .chest())
                .containsExactly(Prize.ofGold(2, 9));
    }

    @Test
    void removingAnIdAndGivingItAgainReplacesTheEntry() throws CatalogException {
        String file = changes("'items': [{'id': 'potion', 'name': 'Smoke', 'price': 3, 'rare': false,"
                + " 'effect': 'escape'}], 'remove': ['potion']");
        assertThat(BOARD.fromJson(SMALL_BOARD, file).items())
                .containsExactly(new BoardItem.Consumable(
                        "potion", "Smoke", 3, false, BoardItem.Effect.ESCAPE, Optional.empty(), Optional.empty()));
    }

    @Test
    void aFaultHasThePathOfItsOwnFileAndIsReportedOnce() {
        assertThat(faults(
                        QUEST,
                        changes("'heroes': [{'id': 'ilse', 'mana': -1}], 'rules': {'mapSize': 3}"),
                        changes("'remove': ['bram'], 'heroes': [{'id': 'oren'}, {'id': 'ilse', 'money': true}]")))
                .containsExactly(
                        "text 1: heroes[0].mana: expected a whole number from 0 to 1000000, found -1",
                        "text 1: rules.mapSize: expected a whole number from 4 to 32, found 3",
                        "text 2: heroes[1].money: expected a whole number from 0 to 1000000, found true");
    }

    @Test
    void aLaterFileCannotHideAFault() {
        assertThat(faults(QUEST, changes("'rules': {'mapSize': 3}"), changes("'rules': {'mapSize': 8}")))
                .containsExactly("text 1: rules.mapSize: expected a whole number from 4 to 32, found 3");
    }

    @Test
    void afterAnUnreadableFileOnlyWhatIsSurelyWrongIsReported() {
        assertThat(faults(BOARD, ADD_IMP + ",", changes("'remove': ['elf'], 'monsters': [{'id': 'imp', 'hp': 0}]")))
                .hasSize(2)
                .endsWith("text 2: monsters[0].hp: expected a whole number from 1 to 1000000, found 0");
    }

    @Test
    void aWholeCatalogDoesNotSilentlyDiscardTheFilesBeforeIt() {
        assertThat(faults(BOARD, ADD_IMP, SMALL_BOARD))
                .singleElement()
                .asString()
                .startsWith("text 2: extends: missing, so this whole catalog would discard the files before it.");
    }

    @Test
    void aForgottenExtendsIsOneFault() {
        assertThat(faults(QUEST, json("{'heroes': [{'id': 'bram', 'mana': 4}]}")))
                .singleElement()
                .asString()
                .startsWith("text 1: extends: missing. Add 'extends': 'builtin' to change the built-in catalog.");
    }

    @Test
    void aMisspelledIdIsNotTakenForANewEntry() {
        assertThat(faults(QUEST, changes("'monsters': [{'id': 'tide-crabb', 'damage': 5}, {'damage': 5}]")))
                .containsExactly(
                        "text 1: monsters[0].id: There is no 'tide-crabb' to change. Did you mean 'tide-crab'? As a new"
                                + " entry it is missing: name, kind, level, defense, dodge.",
                        "text 1: monsters[1].id: missing. Give the id of the entry to change, or a new id and every"
                                + " field.");
    }

    @Test
    void aNewEntryNeedsEveryField() {
        assertThat(faults(BOARD, ADD_IMP.replace("\"hp\": 5, ", "")))
                .containsExactly("text 1: monsters[0].hp: missing. Add it, as a whole number from 1 to 1000000.");
    }

    @Test
    void anEntryIsChangedOnlyOnceInAFile() {
        assertThat(faults(QUEST, changes("'heroes': [{'id': 'bram', 'mana': 1}, {'id': 'bram', 'mana': 2}]")))
                .containsExactly(
                        "text 1: heroes[1].id: 'bram' is the id of heroes[0] too. Join the two, or give each its own id.");
    }

    @Test
    void takingAnIdFromAnotherListIsBlamedOnTheNewEntry() {
        assertThat(faults(
                        QUEST,
                        changes("'armors': [{'id': 'spark', 'name': 'S', 'price': 1, 'level': 1, 'reduction': 1}]")))
                .singleElement()
                .asString()
                .startsWith("text 1: armors[0].id: 'spark' is the id of");
    }

    @Test
    void removeTakesKnownIdsOnce() {
        assertThat(faults(QUEST, changes("'remove': ['bramm', 'ilse', 'ilse', 5]")))
                .containsExactly(
                        "text 1: remove[0]: There is no id 'bramm' to remove. Did you mean 'bram'?",
                        "text 1: remove[2]: 'ilse' is listed twice. Keep one.",
                        "text 1: remove[3]: expected an id in double quotes, found 5");
    }

    @Test
    void whatIsStillNamedCannotBeRemoved() {
        assertThat(faults(BOARD, SMALL_BOARD, changes("'remove': ['potion', 'sword']")))
                .containsExactly(
                        "text 2: remove[0]: 'potion' is still named by drops[0].item. Keep it, or add 'drops':"
                                + " {'remove': ['potion']}.",
                        "text 2: remove[1]: 'sword' is still named by rules.startWeapon. Keep it, or set that to"
                                + " another id.");
    }

    @Test
    void aClashWithAnInheritedValueSaysSo() {
        assertThat(faults(QUEST, SMALL_QUEST, changes("'spells': [{'id': 'spark', 'minDamage': 9}]")))
                .singleElement()
                .asString()
                .startsWith("text 2: spells[0].maxDamage: expected at least the minDamage of 9, found 3 (This value is"
                        + " inherited.");
    }
}
