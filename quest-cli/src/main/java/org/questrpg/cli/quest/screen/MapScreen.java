package org.questrpg.cli.quest.screen;

import java.util.List;
import java.util.Locale;
import org.questrpg.cli.quest.QuestNarrator;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.terminal.screen.Gauges;
import org.questrpg.terminal.screen.Moment;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.wording.Phrases;

/** The map beside the party, over the messages. */
final class MapScreen {
    private static final int PARTY_COLUMNS = 44;
    private static final int WIDEST_PARTY = 72;
    private static final int LEAST_ROWS = 18;
    private static final int LOG_ROWS = 5;
    private static final int HERO_ROWS = 5;

    private MapScreen() {}

    static void draw(Canvas canvas, Moment<QuestView> moment) {
        QuestView view = moment.view();
        WorldMap map = WorldMap.fitting(view, canvas.width() - PARTY_COLUMNS, canvas.height() - LOG_ROWS);
        int rows = Math.max(LEAST_ROWS, map.height());
        map.draw(canvas.top(rows).left(map.width()));
        party(canvas.top(rows).rightOf(map.width()).left(WIDEST_PARTY).box(Text.of("Party")), moment);
        moment.messages().draw(canvas.below(rows).rightOf(1));
    }

    private static void party(Canvas canvas, Moment<QuestView> moment) {
        QuestView view = moment.view();
        for (HeroView hero : view.heroes()) {
            Canvas card = canvas.below(HERO_ROWS * hero.who().index());
            hero(card, hero);
            card.write(0, HERO_ROWS - 1, bargains(view, hero));
        }
        Canvas foot = canvas.bottom(1);
        foot.write(0, 0, Text.styled(Style.TITLE, "Goal: level ", view.goalLevel()));
        foot.writeRight(0, Text.of("Won ", view.fightsWon(), ", lost ", view.fightsLost()));
    }

    private static void hero(Canvas canvas, HeroView hero) {
        Text rank = Text.of("level ", hero.level(), " ", Phrases.word(hero.heroClass()));
        int half = canvas.width() * 3 / 5;
        canvas.write(List.of(
                Gauges.name(hero.who(), canvas.width() - rank.width() - 1),
                Text.of("HP ", Gauges.health(hero.hp(), hero.fullHp(), half - 4)),
                Text.of("MP ", Gauges.of(hero.mana(), hero.fullMana(), half - 4, Style.MANA)),
                gear(hero)));
        canvas.writeRight(0, rank);
        Canvas right = canvas.rightOf(half);
        right.write(
                0,
                1,
                Text.of("XP ", Gauges.of(hero.experience(), hero.experienceNeeded(), right.width() - 3, Style.ITEM)));
        right.write(0, 2, QuestNarrator.coins(hero.money()));
    }

    private static Text bargains(QuestView view, HeroView hero) {
        List<String> shelves = Shelves.withGains(view, hero.who().index()).stream()
                .map(shelf -> Shelves.NAMES.get(shelf).toLowerCase(Locale.ROOT))
                .toList();
        return shelves.isEmpty()
                ? Text.EMPTY
                : Text.styled(Style.GOOD, "↑ Can buy better ", String.join(", ", shelves));
    }

    static Text gear(HeroView hero) {
        return Text.of(
                hero.weapon().map(weapon -> Text.of(weapon.name())).orElse(Text.styled(Style.WARNING, "No weapon")),
                ", ",
                hero.armor().map(armor -> Text.of(armor.name())).orElse(Text.styled(Style.WARNING, "no armor")));
    }
}
