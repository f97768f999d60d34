package org.questrpg.terminal.screen.draw;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Choice.Group;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Scene;
import org.questrpg.core.Who;

/**
 * Where the player is looking in a scene.
 *
 * @param panel what is open
 * @param tab whose counter or sheet is shown
 * @param shelf the open shelf of the counter
 * @param row the row of the panel's menu
 * @param aim whom the choices with several targets are aimed at
 * @param place which of the {@link #places} is picked, or -1
 */
public record Cursor(Scene scene, Panel panel, int tab, int shelf, int row, Optional<Who> aim, int place) {
    /** The parts of a scene that take the keys in turn. */
    public enum Panel {
        /** The grid, the fight or the question. */
        MAIN,
        /** The map, in a fight that hides it. */
        MAP,
        SHOP,
        /** One fighter's figures, statuses and bag. */
        SHEET
    }

    /** Where a scene opens: on its shop if the player is in it, or else on the first choice. */
    public static Cursor at(Scene scene) {
        Cursor main = new Cursor(scene, Panel.MAIN, 0, 0, 0, Optional.empty(), -1);
        if (scene.heading().kind() == Scene.Kind.SHOP && main.hasShop()) {
            return main.atCounter(0, 0);
        }
        return main.rows().isEmpty() && !main.canStep() && !main.cellChoices().isEmpty() ? main.onPlace(0) : main;
    }

    /** The same on a choice of the main panel. */
    public Cursor on(Choice choice) {
        Cursor aimed = aimedAt(choice.target().or(() -> aim));
        if (choice.group() == Group.CELL) {
            return onPlace(Iterables.indexOf(places(), cell -> cell.action().equals(choice.action())));
        }
        return aimed.rows().contains(choice) ? aimed.onRow(aimed.rows().indexOf(choice)) : this;
    }

    /** The same place in a later scene. */
    public Cursor in(Scene later) {
        return new Cursor(later, panel, tab, shelf, row, aim, place);
    }

    /** Another panel, at one of its tabs. */
    public Cursor open(Panel other, int otherTab) {
        return new Cursor(scene, other, otherTab, 0, 0, aim, -1);
    }

    /** Another panel, with the cursor left where it is. */
    public Cursor showing(Panel other) {
        return new Cursor(scene, other, tab, shelf, row, aim, place);
    }

    /** Another row. */
    public Cursor onRow(int other) {
        return new Cursor(scene, panel, tab, shelf, other, aim, -1);
    }

    /** Another place of the grid. */
    public Cursor onPlace(int other) {
        return new Cursor(scene, panel, tab, shelf, row, aim, other);
    }

    /** Another target. */
    public Cursor aimedAt(Optional<Who> target) {
        return new Cursor(scene, panel, tab, shelf, row, target, place);
    }

    /** A customer's first shelf that holds something suggested or, if none does, the given one. */
    public Cursor atCounter(int customer, int otherwise) {
        Cursor counter = open(Panel.SHOP, customer);
        int suggested = Iterables.indexOf(counter.shelves(), Cursor::hasSuggestion);
        return counter.onShelf(suggested < 0 || isShut() ? otherwise : suggested);
    }

    /** Another shelf. Where there is a row for leaving it starts on that, so that Enter alone never spends. */
    public Cursor onShelf(int other) {
        Cursor top =
                new Cursor(scene, panel, tab, Math.floorMod(other, shelves().size()), 0, aim, -1);
        return isShut() ? top : top.onRow(Math.max(0, Iterables.indexOf(top.rows(), Choice::suggested)));
    }

    /** Whether it takes an action to leave the shop. */
    private boolean isShut() {
        return choice(Group.LEAVE).isPresent();
    }

    static boolean hasSuggestion(Scene.Shelf shelf) {
        return shelf.wares().stream().anyMatch(Choice::suggested);
    }

    /** Whether there is a shop with somebody to serve. */
    public boolean hasShop() {
        return !counters().isEmpty();
    }

