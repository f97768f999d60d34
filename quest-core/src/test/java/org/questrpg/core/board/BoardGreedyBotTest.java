package org.questrpg.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.board.BoardPlay.annWith;
import static org.questrpg.core.board.BoardPlay.player;
import static org.questrpg.core.board.BoardPlay.table;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.core.Bot;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

class BoardGreedyBotTest {
    private static final BoardGame GAME = new BoardGame(SmallBoard.CATALOG);
    private static final Bot<BoardAction, BoardView> GREEDY = BoardBots.greedy();

    @Test
    void inAShopItBuysItsWeaponThenSuppliesThenUpgradesThenMoreStock() {
        assertThat(String.join(", ", visit(shop(9000), GAME.bot("greedy:spear"))))
                .isEqualTo(
                        "buy spear, buy hi-potion, buy hi-potion, buy smoke-bomb, upgrade, upgrade, upgrade, upgrade, upgrade, "
                                + "buy hi-potion, buy hi-potion, buy hi-potion, buy smoke-bomb, buy smoke-bomb");
    }

    @Test
    void itMakesDoWithWhatItCanAffordAndUpgradesOnlyItsFavorite() {
        assertThat(visit(shop(101), GAME.bot("greedy:spear"))).containsExactly("buy hi-potion", "buy potion");
        assertThat(visit(shop(60, "potion", "potion"), GAME.bot("greedy:spear")))
                .containsExactly("buy potion");
        assertThat(visit(shop(60, "potion", "potion"), GAME.bot("greedy:sword")))
                .containsExactly("upgrade");
        assertThat(visit(shop(0, "spear", "sword"), GAME.bot("greedy:spear"))).containsExactly("equip spear");
    }

    @Test
    void itsFavoriteWeaponDiffersFromGameToGame() {
        Set<String> firstPurchases = new HashSet<>();
        for (int seed = 1; seed <= 40; seed++) {
            var match = GAME.start(
                    BoardSetup.of("Ann", "Bo").withLayout(BoardSetup.Layout.CLASSIC),
                    Dice.scripted(seed).then(Purpose.MOVE, 4, 4, 4));
            List.of("roll", "done", "roll", "done", "roll").forEach(match::apply);
            firstPurchases.add(GREEDY.choose(match.turn()).text());
        }

        assertThat(firstPurchases)
                .containsExactlyInAnyOrder("buy hammer", "buy spear", "buy war-axe", "buy dagger", "buy hi-potion");
    }

    @Test
    void standingInForSomebodyItKeepsTheirWeapon() {
        for (String weapon : List.of("hammer", "dagger")) {
            assertThat(visit(shop(200, weapon, "potion", "potion", "smoke-bomb"), GREEDY))
                    .startsWith("upgrade");
        }
    }

    @ParameterizedTest
    @CsvSource({"12, 'use brew, use hi-potion'", "13, use brew"})
    void atRestItUsesBoostsAndHealsAtHalfHpOrLess(int hp, String uses) {
        var game = annWith("potion", "hi-potion", "brew").landOn(Tile.EMPTY);
        game.set("players[0].hp", hp);
        game.set("players[0].maxHp", 24);

        assertThat(String.join(", ", visit(game, GREEDY))).isEqualTo(uses);
    }

    /** The golem's worst blow is 7. Of 100 HP, a Potion restores 40. */
    @ParameterizedTest
    @CsvSource({
        "15, potion smoke-bomb, attack 1",
        "14, potion smoke-bomb, use potion",
        "14, smoke-bomb, use smoke-bomb",
        "15, smoke-bomb, flee",
        "28, sword, flee",
        "29, sword, attack 1",
        "29, brew, use brew",
        "29, fire-bomb, attack 1"
    })
    void whenTwoBadRoundsCouldPutItOutItHealsElseEscapesElseFlees(int hp, String items, String choice) {
        var game = annWith(items.split(" ")).meet("golem");
        game.set("players[0].maxHp", 100);
        game.set("players[0].hp", hp);

        assertThat(game.let(GREEDY)).isEqualTo(choice);
    }

    @ParameterizedTest
    @CsvSource({"19, flee", "20, use potion"})
    void itHealsOnlyIfThatGainsMoreThanARoundCosts(int maxHp, String choice) {
        var game = annWith("potion").meet("golem");
        game.set("players[0].hp", 10);
        game.set("players[0].maxHp", maxHp);

        assertThat(game.let(GREEDY)).isEqualTo(choice);
    }

    @ParameterizedTest
    @CsvSource({"8, 3, attack 1", "8, 4, flee", "7, 3, flee"})
    void itStaysToFinishALastOpponentWhomAnyHitWouldFellIfItCanSurviveAMiss(int hp, int golemHp, String choice) {
        var game = annWith().meet("golem");
        game.set("players[0].hp", hp);
        game.set("battle.monsters[0].hp", golemHp);

        assertThat(game.let(GREEDY)).isEqualTo(choice);
    }

    @Test
    void itBombsACrowdAndOtherwiseAttacksTheWeakest() {
        assertThat(annWith("fire-bomb").meet("goblin", "bat").let(GREEDY)).isEqualTo("use fire-bomb");
        assertThat(annWith().meet("goblin", "bat").let(GREEDY)).isEqualTo("attack 2");
    }

    @Test
    void inADuelWithNoWayOutItFightsOn() {
        var game = table(player("Ann").withLevel(5), player("Bo").withLevel(5)).challenge(1);
        game.set("players[0].hp", 1);

        assertThat(game.let(GREEDY)).isEqualTo("attack 1");
    }

    @Test
    void attackOnlyNeverBuysHealsOrFlees() {
        var game = annWith("potion", "smoke-bomb").meet("golem", "bat");
        game.set("players[0].hp", 1);

        assertThat(game.let(BoardBots.attackOnly())).isEqualTo("attack 2");
        assertThat(shop(9000).let(BoardBots.attackOnly())).isEqualTo("done");
        assertThat(annWith().let(BoardBots.attackOnly())).isEqualTo("roll");
    }

    private static BoardPlay shop(long gold, String... items) {
        return table(player("Ann").withGold(gold).withItems(items), player("Bo"))
                .landOn(Tile.SHOP);
    }

    /** What a bot does before it leaves. */
    private static List<String> visit(BoardPlay game, Bot<BoardAction, BoardView> bot) {
        return Stream.generate(() -> game.let(bot))
                .limit(50)
                .takeWhile(choice -> !choice.equals("done"))
                .toList();
    }
}
