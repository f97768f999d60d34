package org.questrpg.cli.quest.screen;

import java.util.List;
import org.questrpg.cli.quest.QuestItems;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestItem;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.QuestView.BagRow;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.terminal.screen.Choice;
import org.questrpg.terminal.screen.Gauges;
import org.questrpg.terminal.screen.widget.Menu;

/** What the acting hero can do, with the chance and the damage of each blow against one target. */
final class FightMenu {
    private static final List<QuestItem.Kind> ORDER =
            List.of(QuestItem.Kind.SPELL, QuestItem.Kind.POTION, QuestItem.Kind.WEAPON, QuestItem.Kind.ARMOR);

    private FightMenu() {}

    static Menu<Choice> of(QuestView view, int target) {
        HeroView hero = view.heroes().get(view.battle().orElseThrow().actor().index());
        Menu<Choice> menu = new Menu<>("", "", "");
        QuestAction attack = new QuestAction.Attack(target);
        String weapon = hero.weapon().map(QuestItem::name).orElse("bare hands");
        menu.row(Choice.of(attack), "Attack", prospect(view, attack, target), Text.styled(Style.MUTED, weapon));
        for (QuestItem.Kind kind : ORDER) {
            for (BagRow row : hero.bag()) {
                if (row.kind() == kind && !row.inUse()) {
                    add(menu, view, hero, row, target);
                }
            }
        }
        return menu;
    }

    private static void add(Menu<Choice> menu, QuestView view, HeroView hero, BagRow row, int target) {
        if (row.item() instanceof QuestItem.Spell spell) {
            QuestAction cast = new QuestAction.Cast(spell.id(), target);
            Text prospect = row.refusal().isPresent() ? Text.of("not enough mana") : prospect(view, cast, target);
            String cost = spell.mana() + " mana, lowers " + QuestItems.weakens(spell.element());
            menu.row(Choice.of(cast), Text.of("Cast ", Wares.name(row)), prospect, Text.styled(Style.MUTED, cost));
        } else {
            String verb = row.kind() == QuestItem.Kind.POTION ? "Drink " : "Equip ";
            menu.row(
                    Choice.of(Wares.use(hero, row.item())),
                    Text.of(verb, Wares.name(row)),
                    Wares.change(row.item(), row.change()));
        }
        menu.fadedIf(row.refusal().isPresent());
    }

    private static Text prospect(QuestView view, QuestAction action, int target) {
        return Gauges.prospect(
                view.battle().orElseThrow(), action, view.monsters().get(target).hp());
    }

    /** The most rows that any hero's menu has, so that the screen keeps its shape from turn to turn. */
    static int longest(QuestView view) {
        return 1
                + view.heroes().stream()
                        .mapToInt(hero -> (int)
                                hero.bag().stream().filter(row -> !row.inUse()).count())
                        .max()
                        .orElseThrow();
    }
}
