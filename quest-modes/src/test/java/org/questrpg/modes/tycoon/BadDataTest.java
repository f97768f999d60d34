package org.questrpg.modes.tycoon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.dice.Dice;

class BadDataTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'rules':{'layout':'SE121123$121E213C121E123$121E213'} | rules.layout: expected streets of three digits
            'rules':{'layout':'S12'} | rules.layout: expected 32 tiles
            'rules':{'landPrices':[90,140]} | rules.landPrices: expected three figures
            'rules':{'boss':'dargon'} | Did you mean "dragon"?
            'rules':{'commonAbility':'parry'} | rules.commonAbility: There is no ability "parry"
            'items':[{'id':'potion','do':[{'effect':'mana','amount':5}]}] | this game cannot use that effect
            'items':[{'id':'potion','do':[{'effect':'build','amount':0}]}] | 0 changes nothing
            'cards':[{'id':'wasps','options':[{'do':[{'effect':'strike'}]}]}] | that effect needs a fight
            'relics':[{'id':'toll-gate','modifiers':{'tolls':5}}] | Did you mean "toll"?
            """)
    void aCatalogThatCannotBePlayedIsRefusedWithThePlaceAndTheCause(String changes, String message) {
        assertThatThrownBy(() -> Table.modded(changes)).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'lands':{'z9':'camp'} | | players[0].lands.z9: expected a street from a to h
            'lands':{'h1':'camp'} | | players[1].lands.h1: an earlier player owns it
            'lands':{'a1':'wild'} | | expected camp, tower or castle
            'relics':['poison'] | | players[0].relics: "poison" is not a relic
            'items':['laser'] | | players[0].items[0]: There is no item "laser"
            'statuses':['poison'] | | players[0].statuses
            'hp':31 | | players[0].hp: expected a whole number from 1 to 30
            'hp':1 | ,'round':21 | round: the last round is 20
            'hp':1 | ,'fight':['wolf'] | must be a land that is wild or a rival's
            'position':2 | ,'fight':['wolf'] | expected 2 of one monster
            'position':1 | ,'fight':['dragon'] | There is no monster "dragon"
            """)
    void soIsASetup(String ann, @Nullable String more, String message) {
        TycoonSetup setup = Table.setup("{'players':[{'name':'Ann'," + ann + "},{'name':'Bo','lands':{'h1':'camp'}}]"
                + (more == null ? "" : more) + "}");
        assertThatThrownBy(() -> TycoonModule.INSTANCE.game().start(setup, Dice.seeded(1)))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theReviewWarnsOfABossThatNeverLands() {
        TycoonSetup setup = TycoonSetup.of("Ann", "Bo");
        assertThat(TycoonModule.INSTANCE.game().review(setup).warnings()).isEmpty();
        assertThat(Table.modded("'rules':{'rounds':10}").review(setup).warnings())
                .containsExactly("Dragon can never appear: rules.bossRound is after the last round");
    }
}
