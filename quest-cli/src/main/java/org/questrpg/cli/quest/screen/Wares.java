package org.questrpg.cli.quest.screen;

import com.google.common.collect.Lists;
import org.questrpg.cli.quest.QuestItems;
import org.questrpg.content.text.Text;
import org.questrpg.core.grid.Attribute;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestItem;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.QuestView.BagRow;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.terminal.wording.Narrator;
import org.questrpg.terminal.wording.Phrases;

/** Items as the cells of a menu. */
final class Wares {
    private Wares() {}

    static Text name(BagRow row) {
        return Text.of(Narrator.item(row.item().name()), row.count() > 1 ? " ×" + row.count() : "");
    }

    /** The action that drinks a potion or puts gear on. */
    static QuestAction use(HeroView hero, QuestItem item) {
        return item.kind() == QuestItem.Kind.POTION
                ? new QuestAction.Drink(hero.who().id(), item.id())
                : new QuestAction.Equip(hero.who().id(), item.id());
    }

    /** The hero's figure without the item and with it. */
    static Text change(QuestItem item, QuestView.Change change) {
        String figure = item instanceof QuestItem.Potion potion
                ? attribute(potion.raises().get(0))
                : item.kind() == QuestItem.Kind.ARMOR ? "blocks" : "blow";
        return Text.of(figure, " ", Phrases.change(change.before(), change.after()));
    }

    /** The item's own figures, with a potion's abridged. */
    static String figures(QuestItem item) {
        return item instanceof QuestItem.Potion potion
                ? "+" + potion.amount() + " " + String.join(" ", Lists.transform(potion.raises(), Wares::attribute))
                : QuestItems.figures(item);
    }

    /** A sentence on what the item does. */
    static String about(QuestItem item) {
        if (item instanceof QuestItem.Spell spell) {
            return "A spell of " + Phrases.word(spell.element()) + ": it is kept, and each hit lowers a monster's "
                    + QuestItems.weakens(spell.element()) + ".";
        }
        return switch (item.kind()) {
            case WEAPON -> "A weapon adds to every attack.";
            case ARMOR -> "Armor takes its figure off every blow.";
            default -> "A potion is used up, and the gain lasts.";
        };
    }

    private static String attribute(Attribute attribute) {
        return switch (attribute) {
            case HP -> "HP";
            case MANA -> "MP";
            case STRENGTH -> "Str";
            case DEXTERITY -> "Dex";
            case AGILITY -> "Agi";
        };
    }
}
