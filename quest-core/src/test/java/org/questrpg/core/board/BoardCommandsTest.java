package org.questrpg.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.board.BoardPlay.annWith;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardCommandsTest {
    private final BoardPlay game = annWith("hammer", "brew", "smoke-bomb");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SHOP  | buy 3          | buy spear
            SHOP  | BUY War Axe    | buy war-axe
            SHOP  | sell 3         | sell brew
            SHOP  | equip          | equip sword
            SHOP  | Upgrade        | upgrade
            EMPTY | use            | use brew
            EMPTY | equip 1        | equip sword
            EMPTY | RESIGN         | resign
            DUO_M | attack         | attack 1
            DUO_M | attack 2       | attack 2
            DUO_M | use smoke bomb | use smoke-bomb
            """)
    void itemsGoByNumberOrIdAndWhatIsObviousMayBeLeftOut(Tile tile, String typed, String meant) {
        assertThat(game.landOn(tile).reading(typed)).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rol         | UNKNOWN_COMMAND: There is no command "rol". Did you mean "roll"?
            propose     | UNKNOWN_COMMAND: There is no command "propose". Did you mean "propose-end"?
            roll 6      | UNKNOWN_COMMAND: "roll" takes no further words. Try: roll.
            attack      | NOT_NOW: There is no battle. Try: roll.
            flee        | NOT_NOW: There is no battle. Try: roll.
            done        | NOT_NOW: There is no shop or rest to leave. Try: roll.
            agree       | NOT_NOW: Nobody has proposed to end the game. Try: roll.
            refuse      | NOT_NOW: Nobody has proposed to end the game. Try: roll.
            buy potion  | NOT_NOW: That can be done only in a shop. Try: roll.
            upgrade     | NOT_NOW: That can be done only in a shop. Try: roll.
            buy         | NOT_NOW: You cannot buy now. Try: roll.
            use brew    | NOT_NOW: Items are used in a battle or on an EMPTY tile. Try: roll.
            equip sword | NOT_NOW: Weapons are changed in a shop or on an EMPTY tile. Try: roll.
            """)
    void beforeTheRollEverythingElseIsRefusedWithWhatWouldWork(String typed, String refusal) {
        assertThat(game.refusal(typed)).isEqualTo(refusal);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SHOP  | buy potoin   | UNKNOWN_NAME: There is no item "potoin". Did you mean "potion"?
            SHOP  | sell         | AMBIGUOUS: Which one? Try: sell sword, sell brew, sell smoke-bomb.
            SHOP  | sell potion  | NOT_OWNED: Ann has no Potion. Try: sell sword,
            SHOP  | use brew     | NOT_NOW: Items are used in a battle or on an EMPTY tile.
            EMPTY | sell brew    | NOT_NOW: That can be done only in a shop.
            EMPTY | equip hammer | IN_USE: The Hammer is in hand already. Try: equip sword.
            EMPTY | equip spear  | NOT_OWNED: Ann has no Spear. Try: equip sword.
            EMPTY | equip brew   | WRONG_KIND: The Brew is not a weapon. Try: equip sword.
            EMPTY | use sword    | WRONG_KIND: The Sword is a weapon. Try: use brew.
            SIN_M | use potion   | NOT_OWNED: Ann has no Potion. Try: use brew, use smoke-bomb.
            SIN_M | equip sword  | NOT_NOW: Weapons are changed in a shop or on an EMPTY tile.
            SIN_M | roll         | NOT_NOW: Finish the battle first. Try: attack 1, use brew, flee.
            """)
    void aMistakeOnATileIsRefusedWithWhatWouldWork(Tile tile, String typed, String refusal) {
        assertThat(game.landOn(tile).refusal(typed)).startsWith(refusal);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "5", "2147483648", "99999999999999999999"})
    void aNumberOutOfRangeIsRefusedAsARowOrATarget(String number) {
        game.meet("goblin");

        assertThat(game.refusal("attack " + number))
                .isEqualTo("UNKNOWN_NAME: There is no opponent \"" + number + "\". Give 1, or an id: goblin.");
        assertThat(game.refusal("use " + number))
                .startsWith("UNKNOWN_NAME: There is no row \"" + number + "\". Give a number from 1 to 4,");
    }

    @Test
    void actionsBuiltInJavaAreCheckedToo() {
        assertThat(game.refusal(new BoardAction.Attack(0))).startsWith("NOT_NOW: There is no battle.");
        assertThat(game.landOn(Tile.SHOP).refusal(new BoardAction.Buy("laser")))
                .startsWith("UNKNOWN_NAME: There is no item \"laser\".");
    }
}
