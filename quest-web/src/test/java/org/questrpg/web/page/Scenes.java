package org.questrpg.web.page;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Odds;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Tone;
import org.questrpg.core.Action;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardAction;

/** Scenes that hold what the two classic games leave out. Every open choice in them rolls. */
final class Scenes {
    static final Who ANN = new Who(false, 0, "ann", "Ann");
    static final Who BO = new Who(false, 1, "bo", "Bo");
    static final Who CY = new Who(false, 2, "cy", "Cy");
    private static final Who DRAGON = new Who(true, 1, "dragon", "Dragon");
    private static final List<Who> PARTY = List.of(ANN, BO, CY);
    private static final List<Who> FOES =
            List.of(new Who(true, 0, "goblin", "Goblin"), DRAGON, new Who(true, 2, "goblin", "Goblin"));
    private static final Action ROLL = new BoardAction.Roll();

    private Scenes() {}

    /** A boss between twins, and seven moves. */
    static Scene bossFight() {
        Scene.Builder scene = Scene.of(Scene.Kind.FIGHT, Optional.of(ANN), "Ann to strike")
                .fight(new Scene.Fight(3, PARTY, FOES, Scene.Sky.NIGHT))
                .sheets(party())
                .sheets(FOES.stream().map(Scenes::foe).toList());
        for (String move : List.of("Attack", "Bash", "Fireball")) {
            for (Who foe : FOES) {
                String note = move.equals("Bash") && foe.equals(DRAGON) ? "stops Breath" : "";
                scene.choice(Choice.of(ROLL, move, "")
                        .picture(Picture.of("weapon-sword"))
                        .target(foe)
                        .odds(new Odds(7500, 59, 83, false, note)));
            }
        }
        for (Who ally : PARTY) {
            scene.choice(Choice.of(ROLL, "Mend", "").target(ally).odds(new Odds(10_000, 0, 0, false, "+40 HP")));
        }
        return scene.choice(Choice.of(ROLL, "Guard", "")
                        .picture(Picture.of("shield"))
                        .detail("halves a blow"))
                .choice(Choice.of(ROLL, "Drink", "Potion")
                        .tag("×2")
                        .picture(Picture.of("potion"))
                        .detail("+50 HP"))
                .choice(Choice.of(ROLL, "Flee", "").closed(Refusal.because(Reason.values()[0], "A boss bars the way.")))
                .build();
    }

    private static List<Sheet> party() {
        List<Sheet.Status> statuses = List.of(
                new Sheet.Status("Poison", "×2, 3 turns", "Loses 4 HP a turn.", true, Picture.of("skull")),
                new Sheet.Status("Charm", "", "Dodges more.", false, Picture.of("staged-charm")),
                new Sheet.Status("Shell", "", "Takes less.", false, Picture.of("shield")));
        return PARTY.stream()
                .map(who -> Sheet.of(who, who.name(), Picture.player(who.index()))
                        .level(4)
                        .gauge(Sheet.Gauge.Kind.HP, 80, 120)
                        .gauge(Sheet.Gauge.Kind.MANA, 30, 40)
                        .money("Coins", 250)
                        .statuses(statuses.subList(who.index(), statuses.size()))
                        .build())
                .toList();
    }

    private static Sheet foe(Who who) {
        boolean boss = who.equals(DRAGON);
        Odds odds = new Odds(9000, 30, 44, false);
        return Sheet.of(who, boss ? "Dragon" : "Goblin " + (who.index() + 1), Picture.of("monster-" + who.id()))
                .gauge(Sheet.Gauge.Kind.HP, 400, 900)
                .intent(new Sheet.Intent(boss ? "Breath" : "", Optional.of(BO), Optional.of(odds), ""))
                .boss(boss)
                .build();
    }

    /** A ring with a street, and a destination that is lit. */
    static Scene streets() {
        Grid.Cell tower = Grid.Cell.at(new Grid.Spot(0, 3))
                .taking(ROLL)
                .marked("3")
                .showing("168", "Toll 168, or fight, 71%", Picture.of("tile-start"))
                .within(1, Optional.of(BO));
        Grid.Cell hut = Grid.Cell.at(new Grid.Spot(0, 4))
                .showing("40", "Toll 40", Picture.NONE)
                .within(1, Optional.of(ANN));
        return onGrid(Grid.ring(".".repeat(32)), List.of(tower, hut), "")
                .choice(Choice.of(ROLL, "Go to", "the Tower")
                        .group(Choice.Group.CELL)
                        .detail("toll 168"))
                .build();
    }

    /** A map that is wider than it is high, and too wide to be seen at once. */
    static Scene marsh() {
        return onGrid(Collections.nCopies(5, ".".repeat(16)), List.of(), "marsh")
                .build();
    }

    private static Scene.Builder onGrid(List<String> rows, List<Grid.Cell> cells, String theme) {
        Grid.Tile land = new Grid.Tile(".", "", "Land", "", Tone.PLAIN, "", List.of(Picture.of("tuft")), false);
        Grid.Spot corner = new Grid.Spot(rows.size() - 1, rows.get(0).length() - 1);
        List<Grid.Token> tokens = List.of(new Grid.Token(ANN, corner, "1", Picture.player(0)));
        return Scene.of(Scene.Kind.DECIDE, Optional.of(ANN), "Ann to move")
                .sheets(party())
                .grid(new Grid(rows, List.of(land), cells, tokens, theme));
    }

    /** Only names and a choice. */
    static Scene.Builder bare(Scene.Kind kind) {
        return Scene.of(kind, Optional.of(ANN), "Ann to choose")
                .sheets(Stream.of(ANN, BO)
                        .map(who -> Sheet.of(who, who.name(), Picture.NONE).build())
                        .toList())
                .choice(Choice.of(ROLL, "Take", "a stone"));
    }

    /** A shop with one long shelf. */
    static Scene warehouse(int wares) {
        List<Choice> rows = IntStream.rangeClosed(1, wares)
                .mapToObj(row -> Choice.of(ROLL, "Buy", "Ware " + row)
                        .figures(List.of(Figure.change("Attack", 62, 52), Figure.change("Armor", 1, 4)))
                        .build())
                .toList();
        Scene.Counter counter = new Scene.Counter(ANN, List.of(new Scene.Shelf("All", rows)));
        return bare(Scene.Kind.SHOP)
                .shop(new Scene.Shop("Warehouse", List.of(counter)))
                .build();
    }
}
