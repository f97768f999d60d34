package org.questrpg.terminal.screen.draw;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.scene.Cue;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Who;

/** A scene, with whatever the cues of the latest action have changed in it so far. */
public final class Frame {
    private static final int FLASHES_KEPT = 2;

    private final Map<Who, Sheet> sheets = new HashMap<>();
    private final Map<Who, Map<Sheet.Gauge.Kind, Long>> gauges = new HashMap<>();
    private final Map<Who, List<Text>> flashes = new HashMap<>();
    private final Map<Who, Grid.Spot> spots = new HashMap<>();
    private Scene scene;
    private List<Integer> dice = List.of();
    private boolean tumbling;
    private Optional<Cue.Banner> banner = Optional.empty();

    /** A scene in which nothing is happening. */
    public Frame(Scene scene) {
        this.scene = scene;
    }

    /** The next scene, which keeps the dice that were thrown and the marks of the blows in its fight. */
    public Frame settled(Scene next) {
        Frame settled = new Frame(next);
        if (next.fight().isPresent()) {
            settled.flashes.putAll(flashes);
        } else if (next.heading().kind() == Scene.Kind.DECIDE) {
            settled.dice = dice;
        }
        return settled;
    }

    /** Shows what a cue leaves behind it. The next scene is the one that the action ends in. */
    public void apply(Cue cue, Scene next) {
        if (cue instanceof Cue.FightStarts && next.fight().isPresent()) {
            // The next scene is of after the first blows, which have yet to be shown.
            scene.sheets().stream()
                    .filter(sheet -> !sheet.who().monster())
                    .forEach(sheet -> sheets.putIfAbsent(sheet.who(), sheet));
            scene = next;
        } else if (cue instanceof Cue.Flash flash && !flash.text().isEmpty()) {
            List<Text> marks = flashes.computeIfAbsent(flash.who(), any -> new ArrayList<>());
            marks.add(Text.styled(Style.of(flash.tone()).bolder(), flash.text()));
            marks.subList(0, Math.max(0, marks.size() - FLASHES_KEPT)).clear();
        } else if (cue instanceof Cue.Gauge gauge) {
            gauges.computeIfAbsent(gauge.who(), any -> new HashMap<>()).put(gauge.kind(), gauge.value());
        } else if (cue instanceof Cue.Refresh refresh) {
            next.sheet(refresh.who()).ifPresent(sheet -> sheets.put(sheet.who(), sheet));
            gauges.remove(refresh.who());
        }
    }

    /** Shows dice, which may not have come to rest. */
    public void roll(List<Integer> faces, boolean stillTumbling) {
        dice = faces;
        tumbling = stillTumbling;
    }

    /** Puts tokens on a place. */
    public void move(List<Who> walkers, Grid.Spot spot) {
        walkers.forEach(who -> spots.put(who, spot));
    }

    /** Holds news up, or takes it down. */
    public void announce(Optional<Cue.Banner> news) {
        banner = news;
    }

    /** The scene under it all. */
    public Scene scene() {
        return scene;
    }

    Sheet sheet(Who who) {
        return sheets.getOrDefault(who, scene.sheet(who).orElseThrow());
    }

    List<Sheet> roster() {
        return scene.roster().stream().map(Sheet::who).map(this::sheet).toList();
    }

    Optional<Sheet.Gauge> gauge(Sheet sheet, Sheet.Gauge.Kind kind) {
        Map<Sheet.Gauge.Kind, Long> values = gauges.getOrDefault(sheet.who(), Map.of());
        return sheet.gauges().stream()
                .filter(gauge -> gauge.kind() == kind)
                .map(gauge -> new Sheet.Gauge(kind, values.getOrDefault(kind, gauge.value()), gauge.full()))
                .findFirst();
    }

    boolean isDown(Sheet sheet) {
        return gauge(sheet, Sheet.Gauge.Kind.HP).map(hp -> hp.value() == 0).orElse(sheet.out());
    }

    /** The latest words to rise from a fighter, as many as fit. */
    Text flash(Who who, int columns) {
        List<Text> marks = flashes.getOrDefault(who, List.of());
        Text all = Text.join(" ", marks);
        return all.width() <= columns ? all : marks.get(marks.size() - 1);
    }

    Grid.Spot spot(Grid.Token token) {
        return spots.getOrDefault(token.who(), token.spot());
    }

    List<Grid.Token> tokensAt(Grid grid, Grid.Spot spot) {
        return grid.tokens().stream().filter(token -> spot(token).equals(spot)).toList();
    }

    List<Integer> dice() {
        return dice;
    }

    boolean isTumbling() {
        return tumbling;
    }

    Optional<Cue.Banner> banner() {
        return banner;
    }
}
