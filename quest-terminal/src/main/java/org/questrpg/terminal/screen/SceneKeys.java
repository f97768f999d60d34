package org.questrpg.terminal.screen;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Choice.Group;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Sheet;
import org.questrpg.core.Who;
import org.questrpg.terminal.screen.draw.Cursor;
import org.questrpg.terminal.screen.draw.Cursor.Panel;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.widget.Menu;

/** Moves the cursor about a scene, and finds the choice that a key stands for. */
final class SceneKeys {
    private Cursor cursor;

    SceneKeys(Scene scene) {
        cursor = Cursor.at(scene);
    }

    Cursor cursor() {
        return cursor;
    }

    /**
     * Places the cursor in the next scene.
     *
     * @param advised the action to start on in a fight, if the scene suggests none
     * @return whether another row of a shelf or a bag has slid under it
     */
    boolean enter(Scene scene, String advised) {
        Cursor before = cursor;
        cursor = Cursor.at(scene);
        boolean sameMoment = before.scene().heading().equals(scene.heading())
                && before.scene().grid().map(Grid::tokens).equals(scene.grid().map(Grid::tokens));
        if (sameMoment
                && scene.fight().isEmpty()
                && (before.panel() == Panel.SHEET || (before.panel() == Panel.SHOP && cursor.hasShop()))) {
            return stay(before, before.in(scene));
        }
        if (cursor.panel() == Panel.MAIN && !cursor.canStep()) {
            cursor = cursor.aimedAt(cursor.targets().stream().findFirst());
            Stream.concat(
                            scene.choices().stream().filter(Choice::suggested),
                            scene.choices().stream()
                                    .filter(choice -> choice.action().equals(advised)))
                    .findFirst()
                    .ifPresent(choice -> cursor = cursor.on(choice));
        }
        return false;
    }

    private boolean stay(Cursor before, Cursor after) {
        boolean inShop = before.panel() == Panel.SHOP;
        cursor = inShop && after.shelf() >= after.shelves().size() ? after.atCounter(0, 0) : after;
        Optional<Choice> taken = before.marked();
        Optional<Choice> now = cursor.marked();
        boolean slid = !taken.map(Choice::name).equals(now.map(Choice::name))
                && !taken.map(Choice::action).equals(now.map(Choice::action));
        if (inShop
                && taken.filter(Choice::suggested).isPresent()
                && now.filter(Choice::suggested).isEmpty()) {
            // This shelf has served, so Enter alone can go on to the next suggestion.
            cursor = cursor.atCounter(cursor.tab(), cursor.shelf());
            return false;
        }
        return slid;
    }

    /** Opens the shop, if there is one. */
    void openShop() {
        cursor = cursor.hasShop() ? cursor.atCounter(0, 0) : cursor;
    }

    /** Obeys a key that moves the cursor to another panel or place, and says whether this was one. */
    boolean looks(Key key) {
        Cursor before = cursor;
        Cursor home = Cursor.at(cursor.scene());
        boolean backs = key.is(Kind.ESCAPE) || key.is(cursor.panel() == Panel.SHEET ? 'i' : 'm');
        if (cursor.panel() != home.panel() && (backs || (cursor.panel() == Panel.MAP && key.is(Kind.ENTER)))) {
            cursor = cursor.panel() == Panel.MAP ? cursor.showing(Panel.MAIN) : home.aimedAt(cursor.aim());
        } else if (key.is(Kind.ESCAPE) && cursor.place() != home.place()) {
            cursor = cursor.onPlace(home.place());
        } else if (key.is('i') && !cursor.scene().sheets().isEmpty()) {
            cursor = cursor.open(
                    Panel.SHEET,
                    Math.max(
                            0,
                            Lists.transform(cursor.scene().sheets(), Sheet::who).indexOf(subject())));
        } else if (cursor.panel() == Panel.MAIN && (key.is('m') || (key.is(Kind.ENTER) && entersShop()))) {
            cursor = hidesMap() ? cursor.showing(Panel.MAP) : cursor;
            openShop();
        }
        return !cursor.equals(before);
    }

    private @Nullable Who subject() {
        return cursor.panel() == Panel.SHOP
                ? cursor.counters().get(cursor.tab()).customer()
                : cursor.scene().heading().who().orElse(null);
    }

    private boolean isRoll() {
        return cursor.scene().heading().kind() == Scene.Kind.ROLL;
    }

    private boolean entersShop() {
        return cursor.hasShop() && cursor.place() < 0 && cursor.rows().isEmpty();
    }

    private boolean hidesMap() {
        return cursor.scene().fight().isPresent()
                && cursor.scene().grid().filter(grid -> !grid.hasHole()).isPresent();
    }

    /** Moves the cursor within its panel, and gives the choice that the key takes, if any. */
    Optional<Choice> press(Key key) {
        boolean main = cursor.panel() == Panel.MAIN;
        if (main && cursor.canStep() && key.across() + key.down() != 0) {
            return cursor.choice(Group.valueOf(key.motion().name()));
        } else if (key.is(Kind.ESCAPE)) {
            return cursor.choice(Group.LEAVE).filter(any -> cursor.panel() == Panel.SHOP);
        } else if (key.across() + key.tab() != 0) {
            turn(key);
            return Optional.empty();
        } else if (main && key.down() != 0 && cursor.rows().isEmpty()) {
            nextPlace(key.down());
            return Optional.empty();
        } else if (key.is(Kind.ENTER) || (key.is(' ') && isRoll())) {
            return cursor.marked().or(() -> cursor.choice(Group.MAIN).filter(any -> main && isRoll()));
        }
        return pick(key)
                .or(() -> cursor.choices(Group.MAIN, Group.OTHER, Group.LEAVE, Group.CELL)
                        .filter(choice ->
                                main && key.down() == 0 && choice.key().equals(String.valueOf(key.letter())))
                        .findFirst());
    }

