package org.questrpg.core.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.grid.QuestPlay.hero;
import static org.questrpg.core.grid.QuestPlay.party;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.core.Outcome;
import org.questrpg.core.Who;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.core.progression.ProgressEvent;

class HeroesTest {
    @Test // Q7
    void aHeroStartsAtLevelOneWith100HpAndTheCatalogsFigures() {
        assertThat(party("tove").hero())
                .returns(new Who(false, 0, "tove", "Tove"), HeroView::who)
                .returns(HeroClass.WARRIOR, HeroView::heroClass)
                .returns(1, HeroView::level)
                .returns(100L, HeroView::hp)
                .returns(160L, HeroView::mana)
                .returns(900L, HeroView::money)
                .returns(7L, HeroView::experience)
                .returns(List.of(), HeroView::bag);
    }

    @Test // Q7
    void hpAndManaHaveNoCap() {
        var game = party(hero("bram").withItems("salve", "ether"));

        game.type("drink salve", "drink ether");

        assertThat(game.hero()).returns(200L, HeroView::hp).returns(100L, HeroView::fullHp);
        assertThat(game.hero()).returns(200L, HeroView::mana).returns(120L, HeroView::fullMana);
    }

    @ParameterizedTest // Q8
    @CsvSource({"bram, 858, 400, 638", "ilse, 420, 902, 682", "cedric, 902, 704, 680"})
    void favoredSkillsStartATenthHigher(String id, long strength, long dexterity, long agility) {
        assertThat(skills(party(id).hero())).containsExactly(strength, dexterity, agility);
    }

    @Test // Q9
    void aLevelSpendsTenTimesTheLevelInExperienceAndTheRestCarriesOver() {
        var game = party("tove");

        game.winFights(1);
        assertThat(game.hero()).returns(1, HeroView::level).returns(9L, HeroView::experience);

        game.winFights(1);
        assertThat(game.hero()).returns(2, HeroView::level).returns(1L, HeroView::experience);
        assertThat(game.hero().experienceNeeded()).isEqualTo(20);
    }

    @Test // Q9
    void oneWinMayPayForSeveralLevels() {
        var game = party(
                SmallQuest.CATALOG.withRules(QuestRules.DEFAULTS.toBuilder()
                        .experiencePerLevel(3)
                        .victoryCoins(0)
                        .victoryExperience(10)
                        .build()),
                hero("bram"));

        game.winFights(1);

        assertThat(game.hero()).returns(3, HeroView::level).returns(1L, HeroView::experience);
    }

    @Test // Q9, Q12
    void aHeroWhoNeverFaintsReachesLevel3After15WinsAnd5After50AndWinsTheGameAfter225() {
        var game = party("bram");
        Map<Integer, Integer> winsByLevel = new HashMap<>();

        while (game.match().outcome().isEmpty()) {
            game.winFights(1);
            winsByLevel.putIfAbsent(game.hero().level(), game.view().fightsWon());
        }

        assertThat(winsByLevel)
                .containsEntry(3, 15)
                .containsEntry(5, 50)
                .containsEntry(10, 225)
                .hasSize(10);
    }

    @Test // Q10
    void theFifthWinBringsLevelTwoAndFavoredSkillsGrowTwiceAsFast() {
        var game = party("bram");

        game.winFights(5);

        assertThat(game.hero())
                .returns(2, HeroView::level)
                .returns(200L, HeroView::hp)
                .returns(132L, HeroView::fullMana);
        assertThat(skills(game.hero())).containsExactly(943L, 420L, 701L);
        assertThat(game.events())
                .endsWith(new ProgressEvent.LeveledUp(game.hero().who(), 2, 200));
    }

    @Test // Q10
    void aLevelResetsHpEvenDownwardsAndGrowsTheManaThatIsLeft() {
        var game = party("bram");
        game.set("heroes[0].hp", 950);
        game.set("heroes[0].mana", 55);
        game.set("heroes[0].experience", 8);

        game.winFights(1);

        assertThat(game.hero()).returns(200L, HeroView::hp).returns(60L, HeroView::mana);
    }

    @Test // Q11
    void fullHpIs100ALevelAndFullManaGrowsATenthALevel() {
        assertThat(party(hero("bram").withLevel(4)).hero())
                .returns(400L, HeroView::fullHp)
                .returns(159L, HeroView::fullMana);
    }

    @Test // Q11
    void manaPassesThirtyTwoBitsOnTheWayToLevel100() {
        var setup = QuestSetup.of(hero("bram").withLevel(99)).withGoalLevel(100);

        var game = new QuestPlay(SmallQuest.with("heroes[0].mana", 1_000_000), setup);

        assertThat(game.hero().mana()).isBetween(11_380_000_000L, 11_390_000_000L);
    }

    @Test // Q12
    void theGameIsWonWhenAnyOneHeroReachesTheGoal() {
        var game = new QuestPlay(
                SmallQuest.CATALOG,
                QuestSetup.of(hero("bram"), hero("ilse").withLevel(2)).withGoalLevel(3));
        game.set("heroes[1].experience", 16);
        game.winFights(1);
        assertThat(game.match().outcome()).isEmpty();

        game.winFights(1);

        assertThat(game.events())
                .endsWith(new QuestEvent.GoalReached(game.hero(1).who(), 3, 2, 0));
        assertThat(game.view().outcome()).hasValue(new Outcome(Outcome.Ending.GOAL_REACHED, List.of(0)));
        assertThat(game.refusal("move left")).isEqualTo("GAME_OVER: The game is over.");
    }

    @Test // Q12
    void theGoalIsTheCatalogsUnlessTheSetupNamesOne() {
        assertThat(party(SmallQuest.with("rules.goalLevel", 4), hero("bram"))
                        .view()
                        .goalLevel())
                .isEqualTo(4);
    }

    @Test
    void heroesWhoShareANameAreToldApartByTheirIds() {
        var game = party(SmallQuest.with("heroes[1].name", "Bram"), hero("bram"), hero("tove"), hero("ilse"));

        assertThat(game.view().heroes())
                .extracting(hero -> hero.who().name())
                .containsExactly("Bram (bram)", "Bram (tove)", "Ilse");
    }

    @Test
    void theGameShowsEveryHeroToChooseFromAndOffersTheFirstOfEachClass() {
        QuestGame game = new QuestGame(SmallQuest.CATALOG);

        assertThat(game.heroes()).hasSize(4).startsWith(party("bram").hero());
        assertThat(game.defaultParty()).isEqualTo(QuestSetup.of("bram", "ilse", "cedric"));
    }

    private static List<Long> skills(HeroView hero) {
        return List.of(hero.strength(), hero.dexterity(), hero.agility());
    }
}
