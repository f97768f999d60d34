package org.questrpg.core.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.grid.QuestPlay.hero;
import static org.questrpg.core.grid.QuestPlay.party;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.core.testing.Edits;

class QuestCommandsTest {
    private final QuestPlay game = party(
            hero("bram").withItems("knife", "axe", "salve", "frost"),
            hero("ilse").withItems("ether", "frost", "ember"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            move down                | move down
            w                        | move up
            a                        | move left
            S                        | move down
            d                        | move right
            move d                   | move right
            RIGHT                    | move right
            buy 1 short-sword        | buy bram short-sword
            buy ilse 2               | buy ilse short-sword
            buy 2 12                 | buy ilse spark
            buy bram short sword     | buy bram short-sword
            buy bram Knight's Plate  | buy bram knights-plate
            buy bram knight’s plate  | buy bram knights-plate
            buy knife                | buy ilse knife
            sell 1 3                 | sell bram salve
            sell ether               | sell ilse ether
            equip                    | equip bram axe
            equip bram 2             | equip bram axe
            drink ilse               | drink ilse ether
            drink 2 1                | drink ilse ether
            DRINK SALVE              | drink bram salve
            """)
    void onTheMapHeroesAndItemsGoByNumberOrIdAndWhatIsObviousMayBeLeftOut(String typed, String meant) {
        assertThat(game.reading(typed)).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            attack           | attack 1
            attack 2         | attack 2
            attack wisp      | attack 2
            cast             | cast frost 1
            cast frost       | cast frost 1
            cast 4           | cast frost 1
            cast 4 2         | cast frost 2
            cast frost wisp  | cast frost 2
            cast wisp        | cast frost 2
            drink            | drink bram salve
            drink 3          | drink bram salve
            equip axe        | equip bram axe
            """)
    void inAFightTheHeroIsTheOneToActAndTheTargetTheOneOpposite(String typed, String meant) {
        assertThat(game.meet("whelp", "wisp").reading(typed)).isEqualTo(meant);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "  BUY   1   Short-Sword ",
                "buy\t1\tshort-sword",
                "buy 1 short-sword\r",
                "buy\u00a01 short-sword"
            })
    void caseAndSpacingDoNotMatter(String typed) {
        assertThat(game.reading(typed)).isEqualTo("buy bram short-sword");
    }

    @Test
    void aLoneHeroNeedNotBeNamed() {
        assertThat(party("bram").reading("buy 2")).isEqualTo("buy bram short-sword");
        assertThat(party("bram").reading("buy short sword")).isEqualTo("buy bram short-sword");
    }

    @Test
    void anIdNamesTheOneOfItsKindThatIsStanding() {
        game.meet("wisp", "wisp").set("fight.monsters[0].hp", 0);

        assertThat(game.reading("attack wisp")).isEqualTo("attack 2");
    }

