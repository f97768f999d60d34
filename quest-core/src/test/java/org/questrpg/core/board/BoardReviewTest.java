package org.questrpg.core.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.core.Review;
import org.questrpg.core.board.BoardItem.Ability;
import org.questrpg.core.testing.Edits;

class BoardReviewTest {
    @Test
    void aMonsterThatCanPutANewPlayerOutInOneBlowIsWarnedOf() {
        assertThat(review(SmallBoard.with("rules.start.hp", 8)).warnings()).isEmpty();
        assertThat(review(SmallBoard.with("rules.start.hp", 7)).warnings())
                .containsExactly("level 1: Golem can put a new player out in one blow: it deals up to 7, against 7 HP");
    }

    @Test
    void aFightThatNeitherSideCanFinishIsWarnedOf() {
        BoardCatalog tough = Edits.with(SmallBoard.with("rules.start.hp", 1_000_000), "rules.start.defense", 1_000_000);

        assertThat(review(tough).warnings())
                .containsExactly("fights drag on: a new player needs about 1000000 hits to beat another");
        assertThat(review(Edits.with(tough, "monsters[0].hp", 1_000_000)).warnings())
                .hasSize(2)
                .anyMatch(warning -> warning.endsWith(
                        "hits to beat " + tough.monsters().get(0).name()));
        assertThat(review(SmallBoard.with("monsters[0].hp", 1_000_000)).warnings())
                .as("a fight that the monster soon wins")
                .isEmpty();
    }

    @Test
    void aWeaponThatWinsTheLateGameAloneIsWarnedOf() {
        assertThat(review(SmallBoard.with("weapons[1].strength", 100_000)).warnings())
                .containsExactly("with Hammer, a new player fells any monster of level 10 in one blow");
    }

    @Test
    void aRareItemThatNothingGivesIsWarnedOf() {
        assertThat(new BoardGame(SmallBoard.CATALOG)
                        .review(BoardSetup.of("Ann", "Bo"))
                        .warnings())
                .containsExactly("Heart, Scale, Feather can never appear: nothing else in the catalog gives their ids");
    }

    @Test
    void theStartingWeaponAndRareItemsAreNoWares() {
        assertThat(review(SmallBoard.CATALOG).wares())
                .extracting(ware -> ware.item().id())
                .containsExactly(
                        "hammer", "spear", "war-axe", "dagger", "potion", "hi-potion", "smoke-bomb", "fire-bomb");
        assertThat(outclassed(SmallBoard.CATALOG)).isEmpty();
    }

    /** The Hammer costs 160, with 5 strength, 0 defense, -2 agility and a stun of 40. */
    @ParameterizedTest
    @CsvSource({
        "5, 0, -2, STUN, 40, true",
        "5, 0, -2, NONE, 0, true",
        "6, 0, -2, STUN, 40, false",
        "5, 1, -2, STUN, 40, false",
        "5, 0, -1, STUN, 40, false",
        "5, 0, -2, STUN, 41, false",
        "5, 0, -2, PIERCE, 1, false"
    })
    void aDearerWeaponIsOutclassedUnlessItIsBetterInSomeWay(
            int strength, int defense, int agility, Ability ability, int power, boolean outclassed) {
        var club = new BoardItem.Weapon("club", "Club", 161, strength, defense, agility, ability, power);

        assertThat(outclassed(SmallBoard.with("weapons[3]", club)))
                .isEqualTo(outclassed ? List.of("club < hammer") : List.of());
    }

    @Test
    void anItemIsOutclassedByOneWithItsEffectThatIsNoWeakerAndNoDearer() {
        assertThat(outclassed(SmallBoard.with("items[0].price", 70))).containsExactly("potion < hi-potion");
        assertThat(outclassed(SmallBoard.with("items[0].amount", 75))).containsExactly("hi-potion < potion");
    }

    /** Reviews a catalog with all its items in the chest. */
    private static Review review(BoardCatalog catalog) {
        List<Prize> chest =
                catalog.items().stream().map(item -> Prize.ofItem(1, item.id())).toList();
        return new BoardGame(Edits.with(catalog, "chest", chest)).review(BoardSetup.of("Ann", "Bo"));
    }

    private static List<String> outclassed(BoardCatalog catalog) {
        return review(catalog).wares().stream()
                .flatMap(ware -> ware.outclassedBy().map(better -> ware.item().id() + " < " + better.id()).stream())
                .toList();
    }
}
