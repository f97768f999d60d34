package org.questrpg.modes.expedition;

import com.google.common.base.CaseFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Choice.Group;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Tone;
import org.questrpg.modes.expedition.ExpeditionView.MonsterView;
import org.questrpg.modes.expedition.ExpeditionView.Route;

/** The map, and where the party can go on it, with what each way costs. */
record RoadScene(ExpeditionPresentation words, ExpeditionView view) {
    private static final String KEYS = "wsad";
    private static final int MOST_NUMBERED = 9;
    /** With this much daylight left, meeting the boss is more likely a slip than a plan. */
    private static final int EARLY = 3;

    Scene.Builder scene() {
        Scene.Builder scene =
                Scene.of(Scene.Kind.TRAVEL, Optional.empty(), region().name()).note(outlook());
        for (Step step : Step.all()) {
            String way = step.heading().word();
            Choice.Builder choice = words.choice(step, "Move", way)
                    .group(Group.valueOf(step.heading().name()))
                    .key(KEYS.charAt(step.heading().ordinal()))
                    .picture(Picture.of("arrow-" + way))
                    .detail("No way");
            view.routes().stream()
                    .filter(route -> route.action().equals(step.text()))
                    .forEach(route -> describe(choice, route));
            scene.choice(choice);
        }
        for (Route route : walks()) {
            Choice.Builder choice =
                    Choice.of(walk(route), "Go to", name(route.tile())).group(Group.CELL);
            mark(route).ifPresent(choice::key);
            scene.choice(describe(choice, route));
        }
        return scene;
    }

    private Text outlook() {
        int spare = view.daylight() - view.stepsToBoss();
        Text verdict = spare > 0
                ? Text.styled(Style.GOOD, spare, " to spare")
                : spare == 0 ? Text.styled(Style.WARNING, "none to spare") : Text.styled(Style.BAD, night(spare));
        return Text.of(
                "Daylight ",
                Text.styled(Style.TITLE, view.daylight()),
                ". The boss, ",
                view.bosses().get(0).who().name(),
                ", is ",
                Figures.count(view.stepsToBoss(), "step"),
                " away: ",
                verdict,
                ".");
    }

    private String night(int daylight) {
        return "night makes it " + -daylight * (long) words.content.rules.nightPercent() + "% stronger";
    }

    private Choice.Builder describe(Choice.Builder choice, Route route) {
        int left = view.daylight() - route.steps();
        return choice.detail(name(route.tile()))
                .about(cost(route))
                .confirm(
                        route.tile() == Tile.BOSS && left >= EARLY
                                ? "There is no way back from the boss, and " + left
                                        + " daylight is left in which to grow stronger. Fight it now?"
                                : "");
    }

    private String cost(Route route) {
        int spare = view.daylight() - route.steps() - route.stepsToBoss();
        return "Costs " + route.steps() + " daylight"
                + (route.tile() == Tile.BOSS ? ": " : ", and the boss is then " + route.stepsToBoss() + " away: ")
                + (spare < 0 ? night(spare) : spare + " to spare") + ".";
    }

    private static Walk walk(Route route) {
        return new Walk(route.place().row(), route.place().column());
    }

    private List<Route> walks() {
        return view.routes().stream()
                .filter(route -> route.action().equals(walk(route).text()))
                .toList();
    }

    /** The arrows reach the next tiles, and a digit each of the others. */
    private Optional<Character> mark(Route route) {
        int index = walks().stream().filter(walk -> walk.steps() > 1).toList().indexOf(route);
        return index >= 0 && index < MOST_NUMBERED ? Optional.of((char) ('1' + index)) : Optional.empty();
    }

