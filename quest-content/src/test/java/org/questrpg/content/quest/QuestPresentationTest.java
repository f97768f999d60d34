package org.questrpg.content.quest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.questrpg.content.Catalogs;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Cue;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Presented;
import org.questrpg.content.scene.Result;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Tone;
import org.questrpg.core.Errand;
import org.questrpg.core.Who;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.dice.ScriptedDice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestSetup.Recruit;
import org.questrpg.core.grid.QuestView;

class QuestPresentationTest {
    private static final QuestGame GAME = new QuestGame(Catalogs.quest());

    private final ScriptedDice dice = Dice.scripted(1).always(Purpose.ENCOUNTER, true);

    private Presented<QuestAction, QuestView> party(Recruit... heroes) {
        return new Presented<>(QuestModule.INSTANCE, GAME.start(QuestSetup.of(heroes), dice));
    }

    private Presented<QuestAction, QuestView> fight(Recruit... heroes) {
        Presented<QuestAction, QuestView> game = party(heroes);
        while (!game.match.inFight()) {
            game.match.apply(GAME.bot("never-shop").choose(game.match.turn()));
        }
        return game;
    }

    private static List<String> suggested(Presented<?, ?> game) {
        return game.scene()
                .allChoices()
                .filter(Choice::suggested)
                .map(Choice::action)
                .toList();
    }

    @Test
    void aSorcererIsLedToBuysThatLeaveMoneyForHerSpell() {
        var game = party(Recruit.of("ilse"));
        assertThat(suggested(game))
                .containsExactly("buy ilse hunting-knife", "buy ilse leather-jerkin", "buy ilse ember-dart");

        game.play(suggested(game).toArray(String[]::new));

        assertThat(suggested(game)).isEmpty();
        assertThat(game.scene().sheets().get(0).advice()).isEmpty();
    }

    @Test
    void aWarriorIsLedToTheSwordAndThenToPuttingItInHand() {
        var game = party(Recruit.of("bram").withItems("hunting-knife"));
        assertThat(game.scene().sheets().get(0).advice()).isEqualTo("Can buy better weapons, armor");

        assertThat(suggested(game.play("buy short-sword")))
                .containsExactly("equip bram short-sword", "buy bram leather-jerkin");
    }

    @Test
    void aWeakerWeaponShowsALossAndAStrongerOneAGain() {
        var game = party(Recruit.of("bram").withItems("short-sword"));

        assertThat(game.choice("buy bram hunting-knife").figures())
                .extracting(Figure::name, Figure::tone)
                .containsExactly(tuple("Attack", Tone.BAD));
        assertThat(game.choice("buy bram yew-longbow").figures())
                .extracting(Figure::tone)
                .containsExactly(Tone.GOOD);
    }

    @Test
    void oneCoinIsNotCoins() {
        Choice buy = party(Recruit.of("bram").withMoney(1)).choice("buy bram short-sword");

        assertThat(buy.closed().orElseThrow().message()).contains("has 1 coin and");
        assertThat(buy.tag()).isEqualTo("too dear");
    }

    @Test
    void aRowsNumberIsTheOneThatACommandTakes() {
        var game = party(Recruit.of("bram").withItems("short-sword", "hunting-knife", "healing-draught"));

        assertThat(game.scene().allChoices().filter(choice -> choice.isOpen() && choice.number() > 0))
                .hasSizeGreaterThan(8)
                .allSatisfy(choice -> assertThat(game.match
                                .parse(choice.verb() + " " + choice.number())
                                .text())
                        .isEqualTo(choice.action()));
    }

    @Test
    void sellingWhatIsInUseAsksFirst() {
        var game = party(Recruit.of("bram").withItems("short-sword", "hunting-knife"));

        assertThat(game.choice("sell bram short-sword").confirm())
                .isEqualTo(
                        "It fetches 200 coins. Bram Hollowell is using it, and would be left with no weapon in hand.");
        assertThat(game.choice("sell bram hunting-knife").confirm()).isEmpty();
    }

