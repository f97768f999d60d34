package org.questrpg.core.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.grid.QuestPlay.hero;
import static org.questrpg.core.grid.QuestPlay.party;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.core.Bot;
import org.questrpg.core.testing.Edits;

class QuestGreedyBotTest {
    private static final Bot<QuestAction, QuestView> GREEDY = QuestBots.greedy();

    @Test
    void itBuysTheStrongestGearThatItCanAffordThenThreeHealingPotions() {
        assertThat(shopping(party("bram")))
                .containsExactly(
                        "buy bram short-sword",
                        "buy bram jerkin",
                        "buy bram salve",
                        "buy bram salve",
                        "buy bram salve");
    }

    @Test
    void itLooksForTheStrongestHealingPotionFirst() {
        QuestCatalog catalog = Edits.with(SmallQuest.CATALOG, "potions[1].raises", List.of(Attribute.HP));
        Shelves shelves = new Shelves(Edits.with(catalog, "potions[1].amount", 101));

        assertThat(shelves.healingPotions).extracting(QuestItem::id).containsExactly("ether", "salve");
    }

    @Test
    void itCountsOnSellingTheOldWeapon() {
        assertThat(shopping(party(hero("bram").withMoney(325).withItems("knife", "jerkin"))))
                .containsExactly("sell bram knife", "buy bram short-sword");
        assertThat(shopping(party(hero("bram").withMoney(324).withItems("knife", "jerkin"))))
                .containsOnly("buy bram salve");
    }

    @Test
    void itReplacesWeaponArmorAndSpellEachAsSoonAsItIsSold() {
        var game = party(hero("ilse").withLevel(3).withMoney(1575).withItems("knife", "jerkin", "frost"));

        assertThat(shopping(game))
                .containsExactly(
                        "sell ilse knife",
                        "buy ilse axe",
                        "sell ilse jerkin",
                        "buy ilse knights-plate",
                        "sell ilse frost",
                        "buy ilse spark");
    }

    @Test
    void itFillsEmptySlotsBeforeItReplacesAnything() {
        assertThat(shopping(party(hero("ilse").withMoney(700).withItems("knife"))))
                .startsWith("buy ilse jerkin", "buy ilse ember", "sell ilse knife", "buy ilse short-sword");
    }

    @ParameterizedTest
    @CsvSource({
        "300, 420, buy ilse ember",
        "299, 420, buy ilse frost",
        "199, 420, buy ilse salve",
        "300, 1169, buy ilse ember",
        "300, 1170, buy ilse salve"
    })
    void itBuysASpellOnlyIfThatBeatsTheAttackAndCostsAtMostHalfOfFullMana(int fullMana, int strength, String purchase) {
        var game = party(hero("ilse").withItems("short-sword", "jerkin"));
        game.set("heroes[0].fullMana", fullMana);
        game.set("heroes[0].strength", strength);

        assertThat(game.let(GREEDY)).isEqualTo(purchase);
    }

    @Test
    void itSpendsWhatIsOverAThousandCoinsOnFavoredSkills() {
        String[] stocked = {"short-sword", "jerkin", "ember", "salve", "salve", "salve"};

        assertThat(shopping(party(hero("bram").withMoney(1200).withItems(stocked))))
                .containsExactly("buy bram tonic", "drink bram tonic");
        assertThat(shopping(party(hero("bram").withMoney(9000).withItems(stocked))))
                .hasSize(2);
        assertThat(shopping(party(hero("bram").withMoney(1199).withItems(stocked))))
                .isEmpty();
        assertThat(shopping(party(hero("ilse").withMoney(9000).withItems(stocked))))
                .isEmpty();
    }

    @Test
    void itPutsOnBetterGearThatIsInTheBag() {
        assertThat(shopping(party(hero("bram").withMoney(0).withItems("knife", "axe", "jerkin", "knights-plate"))))
                .containsExactly("equip bram axe", "equip bram knights-plate");
    }

    @Test
    void itHeadsForAMarketWhenSomebodyCanAffordBetterGearAndOtherwiseWanders() {
        assertThat(stepsFromTheMiddle(GREEDY, 100)).containsExactly("move down", "move right");
        assertThat(stepsFromTheMiddle(GREEDY, 99)).containsExactly("move down", "move left", "move right", "move up");
    }

    @Test
    void neverShopNeitherBuysNorHeadsForAMarket() {
        assertThat(party("bram").let(QuestBots.neverShop())).startsWith("move");
        assertThat(stepsFromTheMiddle(QuestBots.neverShop(), 9000)).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource({"39, true", "40, false"})
    void aHeroUnder40PercentDrinksAHealingPotionOnTheMapOrInAFight(int hp, boolean drinks) {
        var onTheMap = party(hero("bram").withMoney(0).withItems("ether", "salve"));
        var inAFight =
                party(hero("bram").withMoney(0).withItems("ether", "salve")).meet();

        for (QuestPlay game : List.of(onTheMap, inAFight)) {
            game.set("heroes[0].hp", hp);
            assertThat(game.let(GREEDY).equals("drink bram salve")).isEqualTo(drinks);
        }
    }

    @ParameterizedTest
    @CsvSource({"150, 420, cast ember 2", "149, 420, attack 2", "150, 1520, attack 2"})
    void itStrikesTheWeakestMonsterByItsStrongestSpellWhenThatIsWorthMore(int mana, int strength, String blow) {
        var fight =
                party(hero("ilse").withItems("frost", "ember"), hero("bram")).meet();
        fight.set("fight.monsters[1].hp", 99);
        fight.set("heroes[0].mana", mana);
        fight.set("heroes[0].strength", strength);

        assertThat(fight.let(GREEDY)).isEqualTo(blow);
    }

    /** What the bot does before it takes a step. */
    private static List<String> shopping(QuestPlay game) {
        return Stream.generate(() -> game.let(GREEDY))
                .limit(50)
                .takeWhile(choice -> !choice.startsWith("move"))
                .toList();
    }

    private static Set<String> stepsFromTheMiddle(Bot<QuestAction, QuestView> bot, long money) {
        var game = party(hero("bram").withMoney(0), hero("cedric").withMoney(money));
        game.set("row", 2);
        game.set("column", 2);
        Set<String> steps = new TreeSet<>();
        for (int visit = 0; visit < 30; visit++) {
            steps.add(bot.choose(game.match().turn()).text());
            game.type("move up", "move down");
        }
        return steps;
    }
}
