package org.questrpg.modes.expedition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.content.json.Json;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.authoring.OwnState;
import org.questrpg.core.dice.Dice;

/** Catalogs, setups and saves that cannot be played are refused, with the place and the cause. */
class BadDataTest {
    private static void refused(String changes, String message) {
        assertThatThrownBy(() -> Situation.modded(changes)).hasMessageContaining(message);
    }

    @Test
    void aCatalogNamesOnlyWhatItHolds() {
        refused(
                "'heroes':[{'id':'bram','spell':'sprak'}]",
                "heroes[0].spell: There is no spell \"sprak\". Did you mean \"spark\"?");
        refused("'heroes':[{'id':'bram','class':'bard'}]", "There is no class \"bard\"");
        refused("'regions':[{'id':'the-last-summit','bosses':[['sunswalower']]}]", "bosses[0][0]: There is no monster");
        refused("'regions':[{'id':'the-last-summit','goods':['whetstone']}]", "goods[0]: There is no item");
        refused(
                "'abilities':[{'id':'hatch','do':[{'effect':'summon','monster':'egg'}]}]",
                "do[0].monster: There is no monster \"egg\"");
    }

    @Test
    void aCatalogFitsTheRules() {
        refused("'rules':{'tiles':{'fight':16}}", "rules.tiles: these are 29 tiles, and the map has room for 28");
        refused("'rules':{'tiles':{'boss':2}}", "rules.tiles.boss: a map has one boss");
        refused("'regions':[{'id':'the-last-summit','fights':[[]]}]", "a fight has 1 to 3 monsters, and this has 0");
        refused("'abilities':[{'id':'guard','do':[{'effect':'escape'}]}]", "this game cannot use that effect");
        refused(
                "'camp':{'options':[{'do':[{'effect':'strike'}]}]}",
                "camp.options[0].do[0].effect: that effect needs a fight");
        refused("'statuses':[{'id':'fury','name':'Mine'}]", "\"fury\" is the id of an earlier entry too");
    }

    @Test
    void aSetupFitsTheCatalog() {
        assertThatThrownBy(Situation.on("@B").with("tier", 6)::match)
                .hasMessage("tier: expected a whole number from 1 to 5, found 6");
        assertThatThrownBy(Situation.on("@B").with("relics", "['crown']")::match)
                .hasMessageStartingWith("relics: \"crown\" is not a relic");
        assertThatThrownBy(Situation.on("@B").heroes("bram 'hp':43", "ilse", "tove")::match)
                .hasMessageStartingWith("heroes[0].hp: expected");
        assertThatThrownBy(Situation.on("@#B")::match).hasMessage("map: the party cannot reach the boss");
        assertThatThrownBy(Situation.on("@..")::match).hasMessage("map: a map has one boss, B");
        assertThatThrownBy(Situation.on("@xB")::match).hasMessageStartingWith("map: There is no tile \"x\"");
        assertThatThrownBy(Situation.on("@.B", "..")::match).hasMessageContaining("rows of one length");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'hp':1 | ,'region':4 | region: expected a whole number from 1 to 3
            'hp':1 | ,'coins':-1 | coins: expected a whole number from 0
            'items':['laser'] | ,'tier':1 | heroes[0].items[0]: There is no item "laser"
            'statuses':['doom'] | ,'fight':['bog-wisp'] | There is no status "doom"
            'mana':99 | ,'tier':1 | heroes[0].mana: expected a whole number from 0 to
            'hp':1 | ,'fight':['gnu'] | There is no monster "gnu"
            'items':['ox-blood','ox-blood','ox-blood','ox-blood'] | ,'tier':1 | the bag holds at most 3 potions
            'hp':1 | ,'map':['@@B'] | a map has one party
            """)
    void aSetupIsRefusedWithItsPathAndCause(String bram, String more, String message) {
        assertThatThrownBy(() -> ExpeditionModule.INSTANCE
                        .game()
                        .start(
                                Situation.setup("{'heroes':[{'id':'bram'," + bram + "},{'id':'ilse'},{'id':'oren'}]"
                                        + more + "}"),
                                Dice.seeded(1)))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aSaveHoldsAStateThatTheRulesCouldGoOnFrom() {
        Run run = OwnState.of(Situation.against("marsh-drake").match(), Run.class);
        String stored = Json.write(run.snapshot());
        BiConsumer<String, String> refusedWith = (old, edited) -> assertThatThrownBy(
                        () -> run.restore(Json.read(stored.replace(old, edited), Snapshot.class)))
                .isInstanceOf(InvalidDataException.class);
        refusedWith.accept("marsh-drake", "marsh-duck");
        refusedWith.accept("\"ilse\"", "\"bram\"");
        refusedWith.accept("\"hp\":44", "\"hp\":45");
        refusedWith.accept("\"row\":0", "\"row\":1");
        refusedWith.accept("\"bossesBeaten\":0", "\"bossesBeaten\":4");
    }

    @Test
    void aReviewWarnsOfWhatCanNeverAppearOrEndsAnyFightAtOnce() {
        assertThat(ExpeditionModule.INSTANCE
                        .game()
                        .review(ExpeditionSetup.of(1))
                        .warnings())
                .isEmpty();
        var game = Situation.modded("'weapons':[{'id':'short-sword','damage':1000}],"
                + "'monsters':[{'id':'lost-one','name':'Lost One','kind':'spirit','hp':5,'damage':1}]");
        assertThat(game.review(ExpeditionSetup.of(1)).warnings())
                .containsExactly(
                        "Lost One can never appear: nothing else in the catalog gives its id",
                        "Short Sword fells any monster in one blow");
    }
}
