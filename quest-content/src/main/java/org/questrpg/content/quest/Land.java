package org.questrpg.content.quest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Choice.Group;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.text.Tone;
import org.questrpg.core.Refusal;
import org.questrpg.core.grid.Direction;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestRules;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.Terrain;

/** The map, and the steps that can be taken on it. */
final class Land {
    private static final List<Picture> OBSTACLES = pictures("mountain", "forest", "mountain", "pond", "forest");
    private static final List<Picture> GREENERY = pictures("tuft", "flowers", "tuft", "pebbles", "tuft");
    private static final List<Picture> STALLS = Stream.of("#e2483d", "#3b74d9", "#e08a2e", "#8f5fd0", "#e2483d")
            .map(Picture.of("stall")::in)
            .toList();
    private static final List<Step> STEPS = List.of(
            new Step(Direction.UP, Group.UP, 'w', -1, 0),
            new Step(Direction.LEFT, Group.LEFT, 'a', 0, -1),
            new Step(Direction.DOWN, Group.DOWN, 's', 1, 0),
            new Step(Direction.RIGHT, Group.RIGHT, 'd', 0, 1));

    private record Step(Direction direction, Group group, char key, int down, int right) {
        QuestAction action() {
            return new QuestAction.Move(direction);
        }

        Grid.Spot from(QuestView view) {
            return new Grid.Spot(view.row() + down, view.column() + right);
        }
    }

    private Land() {}

    static Grid grid(QuestView view, QuestRules rules, Function<QuestAction, Optional<Refusal>> check) {
        String risk = "A step here starts a fight " + rules.encounterPercent() + "% of the time.";
        List<Grid.Tile> tiles = List.of(
                new Grid.Tile(
                        "M",
                        "M",
                        "Market",
                        "Heroes trade here, and no monster comes.",
                        Tone.MONEY,
                        "#e9d7a2",
                        STALLS,
                        false),
                new Grid.Tile(".", ".", "Wilds", risk, Tone.GOOD, "", GREENERY, false),
                new Grid.Tile("#", "#", "Blocked", "Nobody can pass.", Tone.MUTED, "#4f8a5c", OBSTACLES, true));
        List<Grid.Cell> cells = STEPS.stream()
                .filter(step -> check.apply(step.action()).isEmpty())
                .map(step -> Grid.Cell.at(step.from(view)).taking(step.action()))
                .toList();
        Grid.Spot here = new Grid.Spot(view.row(), view.column());
        List<Grid.Token> tokens = view.heroes().stream()
                .map(hero -> new Grid.Token(hero.who(), here, "@", QuestSheets.picture(hero)))
                .toList();
        return new Grid(view.map(), tiles, cells, tokens, "");
    }

    static List<Choice> steps(QuestPresentation words, QuestView view, QuestRules rules) {
        List<Choice> choices = new ArrayList<>();
        for (Step step : STEPS) {
            String way = Json.name(step.direction());
            Choice.Builder choice = words.choice(step.action(), "Move", way)
                    .group(step.group())
                    .key(step.key())
                    .picture(Picture.of("arrow-" + way));
            Grid.Spot spot = step.from(view);
            String ahead = !choice.build().isOpen()
                    ? "No way"
                    : view.terrainAt(spot.row(), spot.column()) == Terrain.MARKET
                            ? "Market"
                            : rules.encounterPercent() + "% fight";
            choices.add(choice.detail(ahead).build());
        }
        return choices;
    }

    private static List<Picture> pictures(String... ids) {
        return Stream.of(ids).map(Picture::of).toList();
    }
}
