package org.questrpg.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.board.BoardPlay.annWith;
import static org.questrpg.core.board.BoardPlay.player;
import static org.questrpg.core.board.BoardPlay.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.board.BoardEvent.Source;
import org.questrpg.core.board.BoardView.Phase;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Purpose;

class TilesTest {
    @Test // B9
    void aShopOffersTradeWeaponsAndUpgradesInAnyNumber() {
        var game = table(player("Ann").withGold(130).withItems("hammer", "elixir"), player("Bo"))
                .landOn(Tile.SHOP);
        assertThat(game.legal())
                .containsExactly(
                        "buy dagger",
                        "buy potion",
                        "buy hi-potion",
                        "buy smoke-bomb",
                        "buy fire-bomb",
                        "sell sword",
                        "sell elixir",
                        "equip sword",
                        "upgrade",
                        "done");

        game.type("sell elixir", "equip sword", "sell hammer", "buy potion", "buy potion", "upgrade");

        assertThat(game.ann().gold()).isEqualTo(130 + 100 + 80 - 31 - 31 - 60);
        assertThat(game.bag()).containsExactly("sword", "potion", "potion");
        assertThat(game.phase()).isEqualTo(Phase.SHOP);
    }

    @Test // B9
    void rareItemsAreNeverOnSale() {
        var game = table("Ann", "Bo").landOn(Tile.SHOP);

        assertThat(game.view().shop())
                .extracting(row -> row.item().id())
                .containsExactly(
                        "sword",
                        "hammer",
                        "spear",
                        "war-axe",
                        "dagger",
                        "potion",
                        "hi-potion",
                        "smoke-bomb",
                        "fire-bomb");
        assertThat(game.refusal("buy elixir")).startsWith("NOT_FOR_SALE: No shop sells the Elixir.");
    }

    @Test // B9
    void theShopShowsWhatAWeaponWouldMakeOfThePlayerAndWhyItCannotBeBought() {
        var game = table(player("Ann").withGold(150), player("Bo")).landOn(Tile.SHOP);
        List<BoardView.ShopRow> shop = game.view().shop();

        assertThat(shop.get(0).owned()).isEqualTo(1);
        assertThat(shop.get(1).stats()).hasValue(new BoardView.Stats(10, 5, 3));
        assertThat(shop.get(1).refusal())
                .hasValue(new Refusal(Reason.TOO_EXPENSIVE, "Ann has 150 gold and the Hammer costs 160."));
        assertThat(shop.get(5))
                .isEqualTo(new BoardView.ShopRow(
                        BoardItem.Kind.CONSUMABLE,
                        SmallBoard.CATALOG.items().get(0),
                        0,
                        Optional.empty(),
                        Optional.empty()));
        assertThat(game.view().upgrade()).hasValue(new BoardView.UpgradeOffer(60, 2, 5, Optional.empty()));
    }

    @Test // B9
    void theWeaponInHandCannotBeSold() {
        assertThat(annWith("potion").landOn(Tile.SHOP).refusal("sell sword"))
                .isEqualTo("IN_USE: The weapon in hand cannot be sold. Try: sell potion.");
    }

    @ParameterizedTest // B9
    @CsvSource({"potion, 16", "spear, 71"})
    void buyingAndSellingBackNeverMakesGold(String id, long lossEachTime) {
        var game = table(player("Ann").withGold(10_000), player("Bo")).landOn(Tile.SHOP);

        for (int time = 0; time < 100; time++) {
            game.type("buy " + id);
            if (id.equals("spear")) {
                game.type("equip sword");
            }
            game.type("sell " + id);
        }

        assertThat(game.ann().gold()).isEqualTo(10_000 - 100 * lossEachTime);
    }

    @ParameterizedTest // B10
    @ValueSource(ints = {0, 1})
    void theChestMayGiveGold(int ticket) {
        var game = table("Ann", "Bo");
        game.dice.then(Purpose.PRIZE, ticket);

        game.landOn(Tile.CHEST);

        assertThat(game.events()).contains(new BoardEvent.FoundGold(game.ann().who(), Source.CHEST, 100, 300));
        assertThat(game.actor()).isEqualTo("Bo");
    }

    @ParameterizedTest // B10
    @CsvSource({"2, elixir, Elixir", "3, spear, Spear", "4, brew, Brew"})
    void theChestMayGiveAnyItemThatHasAWeight(int ticket, String id, String name) {
        var game = table("Ann", "Bo");
        game.dice.then(Purpose.PRIZE, ticket);

        game.landOn(Tile.CHEST);

        assertThat(game.events())
                .contains(new BoardEvent.FoundItem(game.ann().who(), Source.CHEST, id, name, true, 0, 200));
        assertThat(game.bag()).containsExactly("sword", id);
        assertThat(game.ann().weapon().id()).isEqualTo("sword");
    }