    @Test
    void autoLevelAsksBeforeItMarchesOffUnarmed() {
        var game = party(Recruit.of("bram"), Recruit.of("ilse").withItems("spark"));
        assertThat(game.choice("auto level").confirm()).startsWith("Bram Hollowell has no weapon or spell");

        assertThat(game.play("buy bram short-sword").choice("auto level").confirm())
                .isEmpty();
    }

    @Test
    void autoLevelSaysThatItStopsForAFaint() {
        var game = party(Recruit.of("bram").withLevel(9).withItems("worldsplitter"), Recruit.of("ilse"));

        assertThat(game.run(Errand.LEVEL))
                .containsExactly("Auto level stops: Ilse Emberlight has fainted, and the fight goes on.");
        assertThat(game.log()).contains("Ilse Emberlight faints.");
    }

    @Test
    void aLostFightIsADefeatAndStopsAutoLevel() {
        var game = party(Recruit.of("ilse").withLevel(9));

        assertThat(game.run(Errand.LEVEL)).singleElement().asString().contains("the party has lost a fight");
        assertThat(game.log())
                .anyMatch(line -> line.startsWith("Defeat by "))
                .noneMatch(line -> line.contains("Victory"));
    }

    @Test
    void aLevelShowsTheWholeNewSheetAndTellsOfNewWares() {
        var game = party(Recruit.of("bram").withItems("worldsplitter", "aegis-of-dawn"));

        assertThat(game.run(Errand.LEVEL)).containsExactly("Auto level stops: Bram Hollowell has reached level 2.");
        assertThat(game.cues("reaches level 2")).first().isInstanceOf(Cue.Refresh.class);
        assertThat(game.cues("reaches level 2")).doesNotHaveAnyElementsOfTypes(Cue.Gauge.class);
        assertThat(game.log()).last().asString().startsWith("Markets have new wares for level 2");
    }

    @Test
    void twinsAreToldApartOnTheirSheetsAndInTheLog() {
        dice.always(Purpose.MONSTER, 0).always(Purpose.HIT, true);
        var game = fight(Recruit.of("bram"), Recruit.of("tove")).play("attack 2");
        Scene scene = game.scene();
        Who second = game.choice("attack 2").target().orElseThrow();

        assertThat(scene.sheets()).extracting(Sheet::name).endsWith(second.name() + " 1", second.name() + " 2");
        assertThat(game.log()).last().asString().startsWith("Bram Hollowell hits " + second.name() + " 2 for");
    }

    @Test
    void aFightsMenuGivesEveryChoiceAVerb() {
        var game = fight(Recruit.of("ilse").withItems("short-sword", "hunting-knife", "healing-draught", "spark"));

        assertThat(game.scene().choices())
                .extracting(Choice::label)
                .containsExactly("Attack", "Cast Spark", "Drink Healing Draught", "Equip Hunting Knife", "Auto level");
    }

    @Test
    void theSummaryTellsOneGameFromAnother() {
        assertThat(party(Recruit.of("bram").withLevel(4), Recruit.of("ilse"))
                        .words
                        .summary())
                .isEqualTo("Bram Hollowell, Ilse Emberlight: level 4 of 10, fights won 0, 0 actions");
    }

    @Test
    void theResultRanksTheHeroesAndSaysWhoReachedTheGoal() {
        var game =
                party(Recruit.of("ilse"), Recruit.of("bram").withLevel(9).withItems("worldsplitter", "aegis-of-dawn"));
        while (game.match.outcome().isEmpty()) {
            game.match.apply(GAME.bot("greedy").choose(game.match.turn()));
        }

        Result result = game.scene().result().orElseThrow();
        assertThat(result.cause()).isEqualTo("Bram Hollowell reached level 10.");
        assertThat(result.ranking())
                .extracting(Result.Rank::place, rank -> rank.who().id())
                .containsExactly(tuple(1, "bram"), tuple(2, "ilse"));
    }
}
