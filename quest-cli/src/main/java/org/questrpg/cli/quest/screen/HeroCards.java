package org.questrpg.cli.quest.screen;

import java.util.List;
import java.util.function.ToLongFunction;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.wording.Phrases;

/**
 * The screen on which a party is chosen.
 *
 * @param chosen the heroes picked so far, by their place among the cards
 * @param party who would set out now: the picked heroes, or a suggestion
 * @param cursor a card, or one past the last for the button
 */
record HeroCards(List<HeroView> heroes, List<Integer> chosen, List<HeroView> party, int cursor, int goal, int mapSize) {
    static final int ACROSS = 3;
    static final int NUMBERED = 9;

    private static final int CARD_ROWS = 6;
    private static final int WIDEST_CARD = 36;
    private static final int OTHER_ROWS = 5;

    void draw(Canvas canvas) {
        int rows = (heroes.size() + ACROSS - 1) / ACROSS;
        int shown = Math.min(rows, (canvas.height() - OTHER_ROWS) / CARD_ROWS);
        int first = cursor == heroes.size() ? 0 : Math.max(0, cursor / ACROSS - shown + 1);
        int width = Math.min(WIDEST_CARD, canvas.width() / ACROSS);
        Canvas page = canvas.middle(width * ACROSS, shown * CARD_ROWS + OTHER_ROWS);
        page.write(1, 0, Text.styled(Style.TITLE, "Choose up to ", QuestSetup.MAX_HEROES, " heroes"));
        page.writeRight(0, Text.of("Goal: level ", goal, "   Map: ", mapSize, "×", mapSize, " "));
        int last = Math.min(heroes.size(), (first + shown) * ACROSS);
        for (int hero = first * ACROSS; hero < last; hero++) {
            card(page.part(hero % ACROSS * width, 1 + (hero / ACROSS - first) * CARD_ROWS, width, CARD_ROWS), hero);
        }
        Canvas foot = page.bottom(OTHER_ROWS - 1);
        foot.write(
                1,
                0,
                Text.styled(Style.MUTED, "Strength adds to attacks, dexterity to spells and agility to dodging."));
        if (shown < rows) {
            foot.write(
                    1,
                    1,
                    Text.of(
                            "Heroes ",
                            Figures.range((long) first * ACROSS + 1, last),
                            " of ",
                            heroes.size(),
                            "; the arrows scroll."));
        } else {
            foot.write(
                    1, 1, Text.styled(Style.MUTED, "Each hero brings one more monster. Goal level 3 is a short game."));
        }
        Text names = Text.series(party.stream().map(hero -> hero.who().name()).toList());
        Text button = Text.of("Set out with ", names).cut(page.width() - 4);
        foot.writeCentered(2, List.of(marked(button, cursor == heroes.size())));
    }

    private void card(Canvas canvas, int index) {
        HeroView hero = heroes.get(index);
        Text name = Text.of(index < NUMBERED ? index + 1 + " " : "", hero.who().name());
        Canvas card = canvas.box(index == cursor ? marked(name, true) : name);
        int place = chosen.indexOf(index);
        Text calling = Text.of(Phrases.word(hero.heroClass()), ", ", hero.fullMana(), " mana");
        card.write(List.of(
                place < 0 ? calling : Text.styled(Style.seat(place).inverted(), ("[" + (place + 1) + "] "), calling),
                skill("Str", hero, HeroView::strength, Style.BAD, card.width()),
                skill("Dex", hero, HeroView::dexterity, Style.MANA, card.width()),
                skill("Agi", hero, HeroView::agility, Style.GOOD, card.width())));
    }

    private Text skill(String label, HeroView hero, ToLongFunction<HeroView> skill, Style style, int columns) {
        long best = heroes.stream()
                .mapToLong(any -> Math.max(any.strength(), Math.max(any.dexterity(), any.agility())))
                .max()
                .orElseThrow();
        int figures = Long.toString(best).length();
        Text bar = Glyphs.UNICODE.bar(skill.applyAsLong(hero), best, columns - label.length() - figures - 2, style);
        return Text.of(label, " ", bar, " ", Text.of(skill.applyAsLong(hero)).right(figures));
    }

    private static Text marked(Text text, boolean underCursor) {
        return underCursor ? Text.styled(Style.TITLE.inverted(), "► ", text, " ") : Text.of("  ", text, " ");
    }
}
