package org.questrpg.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.content.scene.Sheet.Gauge.Kind.HP;
import static org.questrpg.content.scene.Sheet.Gauge.Kind.MANA;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Choice.Group;
import org.questrpg.content.scene.Cue;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Odds;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Scene.Kind;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Tone;
import org.questrpg.core.Action;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Who;

/** Scenes of games that the screen has never heard of, in the smallest window. */
class AnySceneTest {
    private static final List<Who> HEROES = cast(false, "Ann", "Bo", "Cy");
    private static final List<Who> MONSTERS = cast(true, "Ember Drake", "Bog Wisp", "Tide Crab");
    private static final Who ANN = HEROES.get(0);

    private record Move(String text) implements Action {}

    private static List<Who> cast(boolean monsters, String... names) {
        return IntStream.range(0, names.length)
                .mapToObj(index -> new Who(monsters, index, names[index], names[index]))
                .toList();
    }

    private static Sheet.Builder sheet(Who who) {
        return Sheet.of(who, who.name(), Picture.NONE)
                .level(2)
                .gauge(HP, 30, 40)
                .figures(List.of(Figure.of("Might", 7), Figure.of("Guard", 3)));
    }

    private static List<Sheet> players() {
        return HEROES.stream()
                .map(who -> sheet(who).money("Gold", 500).gear("Sword").build())
                .toList();
    }

    private static Sheet.Status status(String name, String extent) {
        return new Sheet.Status(name, extent, "What " + name + " does.", !extent.isEmpty(), Picture.NONE);
    }

    private static Choice.Builder choice(String action, String label) {
        return Choice.of(new Move(action), label, "");
    }

    private static Grid.Tile tile(String symbol, String name) {
        return new Grid.Tile(symbol, name, name, "", Tone.PLAIN, "", List.of(), false);
    }

    private static Scene bigFight(List<Who> monsters) {
        Odds odds = new Odds(9000, 8, 12, false);
        List<Sheet.Status> many =
                List.of(status("Lucky Coin", ""), status("Old Map", ""), status("Poison", "×2, 3 turns"));
        Scene.Builder scene = Scene.of(Kind.FIGHT, Optional.of(ANN), "Ann to strike")
                .fight(new Scene.Fight(2, HEROES, monsters, Scene.Sky.DAY))
                .sheets(Lists.transform(
                        HEROES,
                        who -> sheet(who)
                                .gauge(MANA, 5, 9)
                                .statuses(who.equals(ANN) ? many : List.of())
                                .build()))
                .sheets(Lists.transform(
                        monsters,
                        who -> sheet(who)
                                .boss(who.index() == 0)
                                .statuses(who.index() == 0 ? List.of(status("Inhaling", "1 turn")) : List.of())
                                .intent(new Sheet.Intent(
                                        who.index() < 2 ? "Breath" : "",
                                        Optional.of(HEROES.get(1)),
                                        Optional.of(odds),
                                        ""))
                                .build()));
        for (String verb : List.of("Attack", "Bash", "Cleave", "Freeze")) {
            monsters.forEach(who -> scene.choice(choice(verb + " " + who.index(), verb)
                    .target(who)
                    .odds(odds)
                    .detail(verb.equals("Bash") ? "stops Breath" : "")));
        }
        HEROES.forEach(who -> scene.choice(
                choice("heal " + who.index(), "Heal").target(who).figures(List.of(Figure.change("HP", 30, 40)))));
        return scene.choice(choice("guard", "Guard"))
                .choice(choice("rage", "Rage")
                        .closed(Optional.of(new Refusal(Reason.UNKNOWN_COMMAND, "Rage is ready in 2 turns."))))
                .build();
    }

    @Test
    void threeAgainstThreeFitWithSevenChoicesStatusesAndNextMoves() {
        SceneViewer viewer = new SceneViewer(bigFight(MONSTERS));
        assertThat(viewer.screen())
                .contains(
                        "7 Rage",
                        "Poison ×2, 3 turns +2",
                        "Breath 8-12 to Bo",
                        "BOSS",
                        "stops Breath",
                        "What Inhaling does.");
        SceneViewer.check("big-fight", viewer.screen());
        assertThat(viewer.press("UP").screen()).contains("Rage is ready in 2 turns.");
        assertThat(viewer.press("i").screen())
                .contains("What Lucky Coin does.", "What Old Map does.", "What Poison does.");
    }

    @Test
    void fiveMonstersAreAllInSight() {
        assertThat(new SceneViewer(bigFight(cast(true, "Rat 1", "Rat 2", "Rat 3", "Rat 4", "Rat 5"))).screen())
                .contains("Rat 1", "Rat 5", "1 Attack");
    }

    @Test
    void aLongFlashCoversNoFigureOfACrowdedSide() {
        List<Who> rats = cast(true, "Rat 1", "Rat 2", "Rat 3", "Rat 4", "Rat 5");
        assertThat(new SceneViewer(bigFight(rats))
                        .cue(new Cue.Flash(rats.get(0), "+1,500 gold", Tone.MONEY, Picture.NONE))
                        .screen())
                .containsPattern("Rat 1 .* 30/40 +\\+1,500 gold");
    }

