package org.questrpg.core.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Review;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Strike;
import org.questrpg.core.testing.Edits;

class QuestReviewTest {
    @Test
    void fairContentHasNoWarningAndNothingOutclassed() {
        assertThat(review(SmallQuest.CATALOG, 5).warnings()).isEmpty();
        assertThat(outclassed(SmallQuest.CATALOG)).isEmpty();
    }

    @Test
    void aMapOnWhichThePartySeldomMeetsAFightIsWarnedOf() {
        QuestRules markets = SmallQuest.CATALOG.rules().toBuilder()
                .blockedPercent(0)
                .marketPercent(100)
                .encounterPercent(50)
                .build();
        QuestGame game = new QuestGame(SmallQuest.CATALOG.withRules(markets));
        QuestSetup setup = QuestSetup.of("bram").withGoalLevel(2);

        assertThat(game.review(setup.withMapSize(4)).warnings()).isEmpty();
        assertThat(game.review(setup.withMapSize(32)).warnings())
                .containsExactly(
                        "fights are rare: one in about 2048 steps, since 1 of the 1024 open tiles can start one,"
                                + " at 50% a step");
    }

    /** Cedric starts with 902 strength, and the best weapon of level 1 adds 350. */
    @Test
    void aMonsterThatTheBestAttackCannotHurtIsWarnedOfOnce() {
        assertThat(review(SmallQuest.with("monsters[1].defense", 61), 2).warnings())
                .isEmpty();
        assertThat(review(SmallQuest.with("monsters[1].defense", 62), 3).warnings())
                .containsExactly(
                        "level 1: no weapon can hurt Beetle: its defense is 62 and the best attack is worth 62");
    }

    /** Ilse's 902 dexterity raises Ember's 120 to 130. */
    @Test
    void theWarningSaysWhenSpellsFailToo() {
        assertThat(review(SmallQuest.with("monsters[1].defense", 129), 2).warnings())
                .singleElement()
                .asString()
                .doesNotContain("spell");
        assertThat(review(SmallQuest.with("monsters[1].defense", 130), 2).warnings())
                .singleElement()
                .asString()
                .contains("Beetle (nor can a spell):");
    }

    @Test
    void aMonsterThatAlwaysDodgesOrFellsAnyHeroIsWarnedOf() {
        assertThat(review(SmallQuest.with("monsters[2].dodge", 100), 2).warnings())
                .containsExactly("level 1: nothing can hit Wisp: it dodges every blow");
        assertThat(review(SmallQuest.with("monsters[3].damage", 339), 4).warnings())
                .isEmpty();
        assertThat(review(SmallQuest.with("monsters[3].damage", 340), 4).warnings())
                .containsExactly(
                        "level 3: Wyvern fells any hero in one blow: it deals 340, against 340 in HP and the best armor");
    }

    @Test
    void monstersOfTheGoalLevelAreNeverMetAndSoNotWarnedOf() {
        assertThat(review(SmallQuest.with("monsters[3].dodge", 100), 3).warnings())
                .isEmpty();
    }

    @Test
    void gearThatSettlesEveryFightIsWarnedOfOnce() {
        assertThat(review(SmallQuest.with("weapons[0].damage", 100_000), 5).warnings())
                .singleElement()
                .asString()
                .startsWith("level 1: Knife fells any monster in one blow");
        assertThat(review(SmallQuest.with("armors[0].reduction", 1000), 5).warnings())
                .singleElement()
                .asString()
                .startsWith("level 1: no monster's attack can hurt a hero in");
    }

    @Test
    void whatIsOfTheCatalogsGoalLevelCanNeverAppear() {
        assertThat(review(SmallQuest.with("monsters[3].level", 9), 2).warnings())
                .isEmpty();
        assertThat(review(SmallQuest.with("monsters[3].level", 10), 2).warnings())
                .containsExactly("Wyvern can never appear: the game ends on reaching level 10");
        assertThat(review(SmallQuest.with("monsters[3].level", 10), 11).warnings())
                .noneMatch(warning -> warning.contains("never"));
    }

    @Test
    void anAbilityThatNobodyHasCanNeverAppear() {
        QuestCatalog unused =
                SmallQuest.with("abilities", List.of(new Ability("jab", "Jab", 0, 0, List.of(new Strike(50)))));

        assertThat(review(unused, 2).warnings())
                .containsExactly("Jab can never appear: nothing else in the catalog gives its id");
        assertThat(review(Edits.with(unused, "monsters[0].moves", List.of("jab")), 2)
                        .warnings())
                .isEmpty();
    }

    @Test
    void aWareOfTheGoalLevelIsOutOfReach() {
        assertThat(review(SmallQuest.CATALOG, 2).wares())
                .anyMatch(Review.Ware::outOfReach)
                .allMatch(ware -> ware.outOfReach() == ((QuestItem) ware.item()).level() > 1);
    }

    @Test
    void gearIsOutclassedByWhatIsNoWeakerNoDearerAndNoLater() {
        assertThat(outclassed(SmallQuest.with("weapons[0].price", 400))).containsExactly("knife < short-sword");
        assertThat(outclassed(SmallQuest.with("weapons[0].damage", 350))).containsExactly("short-sword < knife");
        assertThat(outclassed(SmallQuest.with("weapons[2].price", 1))).isEmpty();
    }

    @Test
    void aSpellIsOutclassedOnlyByOneOfItsElementThatTakesNoMoreMana() {
        QuestCatalog cheapEmber = Edits.with(SmallQuest.with("spells[1].price", 1), "spells[1].mana", 100);
        QuestCatalog icyEmber = Edits.with(cheapEmber, "spells[1].element", Element.ICE);

        assertThat(outclassed(cheapEmber)).isEmpty();
        assertThat(outclassed(icyEmber)).containsExactly("frost < ember");
        assertThat(outclassed(Edits.with(icyEmber, "spells[1].mana", 101))).isEmpty();
    }

    @Test
    void aPotionIsOutclassedUnlessItRaisesASkillWhichWorksOnceALevel() {
        assertThat(outclassed(SmallQuest.with("potions[1].raises", List.of(Attribute.HP))))
                .containsExactly("ether < salve");
        assertThat(outclassed(SmallQuest.with("potions[0].raises", List.of(Attribute.STRENGTH))))
                .isEmpty();
    }

    private static Review review(QuestCatalog catalog, int goalLevel) {
        return new QuestGame(catalog).review(QuestSetup.of("bram").withGoalLevel(goalLevel));
    }

    private static List<String> outclassed(QuestCatalog catalog) {
        return review(catalog, 2).wares().stream()
                .flatMap(ware -> ware.outclassedBy().map(better -> ware.item().id() + " < " + better.id()).stream())
                .toList();
    }
}
