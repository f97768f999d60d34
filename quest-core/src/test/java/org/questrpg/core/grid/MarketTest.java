package org.questrpg.core.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.grid.QuestPlay.hero;
import static org.questrpg.core.grid.QuestPlay.party;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.core.Entry;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Who;
import org.questrpg.core.economy.TradeEvent;
import org.questrpg.core.grid.QuestView.BagRow;
import org.questrpg.core.grid.QuestView.Change;
import org.questrpg.core.grid.QuestView.HeroView;

class MarketTest {
    @Test // Q13
    void aMarketListsEveryItemAndNeverRunsOut() {
        var game = party("bram", "ilse");

        game.type("buy bram knife", "buy ilse knife");

        assertThat(game.view().market())
                .extracting(row -> row.kind() + " " + row.item().id())
                .containsExactly(
                        "WEAPON knife",
                        "WEAPON short-sword",
                        "WEAPON axe",
                        "ARMOR jerkin",
                        "ARMOR knights-plate",
                        "POTION salve",
                        "POTION ether",
                        "POTION tonic",
                        "POTION ambrosia",
                        "SPELL frost",
                        "SPELL ember",
                        "SPELL spark");
    }

    @ParameterizedTest // Q13
    @CsvSource({"short-sword, 50, 60", "knights-plate, 10, 40", "salve, 100, 200", "tonic, 858, 933", "ember, 50, 72"})
    void eachOfferSaysWhatTheItemWouldDoForThatHero(String id, long before, long after) {
        assertThat(offer(party(hero("bram").withItems("knife", "jerkin")), id).change())
                .isEqualTo(new Change(before, after));
    }

    @Test // Q13
    void eachOfferSaysHowManyAreOwnedAndWhyItCannotBeTaken() {
        var game = party(hero("bram").withItems("salve", "salve"));

        assertThat(offer(game, "salve"))
                .returns(2, QuestView.Offer::owned)
                .returns(Optional.empty(), QuestView.Offer::refusal);
        assertThat(offer(game, "axe").refusal().map(Refusal::reason)).hasValue(Reason.LEVEL_TOO_LOW);
    }

    @Test // Q13
    void theBagShowsWhatEachItemSellsForAndWhetherItCanBeUsed() {
        var game = party(hero("bram").withItems("knife", "axe", "salve", "frost"));

        assertThat(game.hero().bag()).extracting(BagRow::salePrice).containsExactly(75, 300, 25, 100);
        assertThat(game.hero().bag()).extracting(BagRow::inUse).containsExactly(true, false, false, false);
        assertThat(usable(game.hero())).containsExactly("axe", "salve");
        assertThat(usable(game.meet().hero())).containsExactly("axe", "salve", "frost");
        game.set("heroes[0].mana", 0);
        assertThat(usable(game.hero())).containsExactly("axe", "salve");
    }

    @Test // Q13
    void thereIsNoTradeAwayFromAMarket() {
        var game = party(hero("bram").withItems("knife"));

        game.type("move down");
        assertThat(game.view().market()).isEmpty();
        assertThat(game.refusal("buy salve")).startsWith("NOT_NOW: The nearest market is 1 step away.");

        game.type("move down");
        assertThat(game.refusal("sell knife")).startsWith("NOT_NOW: The nearest market is 2 steps away.");
        assertThat(game.meet().refusal("buy salve")).startsWith("NOT_NOW: There is no trading in a fight.");
    }

    @Test // Q14
    void eachHeroPaysFromTheirOwnWallet() {
        var game = party(hero("bram").withMoney(310), hero("ilse").withMoney(400));
        assertThat(game.refusal("buy bram short-sword"))
                .isEqualTo(
                        "TOO_EXPENSIVE: Bram has 310 coins and the Short Sword costs 400. Try: buy bram knife, buy bram jerkin, buy bram salve, buy bram ether, buy bram tonic, buy bram frost and 1 more.");

        game.type("buy ilse short-sword");

        assertThat(game.view().heroes()).extracting(HeroView::money).containsExactly(310L, 0L);
    }

    @Test // Q14
    void aPurchaseNeedsTheItemsLevel() {
        assertThat(party(hero("bram").withLevel(2)).refusal("buy axe"))
                .startsWith("LEVEL_TOO_LOW: Bram is level 2 and the Axe needs level 3.");
        assertThat(party(hero("bram").withLevel(3)).legal()).contains("buy bram axe");
    }

    @Test // Q15
    void sellingWhatIsHeldOrWornTakesItOffAndPaysHalf() {
        var game = party(hero("bram").withMoney(0).withItems("knife", "jerkin"));

        game.type("sell knife");
        assertThat(game.events())
                .containsExactly(new TradeEvent.Sold(game.hero().who(), "knife", "Knife", 75, 75));
        assertThat(game.hero()).returns(Optional.empty(), HeroView::weapon).returns(10L, HeroView::reduction);

        game.type("sell jerkin");
        assertThat(game.hero()).returns(Optional.empty(), HeroView::armor).returns(125L, HeroView::money);
        assertThat(game.refusal("sell jerkin")).startsWith("NOT_OWNED: Bram has no Jerkin.");
    }