    Grid grid() {
        List<Route> steps = view.routes().stream()
                .filter(route -> route.tile() == Tile.EMPTY)
                .toList();
        List<Grid.Cell> cells =
                Stream.concat(walks().stream(), steps.stream()).map(this::cell).toList();
        List<Grid.Token> party = view.heroes().stream()
                .map(hero ->
                        new Grid.Token(hero.who(), spot(view.place()), "@", Sheets.picture(hero.who(), words.content)))
                .toList();
        List<Grid.Tile> legend = Stream.of(
                        Tile.BOSS,
                        Tile.FIGHT,
                        Tile.ELITE,
                        Tile.CHEST,
                        Tile.MARKET,
                        Tile.CAMP,
                        Tile.EVENT,
                        Tile.WALL,
                        Tile.EMPTY)
                .map(this::look)
                .toList();
        return new Grid(view.map(), legend, cells, party, region().id());
    }

    private Grid.Cell cell(Route route) {
        Grid.Cell cell = Grid.Cell.at(spot(route.place()))
                .taking(route::action)
                .marked(mark(route).map(String::valueOf).orElse(""));
        return route.tile() == Tile.EMPTY ? cell : cell.showing("-" + route.steps(), cost(route), Picture.NONE);
    }

    static Grid.Spot spot(ExpeditionView.Place place) {
        return new Grid.Spot(place.row(), place.column());
    }

    private static String name(Tile tile) {
        return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, tile.name());
    }

    private Grid.Tile look(Tile tile) {
        ExpeditionRules rules = words.content.rules;
        String pay = tile.isFight()
                ? " Pays " + rules.coins().on(tile) + " coins, "
                        + rules.experience().on(tile) + " XP"
                : "";
        MonsterView boss = view.bosses().get(0);
        return switch (tile) {
            case BOSS ->
                look(
                        tile,
                        boss.who().name() + ", " + boss.fullHp() + " HP. Beating it ends the region.",
                        Tone.BAD,
                        "#f08a3c",
                        List.of(Sheets.picture(boss.who(), words.content)));
            case FIGHT ->
                look(
                        tile,
                        "Monsters." + pay + ".",
                        Tone.WARNING,
                        "",
                        List.of(Picture.of("tile-fight-" + region().id(), "tile-sin-m")));
            case ELITE ->
                look(
                        tile,
                        "A hard fight." + pay + " and a relic.",
                        Tone.MONSTER,
                        "#b8434f",
                        List.of(Picture.of("tile-elite")));
            case CHEST ->
                look(tile, "Holds a choice of relics.", Tone.ITEM, "#ffe9a8", List.of(Picture.of("tile-chest")));
            case MARKET ->
                look(
                        tile,
                        "Sells a few goods, and is gone when you leave.",
                        Tone.MONEY,
                        "#e9d7a2",
                        List.of(Picture.of("stall").in("#e2483d")));
            case CAMP -> look(tile, "Rest, train or scout.", Tone.GOOD, "#bfe6b0", List.of(Picture.of("tile-camp")));
            case EVENT ->
                look(tile, "A meeting, and a choice.", Tone.MANA, "#cdbdf2", List.of(Picture.of("tile-event")));
            case WALL -> look(tile, "Nobody can pass.", Tone.MUTED, "#0003", scenery("wall", "mountain"));
            case EMPTY ->
                look(
                        tile,
                        "Nothing here. A -2 on the map is a walk's cost in daylight.",
                        Tone.MUTED,
                        "",
                        scenery("ground", "tuft"));
        };
    }

    private static Grid.Tile look(Tile tile, String about, Tone tone, String ground, List<Picture> pictures) {
        String symbol = String.valueOf(tile.symbol());
        return new Grid.Tile(symbol, symbol, name(tile), about, tone, ground, pictures, tile == Tile.WALL);
    }

    private List<Picture> scenery(String sort, String usual) {
        return Stream.of(1, 2)
                .map(look -> Picture.of(sort + "-" + region().id() + "-" + look, usual))
                .toList();
    }

    private ExpeditionCatalog.Region region() {
        return words.content.catalog.regions().get(view.region() - 1);
    }
}
