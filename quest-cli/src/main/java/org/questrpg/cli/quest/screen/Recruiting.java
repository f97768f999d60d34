package org.questrpg.cli.quest.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestRules;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.KeyBar;

/** Lets the player choose a party from the hero cards, and the length of the game. */
final class Recruiting {
    private static final List<Integer> GOALS = List.of(3, 5, 10, 20);
    private static final List<Integer> MAP_SIZES = List.of(8, 12, 16, 32);

    private final List<HeroView> heroes;
    private final List<Integer> suggested = new ArrayList<>();
    private final List<Integer> chosen = new ArrayList<>();
    private final QuestRules rules;
    private QuestSetup settings;
    private final QuestSetup flags;
    private int cursor;

    /** The operator sets what flags have fixed, which then cannot be changed here. */
    Recruiting(QuestGame game, UnaryOperator<QuestSetup> fixByFlags) {
        heroes = game.heroes();
        rules = game.catalog().rules();
        flags = fixByFlags.apply(game.defaultParty());
        settings = flags;
        List<String> ids = heroes.stream().map(hero -> hero.who().id()).toList();
        flags.heroes().forEach(recruit -> suggested.add(ids.indexOf(recruit.id())));
        cursor = heroes.size();
    }

    Optional<QuestSetup> run(Window window) {
        while (true) {
            HeroCards cards = new HeroCards(heroes, List.copyOf(chosen), party(), cursor, goal(), mapSize());
            Key key = window.await(canvas -> {
                cards.draw(canvas.top(canvas.height() - 1));
                KeyBar.draw(canvas, hints());
            });
            if (key.is(Kind.ESCAPE) || key.is('q')) {
                return Optional.empty();
            }
            if (key.is(Kind.ENTER) && cursor == heroes.size()) {
                List<QuestSetup.Recruit> party = party().stream()
                        .map(hero -> QuestSetup.Recruit.of(hero.who().id()))
                        .toList();
                return Optional.of(new QuestSetup(party, settings.goalLevel(), settings.mapSize()));
            }
            press(key);
        }
    }

    private List<String> hints() {
        List<String> hints =
                new ArrayList<>(List.of("1-" + Math.min(HeroCards.NUMBERED, heroes.size()) + " pick", "←↑↓→ move"));
        hints.add(cursor == heroes.size() ? "Enter set out" : chosen.contains(cursor) ? "Enter drop" : "Enter pick");
        if (flags.goalLevel().isEmpty()) {
            hints.add("g goal");
        }
        if (flags.mapSize().isEmpty()) {
            hints.add("m map size");
        }
        hints.add("Esc back");
        return hints;
    }

    private void press(Key key) {
        int numbered = key.letter() - '1';
        int start = heroes.size();
        if (numbered >= 0 && numbered < Math.min(HeroCards.NUMBERED, start)) {
            toggle(numbered);
            cursor = start;
        } else if ((key.is(Kind.ENTER) || key.is(' ')) && cursor < start) {
            toggle(cursor);
            cursor = chosen.size() == QuestSetup.MAX_HEROES ? start : cursor;
        } else if (key.is('g') && flags.goalLevel().isEmpty()) {
            settings = settings.withGoalLevel(after(goal(), GOALS));
        } else if (key.is('m') && flags.mapSize().isEmpty()) {
            settings = settings.withMapSize(after(mapSize(), MAP_SIZES));
        } else if (key.down() != 0) {
            int next = cursor + HeroCards.ACROSS * key.down();
            cursor = cursor == start && key.down() > 0 ? 0 : next < 0 ? start : Math.min(next, start);
        } else {
            cursor = Math.floorMod(cursor + key.across() + key.tab(), start + 1);
        }
    }

    /** A pick past the limit takes the place of the earliest. */
    private void toggle(int hero) {
        if (!chosen.remove(Integer.valueOf(hero))) {
            chosen.add(hero);
        }
        if (chosen.size() > QuestSetup.MAX_HEROES) {
            chosen.remove(0);
        }
    }

    private static int after(int value, List<Integer> values) {
        return values.stream().filter(next -> next > value).findFirst().orElse(values.get(0));
    }

    private List<HeroView> party() {
        return (chosen.isEmpty() ? suggested : chosen).stream().map(heroes::get).toList();
    }

    private int goal() {
        return settings.goalLevel().orElse(rules.goalLevel());
    }

    private int mapSize() {
        return settings.mapSize().orElse(rules.mapSize());
    }
}