    /** Whether the arrow keys take steps. */
    public boolean canStep() {
        return Stream.of(Group.UP, Group.DOWN, Group.LEFT, Group.RIGHT)
                .anyMatch(group -> choice(group).isPresent());
    }

    /** The scene's first choice in a group. */
    public Optional<Choice> choice(Group group) {
        return choices(group).findFirst();
    }

    /** The scene's choices in some groups, group by group. */
    public Stream<Choice> choices(Group... groups) {
        return Stream.of(groups).flatMap(group -> scene.choices().stream().filter(choice -> choice.group() == group));
    }

    /** The shop's counters. */
    public List<Scene.Counter> counters() {
        return scene.shop().map(Scene.Shop::counters).orElse(List.of());
    }

    /** The shelves of the open counter. */
    public List<Scene.Shelf> shelves() {
        return counters().get(tab).shelves();
    }

    /** The rows of the open panel's menu. */
    public List<Choice> rows() {
        return switch (panel) {
            case MAP -> List.of();
            case SHEET -> scene.sheets().get(tab).bag();
            case SHOP ->
                Stream.concat(
                                isShut() ? choices(Group.LEAVE, Group.MAIN, Group.OTHER) : Stream.of(),
                                shelves().get(shelf).wares().stream())
                        .toList();
            case MAIN ->
                aimings().stream()
                        .map(same ->
                                Iterables.find(same, choice -> choice.target().equals(aim), same.get(0)))
                        .toList();
        };
    }

    /** For each row of the main menu, its choice at each target. Those that the key bar names have no row. */
    private List<List<Choice>> aimings() {
        boolean walking = canStep();
        Map<Object, List<Choice>> rows = new LinkedHashMap<>();
        choices(Group.MAIN, Group.LEAVE, Group.OTHER)
                .filter(choice ->
                        choice.key().isEmpty() || (!walking && choice.errand().isEmpty()))
                .forEach(choice -> rows.computeIfAbsent(
                                choice.target().isPresent() ? choice.label() : choice, any -> new ArrayList<>())
                        .add(choice));
        return List.copyOf(rows.values());
    }

    /** Whom the marked row can be aimed at or, if it gives no choice, the first row that does. */
    public List<Who> targets() {
        return Stream.concat(aimings().stream().skip(row).limit(1), aimings().stream())
                .filter(same -> same.size() > 1)
                .limit(1)
                .flatMap(List::stream)
                .flatMap(choice -> choice.target().stream())
                .toList();
    }

    /** Who is pointed at. */
    public Optional<Who> target() {
        return marked().flatMap(Choice::target).or(() -> aim);
    }

    /** The places that Tab goes round: those that can be chosen or, if none can, those with something to read. */
    public List<Grid.Cell> places() {
        Map<String, Choice> choices = cellChoices();
        return scene.grid().stream()
                .flatMap(grid -> grid.cells().stream())
                .filter(cell -> choices.isEmpty() ? !cell.about().isEmpty() : choices.containsKey(cell.action()))
                .toList();
    }

    private Map<String, Choice> cellChoices() {
        return choices(Group.CELL).collect(Collectors.toMap(Choice::action, choice -> choice, (first, any) -> first));
    }

    /** The choice that Enter takes. */
    public Optional<Choice> marked() {
        return place >= 0
                ? Optional.ofNullable(cellChoices().get(places().get(place).action()))
                : rows().stream().limit(row + 1L).reduce((earlier, later) -> later);
    }

    /** The place that is picked, or that the marked row leads to. */
    Optional<Grid.Cell> cell() {
        if (place >= 0) {
            return Optional.of(places().get(place));
        }
        return marked().filter(choice -> !choice.action().isEmpty() && !canStep()).stream()
                .flatMap(choice -> scene.grid().stream()
                        .flatMap(grid -> grid.cells().stream())
                        .filter(cell -> cell.action().equals(choice.action())))
                .findFirst();
    }
}