    @Test // B11
    void onAnEmptyTileAPlayerMayUseItemsChangeWeaponOrDoNothing() {
        var game =
                annWith("hammer", "potion", "brew", "smoke-bomb", "fire-bomb").landOn(Tile.EMPTY);
        game.set("players[0].hp", 5);
        assertThat(game.legal()).containsExactly("use potion", "use brew", "equip sword", "done");
        assertThat(game.view().shop()).isEmpty();
        assertThat(game.view().upgrade()).isEmpty();

        game.type("use potion", "use brew", "equip sword");
        assertThat(game.phase()).isEqualTo(Phase.REST);

        game.type("done");
        assertThat(game.actor()).isEqualTo("Bo");
    }

    @ParameterizedTest // B12
    @CsvSource({"SIN_M, 1", "DUO_M, 2", "TRI_M, 3"})
    void aMonsterTileStartsABattleAtOnce(Tile tile, int monsters) {
        var game = table("Ann", "Bo").landOn(tile);

        assertThat(game.phase()).isEqualTo(Phase.BATTLE);
        assertThat(game.view().monsters()).hasSize(monsters);
    }

    @ParameterizedTest // B13
    @EnumSource(names = {"SIN_M", "DUO_M", "TRI_M", "EMPTY"})
    void twoPlayersOfLevelFiveDuelInsteadOfWhatTheTileBrings(Tile tile) {
        var game = levels(5, 5).stand(tile, 1).landOn(tile);

        assertThat(game.events())
                .endsWith(new CombatEvent.BattleStarted(
                        List.of(game.ann().who()), List.of(game.seat(1).who())));
        assertThat(game.view().monsters()).isEmpty();
    }

    @ParameterizedTest // B13
    @CsvSource({"5, 4", "4, 5"})
    void belowLevelFiveTheOneWhoLandedFightsTheMonster(int lander, int other) {
        assertThat(levels(lander, other).challenge(1).view().monsters()).hasSize(1);
    }

    @Test // B6, B13
    void theLevelForALapCountsTowardsADuel() {
        var game = levels(4, 5).stand(Tile.SIN_M, 1);
        game.set("players[0].position", 31);

        assertThat(game.roll(2).battle().defenders())
                .extracting(fighter -> fighter.who().name())
                .containsExactly("Bo");
    }

    @Test // B13
    void aCatalogMayChangeTheLevelForDuels() {
        var game = table(SmallBoard.with("rules.duelLevel", 1), player("Ann"), player("Bo"))
                .challenge(1);

        assertThat(game.battle().defenders().get(0).who())
                .isEqualTo(game.seat(1).who());
    }

    @ParameterizedTest // B13
    @EnumSource(names = {"START", "SHOP", "CHEST"})
    void thereIsNeverABattleOnStartTheChestOrAShop(Tile tile) {
        assertThat(levels(5, 5).stand(tile, 1).landOn(tile).view().battle()).isEmpty();
    }

    @ParameterizedTest // B14
    @ValueSource(ints = {1, 5})
    void landingAmongTwoOthersStartsNoBattleAtAll(int level) {
        var game = levels(level, level, level).stand(Tile.TRI_M, 1, 2).landOn(Tile.TRI_M);

        assertThat(game.events())
                .endsWith(
                        new BoardEvent.Crowded(game.ann().who()),
                        new BoardEvent.TurnStarted(game.seat(1).who(), 1));
    }

    @Test // B11, B14
    void aCrowdedEmptyTileIsStillARest() {
        assertThat(levels(5, 5, 5).stand(Tile.EMPTY, 1, 2).landOn(Tile.EMPTY).phase())
                .isEqualTo(Phase.REST);
    }

    @Test // B22
    void aPlayerWhoIsOutIsNeverDuelledAndMakesNoCrowd() {
        var alone = levels(5, 5, 5);
        alone.set("players[1].hp", 0);
        assertThat(alone.challenge(1).view().monsters()).hasSize(1);

        var pair = levels(5, 5, 5).stand(Tile.SIN_M, 1);
        pair.set("players[1].hp", 0);
        assertThat(pair.challenge(2).battle().defenders().get(0).who().name()).isEqualTo("Cy");
    }

    private static BoardPlay levels(int... levels) {
        List<String> names = List.of("Ann", "Bo", "Cy");
        return table(IntStream.range(0, levels.length)
                .mapToObj(seat -> player(names.get(seat)).withLevel(levels[seat]))
                .toArray(BoardSetup.Entrant[]::new));
    }
}
