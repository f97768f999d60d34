package org.questrpg.cli.quest.screen;

import java.util.List;
import java.util.Optional;
import org.questrpg.cli.quest.screen.Focus.Panel;
import org.questrpg.core.economy.TradeEvent;
import org.questrpg.core.grid.Direction;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestEvent;
import org.questrpg.core.grid.QuestView;
import org.questrpg.terminal.screen.Choice;
import org.questrpg.terminal.screen.Controls;
import org.questrpg.terminal.screen.Cursor;
import org.questrpg.terminal.screen.Moment;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.widget.Menu;

/** Which of The Quest's screens is open, and what each key does there. */
final class QuestControls implements Controls<QuestView> {
    private Focus focus = Focus.START;
    private boolean boundForMarket;

    @Override
    public void draw(Canvas canvas, Moment<QuestView> moment) {
        boolean fighting = moment.view().battle().isPresent() && moment.mode() != Moment.Mode.HURRYING;
        Panel panel = moment.mode() == Moment.Mode.CHOOSING ? focus.panel() : Panel.MAIN;
        if (panel == Panel.MARKET || panel == Panel.BAG) {
            TradeScreen.draw(canvas, moment, focus);
        } else if (fighting && panel == Panel.MAIN) {
            FightScreen.draw(canvas, moment, focus);
        } else {
            MapScreen.draw(canvas, moment);
        }
    }

    @Override
    public List<String> hints(Moment<QuestView> moment) {
        QuestView view = moment.view();
        return switch (focus.panel()) {
            case MAP -> List.of("m back to the fight");
            case MARKET -> tradeHints(view, "Enter take", "←→ shelf");
            case BAG -> tradeHints(view, "Enter use", "↑↓ choose");
            case MAIN ->
                view.battle().isPresent()
                        ? List.of("Enter act", "←→ target", "f auto", "m map", "o odds", "h hint", "i info")
                        : List.of(
                                "←↑↓→ move",
                                view.market().isEmpty() ? "m to market" : "Enter market",
                                "i bag",
                                "g auto level",
                                "h hint");
        };
    }

    private static List<String> tradeHints(QuestView view, String first, String second) {
        return view.heroes().size() > 1
                ? List.of(first, second, "Tab next hero", "Esc leave", "h hint")
                : List.of(first, second, "Esc leave", "h hint");
    }

    @Override
    public Optional<String> press(Key key, Moment<QuestView> moment) {
        QuestView view = moment.view();
        boundForMarket = false;
        if (focus.panel() == Panel.MAP) {
            if (key.is('m') || key.is(Kind.ENTER)) {
                back();
            }
            return Optional.empty();
        }
        if (focus.panel() != Panel.MAIN) {
            return trade(key, view);
        }
        if (key.is('g')) {
            return Optional.of("auto level");
        }
        return view.battle().isPresent() ? fight(key, view) : travel(key, view);
    }

    private Optional<String> travel(Key key, QuestView view) {
        if (key.across() != 0 || key.down() != 0) {
            return Optional.of(
                    new QuestAction.Move(Direction.valueOf(key.motion().name())).text());

        } else if (key.is('i')) {
            focus = Focus.START.open(Panel.BAG);
        } else if (!view.market().isEmpty() && (key.is('m') || key.is(Kind.ENTER))) {
            openShelf(view, 0, firstGain(view, 0, 0));
        } else if (key.is('m')) {
            boundForMarket = true;
            return Optional.of("auto market");
        }
        return Optional.empty();
    }

    private Optional<String> fight(Key key, QuestView view) {
        if (key.is('m')) {
            focus = focus.open(Panel.MAP);
        } else if (key.is('i')) {
            return Optional.of("info");
        } else if (key.across() + key.tab() != 0) {
            focus = focus.at(focus.cursor().aimedOn(view.battle().orElseThrow(), key.across() + key.tab()));
        }
        return pick(FightMenu.of(view, focus.tab()), key);
    }

    private Optional<String> trade(Key key, QuestView view) {
        boolean inMarket = focus.panel() == Panel.MARKET;
        int hero = Math.floorMod(
                focus.hero() + key.tab() + (inMarket ? 0 : key.across()),
                view.heroes().size());
        if (key.is(inMarket ? 'm' : 'i')) {
            back();
            return Optional.empty();
        } else if (key.is('i')) {
            focus = focus.open(Panel.BAG).at(Cursor.START);
        } else if (inMarket && key.tab() + key.across() != 0) {
            int shelf = Math.floorMod(focus.tab() + key.across(), Shelves.NAMES.size());
            openShelf(view, hero, key.tab() == 0 ? shelf : firstGain(view, hero, shelf));
        } else if (hero != focus.hero()) {
            focus = focus.of(hero).at(Cursor.START);
        }
        return pick(TradeScreen.menu(view, focus), key);
    }

    private static int firstGain(QuestView view, int hero, int otherwise) {
        return Shelves.withGains(view, hero).stream().findFirst().orElse(otherwise);
    }

    private void openShelf(QuestView view, int hero, int shelf) {
        focus = new Focus(Panel.MARKET, hero, new Cursor(shelf, Shelves.bestRow(view, hero, shelf)));
    }

    private Optional<String> pick(Menu<Choice> menu, Key key) {
        Optional<Choice> picked = menu.picked(focus.row(), key);
        focus = focus.at(focus.cursor().moved(menu, key));
        return picked.map(Choice::command);
    }

    @Override
    public boolean back() {
        boolean wasOpen = focus.panel() != Panel.MAIN;
        focus = focus.open(Panel.MAIN);
        return wasOpen;
    }

    @Override
    public void prepare(Moment<QuestView> moment) {
        QuestView view = moment.view();
        if (view.battle().isPresent()) {
            focus = Focus.START.at(Cursor.on(
                    moment.suggestion().orElse(""), view.battle().get(), target -> FightMenu.of(view, target)));
        } else if (boundForMarket && !view.market().isEmpty()) {
            openShelf(view, 0, firstGain(view, 0, 0));
        } else if (focus.panel() == Panel.MARKET
                && moment.latest(TradeEvent.Equipped.class).isPresent()) {
            // This shelf has served, so Enter alone can go on to fit the hero out.
            openShelf(view, focus.hero(), firstGain(view, focus.hero(), focus.tab()));
        } else if (focus.panel() == Panel.MAP
                || moment.latest(QuestEvent.Moved.class).isPresent()
                || (focus.panel() == Panel.MARKET && view.market().isEmpty())) {
            focus = Focus.START;
        }
        boundForMarket = false;
    }

    @Override
    public boolean interrupts(QuestView before, QuestView after) {
        return before.battle().isEmpty() && after.battle().isPresent();
    }
}
