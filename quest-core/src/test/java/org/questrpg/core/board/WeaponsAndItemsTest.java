package org.questrpg.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.board.BoardPlay.annWith;
import static org.questrpg.core.board.BoardPlay.player;
import static org.questrpg.core.board.BoardPlay.table;

import java.util.Collections;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardView.BagRow;
import org.questrpg.core.board.BoardView.PlayerView;
import org.questrpg.core.board.BoardView.Stats;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.economy.TradeEvent;

class WeaponsAndItemsTest {
    @Test // B24
    void aWeaponBoughtIsTakenInHandAndTheOldOneGoesInTheBag() {
        var game = shopping(200);

        game.type("buy war-axe");

        assertThat(game.events()).endsWith(new TradeEvent.Equipped(game.ann().who(), "war-axe", "War Axe"));
        assertThat(game.ann().stats()).isEqualTo(new Stats(11, 3, 5));
        assertThat(game.bag()).containsExactly("sword", "war-axe");
        assertThat(game.ann().bag()).extracting(BagRow::inUse).containsExactly(false, true);
    }

    @Test // B24
    void aWeaponTakesFiveUpgradesAtRisingPrices() {
        var game = shopping(1000);

        game.type("upgrade", "upgrade", "upgrade", "upgrade", "upgrade");

        assertThat(game.events(BoardEvent.Upgraded.class))
                .extracting(BoardEvent.Upgraded::price)
                .containsExactly(60L, 100L, 140L, 180L, 220L);
        assertThat(game.events()).endsWith(new BoardEvent.Upgraded(game.ann().who(), "sword", "Sword", 5, 220, 300));
        assertThat(game.ann().stats()).isEqualTo(new Stats(7 + 5 * 2, 5, 5));
        assertThat(game.refusal("upgrade")).startsWith("LIMIT_REACHED: The Sword has all 5 of its upgrades.");
    }

    @Test // B24
    void anUpgradeMustBePaidFor() {
        assertThat(shopping(59).refusal("upgrade"))
                .startsWith("TOO_EXPENSIVE: Ann has 59 gold and the upgrade costs 60.");
        assertThat(shopping(60).legal()).contains("upgrade");
    }

    @Test // B24
    void eachWeaponKeepsItsOwnUpgrades() {
        var game = shopping(1000);

        game.type("upgrade", "upgrade", "buy dagger");
        assertThat(game.ann()).returns(0, PlayerView::upgrades).returns(new Stats(5, 4, 8), PlayerView::stats);
        assertThat(game.ann().bag().get(0))
                .returns(2, BagRow::upgrades)
                .returns(Optional.of(new Stats(11, 5, 5)), BagRow::stats);

        game.type("upgrade", "equip sword");
        assertThat(game.ann()).returns(2, PlayerView::upgrades).returns(new Stats(11, 5, 5), PlayerView::stats);
    }

    @Test // B24
    void upgradesAddNothingToTheSalePriceAndLeaveWithTheWeapon() {
        var game = shopping(1000);

        game.type("upgrade", "buy dagger", "sell sword", "buy sword");

        assertThat(game.events(TradeEvent.Sold.class))
                .extracting(TradeEvent.Sold::price)
                .containsExactly(50L);
        assertThat(game.ann().upgrades()).isZero();
    }

    @Test // B24
    void aStunCostsTheTargetItsNextActionOnly() {
        var game = annWith("hammer").meet("golem");
        game.dice.then(Purpose.ABILITY, 3999, 4000);
        Who golem = game.view().monsters().get(0).who();

        game.type("attack");
        assertThat(game.events()).endsWith(new CombatEvent.Stunned(golem), new CombatEvent.LostAction(golem));

        game.type("attack");
        assertThat(game.exchanges()).containsExactly("player-1 > golem", "golem > player-1");
    }

    @Test // B24
    void aStunnedPlayerIsNotAskedInADuel() {
        var game = table(player("Ann").withLevel(5), player("Bo").withLevel(5).withItems("hammer"))
                .challenge(1);
        game.dice.then(Purpose.ABILITY, true);

        game.type("attack", "attack");

        assertThat(game.actor()).isEqualTo("Bo");
    }

    @Test // B24
    void aMonsterThatFallsIsNotStunned() {
        var game = annWith("hammer").meet("goblin", "golem");
        game.dice.always(Purpose.ABILITY, true);

        game.type("attack goblin");

        assertThat(game.events(CombatEvent.Stunned.class)).isEmpty();
    }

    @Test // B24
    void pierceIgnoresPartOfTheDefense() {
        var game = annWith("spear").meet("golem");

        game.type("attack");

        assertThat(game.blows()).startsWith(6L * 30 / (25 + 10));
    }

    @Test // B24
    void cleaveDealsPartOfTheDamageToEveryOtherStandingOpponent() {
        var game = annWith("war-axe").meet("golem", "goblin", "bat");

        game.type("attack goblin");
        assertThat(game.blows()).startsWith(12L);
        assertThat(game.events()).contains(new BoardEvent.Cleaved(game.ann().who()));
        assertThat(game.view().monsters()).extracting(BoardView.MonsterView::hp).containsExactly(70L - 4, 0L, 0L);

        game.type("attack golem");
        assertThat(game.events(BoardEvent.Cleaved.class)).isEmpty();
    }

