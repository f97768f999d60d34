package org.questrpg.content.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.questrpg.content.Catalogs;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Cue;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Presented;
import org.questrpg.content.scene.Result;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.text.Tone;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardSetup.Entrant;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.Prize;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.dice.ScriptedDice;

class BoardPresentationTest {
    /** A roll of 1 from the start leads to a shop, 2 to the chest, 3 to an empty tile and 4 to two monsters. */
    private static final String RING = "S$CE2121" + "1E123121" + "$121E213" + "121E2133";

    private final ScriptedDice dice = Dice.scripted(1);

    private Presented<BoardAction, BoardView> game(Entrant... players) {
        BoardCatalog usual = Catalogs.board();
        BoardCatalog catalog = new BoardCatalog(
                usual.name(),
                usual.rules().toBuilder().classicLayout(RING).build(),
                usual.monsters(),
                usual.weapons(),
                usual.items(),
                usual.drops(),
                List.of(Prize.ofItem(1, "hammer")));
        dice.then(
                Purpose.ORDER,
                IntStream.range(0, players.length).map(seat -> 6 - seat).toArray());
        return new Presented<>(
                BoardModule.INSTANCE,
                new BoardGame(catalog).start(BoardSetup.of(players).withLayout(BoardSetup.Layout.CLASSIC), dice));
    }

    private Presented<BoardAction, BoardView> afterRolling(int die, Entrant ann) {
        dice.then(Purpose.MOVE, die);
        return game(ann, Entrant.of("Bo")).play("roll");
    }

    private static Entrant annWithAHammer() {
        return Entrant.of("Ann").withGold(5000).withItems("hammer");
    }

    @Test
    void anUpgradedWeaponShowsAllTheStrengthThatItGives() {
        var game = afterRolling(1, annWithAHammer()).play("upgrade", "upgrade", "upgrade", "upgrade", "upgrade");

        assertThat(game.scene()
                        .allChoices()
                        .filter(choice -> choice.name().startsWith("Hammer")
                                && !choice.verb().equals("Upgrade")))
                .extracting(Choice::name, Choice::detail)
                .containsOnly(tuple("Hammer +5", "+15 str, -2 agi, stun 40%"));
    }

    @Test
    void aFullyUpgradedWeaponShowsNoPrice() {
        var game = afterRolling(1, annWithAHammer()).play("upgrade", "upgrade", "upgrade", "upgrade");
        assertThat(game.choice("upgrade").price()).contains(220L);

        Choice upgrade = game.play("upgrade").choice("upgrade");

        assertThat(upgrade.price()).isEmpty();
        assertThat(upgrade.tag()).isEqualTo("5 of 5");
    }

    @Test
    void aWeaponShowsItsGainsAndItsLosses() {
        assertThat(afterRolling(1, Entrant.of("Ann")).choice("buy hammer").figures())
                .extracting(figure -> figure.text().plain(), Figure::tone)
                .containsExactly(tuple("Strength 7 → 10", Tone.GOOD), tuple("Agility 5 → 3", Tone.BAD));
    }

    @Test
    void sellingAnUpgradedWeaponAsksFirst() {
        var game = afterRolling(1, annWithAHammer());
        assertThat(game.choice("sell sword").confirm()).isEmpty();

        assertThat(game.play("upgrade", "equip sword").choice("sell hammer").confirm())
                .isEqualTo("It fetches 80 gold. Upgrades add nothing to the price, and are lost.");
    }

    @Test
    void aRowsNumberIsTheOneThatACommandTakes() {
        var game = afterRolling(1, annWithAHammer().withItems("potion", "spear", "hammer"));

        assertThat(game.scene().allChoices().filter(choice -> choice.isOpen() && choice.number() > 0))
                .hasSizeGreaterThan(8)
                .allSatisfy(choice -> assertThat(game.match
                                .parse(choice.verb() + " " + choice.number())
                                .text())
                        .isEqualTo(choice.action()));
    }

    @Test
    void theChestsBannerShowsTheGoldThatAnItemBecame() {
        assertThat(afterRolling(2, annWithAHammer()).cues("finds Hammer"))
                .contains(new Cue.Banner(
                        "80 gold",
                        "From the chest, with no room for Hammer",
                        List.of(Picture.of("tile-chest-open"), Picture.of("coin"))));
    }

    @Test
    void anEmptyTilePromisesNoRest() {
        Scene scene = afterRolling(3, Entrant.of("Ann").withItems("potion")).scene();

        assertThat(scene.heading().text()).isEqualTo("Ann may use items");
        assertThat(scene.notes()).singleElement().asString().contains("heals nobody");
        assertThat(scene.choices()).extracting(Choice::label).startsWith("End the turn", "Use Potion");
    }

    @Test
    void twinsAreToldApart() {
        dice.always(Purpose.MONSTER, 0);

        assertThat(afterRolling(4, Entrant.of("Ann")).log()).contains("A fight! Ann against Slime 1 and Slime 2.");
    }

    @Test
    void playOpensWithTheRollsForTheTurnOrderAndWhereEachRollLeads() {
        var game = game(Entrant.of("Ann"), Entrant.of("Bo"));

        assertThat(Presented.plain(game.words.opening())).containsExactly("Turn order: Ann (rolled 6), Bo (rolled 5).");
        assertThat(game.scene().grid().orElseThrow().cells())
                .hasSize(6)
                .allSatisfy(cell -> assertThat(cell.spot()).isEqualTo(new Grid.Spot(0, Integer.parseInt(cell.mark()))));
    }

    @Test
    void theSummaryGivesTheRoundAndTheLevel() {
        assertThat(game(Entrant.of("Ann"), Entrant.of("Bo").withLevel(4)).words.summary())
                .isEqualTo("Ann, Bo: round 1 of 100, top level 4, 0 actions");
    }

    @Test
    void theWaysOutAskFirstAndSayWhatWouldHappen() {
        var game = game(Entrant.of("Ann"), Entrant.of("Bo").withLevel(4));

        assertThat(game.choice("propose-end").confirm())
                .contains("bots may do so at once")
                .endsWith("Bo would win, with the highest level.");
        assertThat(game.choice("resign").confirm()).isEqualTo("Ann is then out for good, and Bo wins.");
    }

    @Test
    void theResultIsInOrderOfRankAndGivesItsCause() {
        var game = game(
                Entrant.of("Ann").withLevel(9),
                Entrant.of("Bo").withLevel(2),
                Entrant.of("Cy"),
                Entrant.of("Di").withLevel(2).withGold(900));

        Result result = game.play("resign", "propose-end", "agree", "agree")
                .scene()
                .result()
                .orElseThrow();

        assertThat(result.title()).isEqualTo("Di wins!");
        assertThat(result.cause())
                .isEqualTo("All agreed to stop in round 1. Di was ahead, with the most gold at level 2.");
        assertThat(result.ranking())
                .extracting(Result.Rank::place, rank -> rank.who().name(), Result.Rank::note)
                .containsExactly(tuple(1, "Di", ""), tuple(2, "Bo", ""), tuple(3, "Cy", ""), tuple(4, "Ann", "out"));
    }

    @Test
    void equalsShareTheFirstPlace() {
        Result result = game(Entrant.of("Ann"), Entrant.of("Bo"))
                .play("propose-end", "agree")
                .scene()
                .result()
                .orElseThrow();

        assertThat(result.title()).isEqualTo("Ann and Bo share the win!");
        assertThat(result.ranking()).extracting(Result.Rank::place).containsExactly(1, 1);
    }
}