    private Optional<Choice> pick(Key key) {
        Menu<Choice> menu = new Menu<>();
        cursor.rows().forEach(menu::row);
        Optional<Choice> picked = menu.picked(cursor.row(), key);
        int row = menu.moved(cursor.row(), key);
        cursor = row != cursor.row() || picked.isPresent() ? cursor.onRow(row) : cursor;
        // A row for the other side is only marked, since the player has yet to say at whom it is aimed.
        Optional<Who> target = picked.flatMap(Choice::target).filter(any -> cursor.panel() == Panel.MAIN);
        boolean unaimed = target.filter(cursor.targets()::contains).isPresent() && !target.equals(cursor.aim());
        cursor = unaimed ? cursor.aimedAt(target) : cursor;
        return picked.filter(any -> !unaimed);
    }

    private void turn(Key key) {
        int step = key.across() + key.tab();
        List<Who> targets = cursor.targets();
        if (cursor.panel() == Panel.SHEET) {
            cursor = cursor.open(
                    Panel.SHEET,
                    Math.floorMod(cursor.tab() + step, cursor.scene().sheets().size()));
        } else if (cursor.panel() == Panel.SHOP) {
            cursor = (key.tab() != 0 || cursor.shelves().size() == 1)
                            && cursor.counters().size() > 1
                    ? cursor.atCounter(
                            Math.floorMod(cursor.tab() + step, cursor.counters().size()), cursor.shelf())
                    : cursor.onShelf(cursor.shelf() + step);
        } else if (!targets.isEmpty()) {
            int aimed = cursor.target().map(targets::indexOf).orElse(0);
            cursor = cursor.aimedAt(Optional.of(targets.get(Math.floorMod(aimed + step, targets.size()))));
        } else {
            nextPlace(step);
        }
    }

    private void nextPlace(int step) {
        int places = cursor.places().size();
        if (places > 0) {
            cursor = cursor.onPlace(Math.floorMod(Math.max(cursor.place(), step < 0 ? 0 : -1) + step, places));
        }
    }

    /** The keys that work now, for the key bar. */
    List<String> hints(boolean hasPrices) {
        return switch (cursor.panel()) {
            case MAP -> List.of("m back to the fight");
            case SHEET -> List.of("Enter use", "↑↓ choose", "Tab next", "Esc leave");
            case SHOP ->
                Stream.of(
                                "Enter take",
                                cursor.shelves().size() > 1 ? "←→ shelf" : "↑↓ choose",
                                cursor.counters().size() > 1 ? "Tab next hero" : "↑↓ choose",
                                "Esc leave",
                                "h hint")
                        .distinct()
                        .toList();
            case MAIN -> mainHints(hasPrices).filter(hint -> !hint.isEmpty()).toList();
        };
    }

    /** The places that have keys show them on the grid. */
    private String placeKeys() {
        List<String> keys = cursor.choices(Group.CELL)
                .map(Choice::key)
                .filter(key -> !key.isEmpty())
                .toList();
        return keys.isEmpty()
                ? ""
                : keys.get(0) + (keys.size() > 1 ? "-" + keys.get(keys.size() - 1) : "") + " go there";
    }

    private Stream<String> mainHints(boolean hasPrices) {
        Scene scene = cursor.scene();
        if (scene.fight().isPresent()) {
            String arrows = cursor.targets().isEmpty() ? "↑↓ choose" : "←→ target";
            return Stream.of("Enter act", arrows, "f auto", hidesMap() ? "m map" : "", "o odds", "h hint", "i info");
        }
        boolean onlyRolls = isRoll() && cursor.rows().size() == 1;
        String take = onlyRolls ? "Enter roll" : "Enter take";
        Stream<String> first = Stream.of(
                cursor.canStep() ? "←↑↓→ move" : cursor.rows().size() > 1 ? "↑↓ choose" : "",
                cursor.targets().isEmpty() ? "" : "←→ whom",
                placeKeys(),
                entersShop()
                        ? "Enter " + scene.shop().orElseThrow().title()
                        : cursor.marked().isPresent() || onlyRolls ? take : "",
                cursor.places().isEmpty()
                        ? ""
                        : cursor.choice(Group.CELL).isPresent() ? "Tab pick a place" : "Tab look");
        Stream<String> keyed = cursor.choices(Group.MAIN, Group.OTHER, Group.LEAVE)
                .filter(choice -> !choice.key().isEmpty() && !cursor.rows().contains(choice))
                .map(choice -> choice.key() + " " + choice.label());
        return Streams.concat(
                        first,
                        keyed,
                        Stream.of(
                                "i bag",
                                onlyRolls ? "" : "h hint",
                                cursor.canStep() ? "" : "l messages",
                                onlyRolls && hasPrices ? "m prices" : ""))
                .map(hint -> hint.isEmpty()
                        ? ""
                        : hint.substring(0, hint.indexOf(' '))
                                + hint.substring(hint.indexOf(' ')).toLowerCase(Locale.ROOT));
    }
}