    @Test
    void theArrowsAimAtFoesOrAtAlliesAndNoKeyHealsAnAllyUnseen() {
        SceneViewer viewer = new SceneViewer(bigFight(MONSTERS));
        assertThat(viewer.press("RIGHT 2 5").taken()).containsExactly("Bash 1");
        assertThat(viewer.press("LEFT").screen()).contains("Ann's turn, on Cy", "► Cy");
        assertThat(viewer.press("ENTER").taken()).endsWith("heal 2");
    }

    @Test
    void aDuelNeedsNoGridAndNoMonster() {
        Scene duel = Scene.of(Kind.FIGHT, Optional.of(ANN), "Ann to strike")
                .sheets(players().subList(0, 2))
                .fight(new Scene.Fight(1, HEROES.subList(0, 1), HEROES.subList(1, 2), Scene.Sky.DUEL))
                .choice(choice("strike", "Strike").target(HEROES.get(1)))
                .build();
        assertThat(new SceneViewer(duel).screen())
                .contains("Duel", "Ann's turn, against Bo", "Might 7")
                .doesNotContain("Monsters");
    }

    @Test
    void sheetsAndChoicesAloneMakeAScreenThatStartsOnTheSuggestion() {
        SceneViewer viewer = new SceneViewer(Scene.of(Kind.DECIDE, Optional.of(ANN), "A camp")
                .sheets(players())
                .note("The fire is warm.")
                .choice(choice("rest", "Rest"))
                .choice(choice("train", "Train").about("It takes all night.").suggested(true))
                .build());
        SceneViewer.check("no-grid", viewer.screen());
        assertThat(viewer.press("ENTER").taken()).containsExactly("train");
    }

    @Test
    void aHeadingAloneIsDrawnAndTakesAnyKey() {
        SceneViewer viewer = new SceneViewer(
                Scene.of(Kind.DECIDE, Optional.empty(), "Nothing").build());
        assertThat(viewer.press("ENTER TAB LEFT UP i m 1 ESCAPE").screen()).contains("Nothing");
    }

    @Test
    void aRingShowsOwnersBadgesAndDistrictsAndLightsTheMarkedDestination() {
        List<Grid.Cell> cells = Stream.of(2, 3, 5, 9, 10, 20)
                .map(place -> Grid.Cell.at(Grid.onRing(place, 32))
                        .within(place / 4 + 1, Optional.of(HEROES.get(place == 9 ? 2 : 1)))
                        .showing("168", "Bo's Tower " + place + ": toll 168.", Picture.NONE))
                .map(cell -> cell.spot().row() == 0 && cell.spot().column() > 2
                        ? cell.taking(new Move("go " + cell.spot().column()))
                                .marked(Integer.toString(cell.spot().column()))
                        : cell)
                .toList();
        List<Grid.Token> tokens = List.of(new Grid.Token(ANN, Grid.onRing(0, 32), "1", Picture.NONE));
        SceneViewer viewer = new SceneViewer(
                Scene.of(Kind.DECIDE, Optional.of(ANN), "Ann to move")
                        .sheets(players())
                        .grid(new Grid(Grid.ring("L".repeat(32)), List.of(tile("L", "LAND")), cells, tokens, ""))
                        .choice(choice("go 3", "Go 3"))
                        .choice(choice("go 5", "Go 5"))
                        .build(),
                3,
                5,
                6);
        assertThat(viewer.screen()).contains("►3◄", "(5)", "2:168", "──A──", "3:168c", "Bo's Tower 3", "●");
        SceneViewer.check("lands", viewer.screen());
        assertThat(viewer.press("DOWN").screen()).contains("(3)", "►5◄", "Bo's Tower 5");
        assertThat(viewer.press("BACK_TAB ENTER").screen()).contains("Bo's Tower 20");
        assertThat(viewer.taken()).isEmpty();
    }

    @Test
    void tabPicksAPlaceOnAMapAndEnterGoesThere() {
        List<Grid.Cell> cells = Stream.of(2, 5)
                .map(column -> Grid.Cell.at(new Grid.Spot(0, column))
                        .taking(new Move("walk " + column))
                        .showing("-" + column, "It costs " + column + " hours.", Picture.NONE))
                .toList();
        List<Grid.Token> tokens = List.of(new Grid.Token(ANN, new Grid.Spot(0, 0), "@", Picture.NONE));
        SceneViewer viewer = new SceneViewer(Scene.of(Kind.TRAVEL, Optional.empty(), "The Fens")
                .sheets(players())
                .grid(new Grid(
                        Collections.nCopies(7, "..C..C."),
                        List.of(tile(".", "Fen"), tile("C", "Camp")),
                        cells,
                        tokens,
                        ""))
                .choice(choice("move right", "Move").group(Group.RIGHT))
                .choice(choice("walk 2", "Walk").group(Group.CELL))
                .choice(choice("walk 5", "Walk").group(Group.CELL).about("A camp heals."))
                .build());
        assertThat(viewer.press("ENTER TAB TAB").screen()).contains("►C◄", "It costs 5 hours. A camp heals.");
        SceneViewer.check("places", viewer.screen());
        assertThat(viewer.press("ENTER RIGHT").taken()).containsExactly("walk 5", "move right");
    }
}