    @Test // B24
    void otherWeaponsSpareTheRest() {
        var game = annWith("hammer").meet("golem", "golem");

        game.type("attack");

        assertThat(game.events()).allMatch(CombatEvent.Hit.class::isInstance);
    }

    @Test // B24
    void aCriticalBlowDoublesTheDamage() {
        var game = annWith("dagger").meet("golem");
        game.dice.then(Purpose.ABILITY, 2000, 1999);

        game.type("attack", "attack");

        assertThat(game.blows()).containsExactly(3L, 6L, 6L, 6L);
        assertThat(game.events(BoardEvent.Critical.class))
                .containsExactly(new BoardEvent.Critical(game.ann().who()));
    }

    @ParameterizedTest // B24
    @CsvSource({"0, 2, 3", "20, 2, 6", "100, 4, 6"})
    void theOddsAllowForCriticalBlows(int power, long least, long most) {
        var game = table(
                        SmallBoard.with("weapons[4].power", power),
                        player("Ann").withItems("dagger"),
                        player("Bo"))
                .meet("golem");

        assertThat(game.battle().choices().get(0))
                .returns(least, BattleView.Odds::minDamage)
                .returns(most, BattleView.Odds::maxDamage);
    }

    @Test // B25
    void aPlayerCarriesNineOfEachItemAndOneOfEachWeapon() {
        var game = shopping(1000);
        game.type(Collections.nCopies(9, "buy potion").toArray(String[]::new));

        assertThat(game.refusal("buy potion")).startsWith("LIMIT_REACHED: Ann cannot carry another Potion.");
        assertThat(game.refusal("buy sword")).startsWith("LIMIT_REACHED: Ann already has the Sword.");
    }

    @Test // B25
    void lootThatDoesNotFitBecomesHalfItsPriceInGold() {
        var game = annWith("spear");
        game.dice.then(Purpose.PRIZE, 3);

        game.landOn(Tile.CHEST);

        assertThat(game.events())
                .contains(new BoardEvent.FoundItem(
                        game.ann().who(), BoardEvent.Source.CHEST, "spear", "Spear", false, 70, 270));
    }

    @Test // B8, B25
    void healingRestoresAShareOfMaximumHpNeverPassesItAndIsRefusedThere() {
        var game = annWith("potion", "potion", "potion").landOn(Tile.EMPTY);
        game.set("players[0].hp", 12);
        Who ann = game.ann().who();
        assertThat(game.ann().bag()).extracting(BagRow::healing).containsExactly(Optional.empty(), Optional.of(10L));

        game.type("use potion", "use potion");

        BoardEvent used = new BoardEvent.Used(ann, "potion", "Potion", BoardItem.Effect.HEAL);
        assertThat(game.events())
                .containsExactly(used, new BoardEvent.Healed(ann, 10, 22), used, new BoardEvent.Healed(ann, 3, 25));
        assertThat(game.refusal("use potion")).isEqualTo("NO_EFFECT: Ann is at full HP. Try: done.");
    }

    @ParameterizedTest // B25
    @CsvSource({
        "heart, HP, 28, 7, 5, 5",
        "brew, STRENGTH, 25, 10, 5, 5",
        "scale, DEFENSE, 25, 7, 8, 5",
        "feather, AGILITY, 25, 7, 5, 8"
    })
    void aBoostRaisesAStatisticForGood(
            String id, BoardItem.Boost stat, long hp, long strength, long defense, long agility) {
        var game = annWith(id).landOn(Tile.EMPTY);

        game.type("use " + id, "done");

        assertThat(game.events()).contains(new BoardEvent.Boosted(game.ann().who(), stat, 3));
        assertThat(game.ann())
                .returns(hp, PlayerView::hp)
                .returns(hp, PlayerView::fullHp)
                .returns(new Stats(strength, defense, agility), PlayerView::stats);
    }

    @Test // B15, B25
    void aBombHurtsEveryOpponentWithoutARollAndCostsTheAction() {
        var game = annWith("fire-bomb", "brew").meet("golem", "goblin", "golem");
        game.dice.always(Purpose.HIT, false);
        assertThat(game.battle().choices())
                .hasSize(5)
                .contains(new BattleView.Odds("use fire-bomb", Optional.empty(), Dice.CERTAIN, 15, 15));

        game.type("use fire-bomb");

        assertThat(game.view().monsters()).extracting(BoardView.MonsterView::hp).containsExactly(55L, 0L, 55L);
        assertThat(game.events(CombatEvent.Missed.class)).hasSize(2);
        assertThat(game.battle().threats()).hasSize(2);
    }

    @Test // B25
    void bombsWorkOnlyInABattle() {
        var game = annWith("smoke-bomb", "fire-bomb", "brew", "hammer").landOn(Tile.EMPTY);

        assertThat(game.refusal("use smoke-bomb")).startsWith("NOT_NOW: The Smoke Bomb works only in a battle.");
        assertThat(game.refusal("use fire-bomb")).startsWith("NOT_NOW: The Fire Bomb works only in a battle.");
        assertThat(game.ann().bag())
                .filteredOn(row -> row.refusal().isEmpty())
                .extracting(row -> row.item().id())
                .containsExactly("sword", "brew");
        assertThat(game.seat(1).bag()).allMatch(row -> row.refusal().isEmpty());
    }

    private static BoardPlay shopping(long gold) {
        return table(player("Ann").withGold(gold), player("Bo")).landOn(Tile.SHOP);
    }
}