    @Test // Q15
    void sellingASpareLeavesWhatIsInUse() {
        var game = party(hero("bram").withItems("knife", "axe", "jerkin", "knights-plate"));

        game.type("sell axe", "sell knights-plate");

        assertThat(game.hero().bag()).hasSize(2).allMatch(BagRow::inUse);
    }

    @ParameterizedTest // Q15
    @CsvSource({"knife, 76", "jerkin, 50", "salve, 25", "frost, 100"})
    void buyingAndSellingBackNeverMakesMoney(String id, long lossEachTime) {
        var game = party(hero("bram").withMoney(20_000));

        for (int time = 0; time < 100; time++) {
            game.type("buy " + id, "sell " + id);
        }

        assertThat(game.hero().money()).isEqualTo(20_000 - 100 * lossEachTime);
    }

    @Test // Q16
    void gearIsPutOnAtOnceOnlyIfItsSlotIsEmpty() {
        var game = party(hero("bram").withLevel(2).withMoney(5000));
        Who bram = game.hero().who();

        game.type("buy knife");
        assertThat(game.events())
                .containsExactly(
                        new TradeEvent.Bought(bram, "knife", "Knife", 151, 4849),
                        new TradeEvent.Equipped(bram, "knife", "Knife"));

        game.type("buy salve", "buy short-sword", "buy jerkin", "buy knights-plate");
        assertThat(game.hero().weapon().map(Entry::id)).hasValue("knife");
        assertThat(game.hero().armor().map(Entry::id)).hasValue("jerkin");
    }

    @Test // Q16
    void aTwoHandedWeaponHasNoOtherEffect() {
        var oneHanded =
                party(SmallQuest.with("weapons[2].hands", 1), hero("bram").withItems("axe", "jerkin"));
        var twoHanded = party(hero("bram").withItems("axe", "jerkin"));

        oneHanded.meet().type("attack");
        twoHanded.meet().type("attack");

        assertThat(twoHanded.events()).isEqualTo(oneHanded.events());
    }

    @Test // Q16
    void aHeroOwnsOneOfEachWeaponArmorAndSpellAnd99OfEachPotion() {
        var game = party(hero("bram").withMoney(10_000).withItems("knife", "jerkin", "frost"));
        game.type(Collections.nCopies(99, "buy salve").toArray(String[]::new));

        assertThat(game.refusal("buy knife")).startsWith("LIMIT_REACHED: Bram already has the Knife.");
        assertThat(game.refusal("buy jerkin")).startsWith("LIMIT_REACHED");
        assertThat(game.refusal("buy frost")).startsWith("LIMIT_REACHED");
        assertThat(game.refusal("buy salve")).startsWith("LIMIT_REACHED: Bram cannot carry another Salve.");
    }

    @Test // Q17
    void aPotionIsUsedUpAndRaisesAllThatItNames() {
        var game = party(hero("bram").withItems("ambrosia", "ambrosia"));

        game.type("drink ambrosia");

        HeroView bram = game.hero();
        assertThat(List.of(bram.hp(), bram.mana(), bram.strength(), bram.dexterity(), bram.agility()))
                .containsExactly(110L, 130L, 868L, 410L, 648L);
        assertThat(game.bag()).containsExactly("ambrosia");
        assertThat(game.events())
                .containsExactly(new QuestEvent.Drank(
                        bram.who(), "ambrosia", "Ambrosia", List.of(Attribute.values()), 10, 110, 130));
    }

    @Test // Q17
    void eachSkillPotionWorksOnceALevelAndForGood() {
        var game = party(hero("bram").withItems("tonic", "tonic", "ambrosia"));
        game.type("drink tonic", "drink ambrosia");
        assertThat(game.refusal("drink tonic"))
                .startsWith("LIMIT_REACHED: Bram can drink the Tonic again at the next level.");

        game.winFights(5);
        game.type("drink tonic");

        assertThat(game.hero().strength()).isEqualTo((858 + 75 + 10) * 110 / 100 + 75);
    }

    @Test // Q17
    void hpAndManaPotionsMayBeDrunkAgainAndAgain() {
        var game = party(hero("bram").withItems("salve", "salve", "ether", "ether"));

        game.type("drink salve", "drink salve", "drink ether", "drink ether");

        assertThat(game.hero()).returns(300L, HeroView::hp).returns(280L, HeroView::mana);
    }

    @Test // Q17
    void aSpellIsKept() {
        var game = party(hero("ilse").withItems("frost")).meet();

        game.type("cast frost");

        assertThat(game.bag()).containsExactly("frost");
    }

    private static QuestView.Offer offer(QuestPlay game, String id) {
        return game.view().market().stream()
                .filter(row -> row.item().id().equals(id))
                .findFirst()
                .orElseThrow()
                .offers()
                .get(0);
    }

    private static List<String> usable(HeroView hero) {
        return hero.bag().stream()
                .filter(row -> row.refusal().isEmpty())
                .map(row -> row.item().id())
                .toList();
    }
}
