package org.questrpg.cli.quest.screen;

import java.util.List;
import java.util.Optional;
import org.questrpg.cli.quest.QuestNarrator;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestItem;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.QuestView.BagRow;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.terminal.screen.Choice;
import org.questrpg.terminal.screen.Gauges;
import org.questrpg.terminal.screen.Moment;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.widget.Menu;
import org.questrpg.terminal.wording.Phrases;

/** One hero at the market, or looking into their bag. */
final class TradeScreen {
    private static final int WIDEST = 110;
    private static final int TALLEST = 26;
    private static final int LOG_ROWS = 3;
    private static final int HEAD_ROWS = 4;

    private TradeScreen() {}

    static void draw(Canvas canvas, Moment<QuestView> moment, Focus focus) {
        QuestView view = moment.view();
        HeroView hero = view.heroes().get(focus.hero());
        boolean inMarket = focus.panel() == Focus.Panel.MARKET;
        int rows = Math.min(TALLEST, canvas.height() - LOG_ROWS);
        Canvas box = canvas.top(rows).left(WIDEST).box(Text.of(inMarket ? "Market" : "Heroes"));
        int nameColumns = box.width() / view.heroes().size() - 2;
        box.write(List.of(
                Menu.tabs(
                        view.heroes().stream()
                                .map(each -> Gauges.name(each.who(), nameColumns))
                                .toList(),
                        focus.hero()),
                Text.of(
                        " ",
                        QuestNarrator.coins(hero.money()),
                        ", level ",
                        hero.level(),
                        " ",
                        Phrases.word(hero.heroClass()),
                        ". ",
                        MapScreen.gear(hero),
                        ".")));
        Canvas list = box.top(box.height() - 1).below(HEAD_ROWS);
        if (inMarket) {
            box.write(0, HEAD_ROWS - 1, Menu.tabs(Shelves.names(view, focus.hero()), focus.tab()));
        } else {
            List<Text> sheet = sheet(hero);
            box.below(HEAD_ROWS - 1).rightOf(1).write(sheet);
            list = list.below(sheet.size());
        }
        Menu<Choice> menu = menu(view, focus);
        if (menu.values().isEmpty()) {
            list.write(1, 1, Text.styled(Style.MUTED, "There is nothing here."));
        } else {
            menu.draw(list, focus.row());
        }
        menu.at(focus.row()).ifPresent(choice -> box.bottom(1).write(0, 0, choice.detail()));
        moment.messages().draw(canvas.below(rows).rightOf(1));
    }

    static Menu<Choice> menu(QuestView view, Focus focus) {
        return focus.panel() == Focus.Panel.MARKET
                ? Shelves.menu(view, focus.hero(), focus.tab())
                : bag(view.heroes().get(focus.hero()));
    }

    private static List<Text> sheet(HeroView hero) {
        int gauge = 24;
        return new Table("", "", "", ">", "", ">")
                .row(
                        "HP",
                        Gauges.health(hero.hp(), hero.fullHp(), gauge),
                        "Strength",
                        Figures.of(hero.strength()),
                        "  Attack",
                        Figures.of(hero.attack()))
                .row(
                        "MP",
                        Gauges.of(hero.mana(), hero.fullMana(), gauge, Style.MANA),
                        "Dexterity",
                        Figures.of(hero.dexterity()),
                        "  Blocks",
                        Figures.of(hero.reduction()))
                .row(
                        "XP",
                        Gauges.of(hero.experience(), hero.experienceNeeded(), gauge, Style.ITEM),
                        "Agility",
                        Figures.of(hero.agility()),
                        "  Dodge",
                        Figures.chance(hero.dodge()))
                .lines();
    }

    private static Menu<Choice> bag(HeroView hero) {
        Menu<Choice> menu = new Menu<>("In the bag", "Figures", "If used", "");
        for (BagRow row : hero.bag()) {
            QuestItem item = row.item();
            QuestAction use =
                    item.kind() == QuestItem.Kind.SPELL ? new QuestAction.Cast(item.id(), 0) : Wares.use(hero, item);
            boolean idle = row.inUse() || item.kind() == QuestItem.Kind.SPELL;
            menu.row(
                            Choice.of(use, idle ? Optional.empty() : row.refusal(), Wares.about(item)),
                            Wares.name(row),
                            Wares.figures(item),
                            row.inUse() ? "in use" : Wares.change(item, row.change()))
                    .fadedIf(!idle && row.refusal().isPresent());
        }
        return menu;
    }
}