    @Test
    void anItemWhoseIdBeginsWithAHerosDoesNotChangeWhatALoggedActionMeans() {
        var catalog = Edits.with(SmallQuest.with("weapons[1].id", "bram-knife"), "weapons[2].id", "bram-special");
        var play = party(catalog, hero("bram"));

        assertThat(play.reading("buy bram knife")).isEqualTo("buy bram knife");
        assertThat(play.reading("buy bram-knife")).isEqualTo("buy bram bram-knife");
        assertThat(play.reading("buy bram special")).isEqualTo("buy bram bram-special");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                   | UNKNOWN_COMMAND: Type a command. Try: move down, buy bram short-sword, sell bram knife, equip bram axe, drink bram salve.
            mvoe up              | UNKNOWN_COMMAND: There is no command "mvoe". Did you mean "move"?
            xyzzy                | UNKNOWN_COMMAND: There is no command "xyzzy". Try: move down, buy
            w 3                  | UNKNOWN_COMMAND: "w" takes no further words. Try: move up.
            move                 | AMBIGUOUS: Which one? Try: move down, move right.
            move rihgt           | UNKNOWN_NAME: There is no direction "rihgt". Did you mean "right"?
            move north           | UNKNOWN_NAME: There is no direction "north". Choose from: up, down, left, right.
            buy brom knife       | UNKNOWN_NAME: There is no hero "brom". Did you mean "bram"?
            buy x 1              | UNKNOWN_NAME: There is no hero "x". Choose from: bram, ilse.
            buy bram knive       | UNKNOWN_NAME: There is no item "knive". Did you mean "knife"?
            buy 1 knive          | UNKNOWN_NAME: There is no item "knive". Did you mean "knife"?
            buy bram sword       | UNKNOWN_NAME: There is no item "sword". Did you mean "short-sword"?
            buy shrot sword      | UNKNOWN_NAME: There is no item "shrot-sword". Did you mean "short-sword"?
            buy bram 13          | UNKNOWN_NAME: There is no row "13". Give a number from 1 to 12, or an id: knife,
            buy salve            | AMBIGUOUS: Which one? Try: buy bram salve, buy ilse salve.
            buy 2                | AMBIGUOUS: Give the hero, then the item. Try: buy bram short-sword,
            equip bram knife     | IN_USE: Bram is already using the Knife. Try: equip bram axe.
            equip bram salve     | WRONG_KIND: The Salve is not a weapon or armor.
            equip bram frost     | WRONG_KIND: The Frost is not a weapon or armor.
            equip ilse axe       | NOT_OWNED: Ilse has no Axe. Try: equip bram axe.
            drink bram axe       | WRONG_KIND: The Axe is not a potion. Try: drink bram salve.
            drink bram ether     | NOT_OWNED: Bram has no Ether. Try: drink bram salve.
            attack               | NOT_NOW: There is no fight. Try: move down,
            cast frost           | NOT_NOW: There is no fight. Try: move down,
            """)
    void aMistakeOnTheMapIsRefusedWithWhatWouldWork(String typed, String refusal) {
        assertThat(game.refusal(typed)).startsWith(refusal);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            attack x      | UNKNOWN_NAME: There is no opponent "x". Choose from: whelp, wisp.
            cast ember    | NOT_OWNED: Bram has no Ember. Try: cast frost 1, cast frost 2.
            cast salve    | WRONG_KIND: The Salve is not a spell.
            cast frots 2  | UNKNOWN_NAME: There is no item "frots". Did you mean "frost"?
            buy           | NOT_NOW: You cannot buy now. Try: attack 1,
            """)
    void aMistakeInAFightIsRefusedWithWhatWouldWork(String typed, String refusal) {
        assertThat(game.meet("whelp", "wisp").refusal(typed)).startsWith(refusal);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "5", "2147483648", "4294967297", "99999999999999999999"})
    void aNumberOutOfRangeIsRefusedAsAHeroARowOrATarget(String number) {
        String quoted = '"' + number + '"';

        assertThat(game.refusal("buy " + number + " knife"))
                .isEqualTo("UNKNOWN_NAME: There is no hero " + quoted
                        + ". Give a number from 1 to 2, or an id: bram, ilse.");
        assertThat(game.refusal("sell bram " + number))
                .isEqualTo("UNKNOWN_NAME: There is no row " + quoted
                        + ". Give a number from 1 to 4, or an id: knife, axe, salve, frost.");
        game.meet("whelp", "wisp");
        assertThat(game.refusal("attack " + number))
                .isEqualTo(game.refusal("cast frost " + number))
                .isEqualTo("UNKNOWN_NAME: There is no opponent " + quoted
                        + ". Give a number from 1 to 2, or an id: whelp, wisp.");
    }

    @Test
    void anEmptyBagHasNothingToChooseFrom() {
        var empty = party("bram");

        assertThat(empty.refusal("drink")).startsWith("NOT_OWNED: There is nothing to drink. Try: move down,");
        assertThat(empty.refusal("sell 1"))
                .isEqualTo("UNKNOWN_NAME: There is no row \"1\". There is none to choose from.");
        assertThat(party(hero("bram").withItems("salve")).meet().refusal("cast"))
                .startsWith("NOT_OWNED: There is nothing to cast.");
    }

    @Test
    void actionsBuiltInJavaAreCheckedToo() {
        assertThat(game.refusal(new QuestAction.Buy("tove", "knife")))
                .startsWith("UNKNOWN_NAME: There is no hero \"tove\".");
        assertThat(game.refusal(new QuestAction.Sell("bram", "Knife")))
                .startsWith("UNKNOWN_NAME: There is no item \"Knife\". Did you mean \"knife\"?");
        assertThat(game.refusal(new QuestAction.Attack(0))).startsWith("NOT_NOW: There is no fight.");
        assertThat(game.refusal(new QuestAction.Cast("frost", 0))).startsWith("NOT_NOW: There is no fight.");
        game.meet();
        assertThat(game.refusal(new QuestAction.Attack(-1))).startsWith("UNKNOWN_NAME: There is no opponent 0.");
        assertThat(game.refusal(new QuestAction.Cast("frost", Integer.MAX_VALUE)))
                .startsWith("UNKNOWN_NAME: There is no opponent 2147483648.");
    }

    @Test
    void aRefusalNeverRepeatsControlCharactersOrAFloodOfText() {
        assertThat(game.refusal("\u001b[2J")).contains("\"\\u001b[2j\"").doesNotContain("\u001b");
        assertThat(game.refusal("x".repeat(1000))).contains('"' + "x".repeat(64) + "...\"");
        assertThat(game.refusal("x".repeat(1001))).isEqualTo("UNKNOWN_COMMAND: A command has at most 1000 characters.");
    }
}
