package org.questrpg.cli.quest;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.content.text.Figures;
import org.questrpg.core.grid.Attribute;
import org.questrpg.core.grid.Element;
import org.questrpg.core.grid.QuestItem;
import org.questrpg.terminal.wording.Phrases;

/** Describes The Quest's items. */
public final class QuestItems {
    private static final int ABBREVIATION = 3;

    private QuestItems() {}

    /** What an item does, in a few words. */
    public static String figures(QuestItem item) {
        if (item instanceof QuestItem.Weapon weapon) {
            return "damage " + Figures.of(weapon.damage()) + ", " + Figures.count(weapon.hands(), "hand");
        } else if (item instanceof QuestItem.Armor armor) {
            return "blocks " + Figures.of(armor.reduction());
        } else if (item instanceof QuestItem.Potion potion) {
            return gain(potion.amount(), potion.raises());
        }
        QuestItem.Spell spell = (QuestItem.Spell) item;
        return Phrases.word(spell.element()) + " " + Figures.range(spell.minDamage(), spell.maxDamage()) + ", "
                + Figures.of(spell.mana()) + " mana";
    }

    /** The heading under which a market lists a sort of item. */
    public static String shelf(QuestItem.Kind kind) {
        return switch (kind) {
            case WEAPON -> "Weapons";
            case ARMOR -> "Armor";
            case POTION -> "Potions";
            case SPELL -> "Spells";
        };
    }

    /** The monster's figure that an element lowers. */
    public static String weakens(Element element) {
        return switch (element) {
            case ICE -> "damage";
            case FIRE -> "defense";
            case LIGHTNING -> "dodge";
        };
    }

    static String gain(long amount, List<Attribute> raises) {
        // Several skills would not fit a table's cell in full.
        boolean brief = raises.size() > 2;
        Stream<String> words = raises.stream().map(raised -> word(raised, brief));
        boolean all = raises.size() == Attribute.values().length;
        return Figures.signed(amount) + " " + (all ? "to everything" : words.collect(Collectors.joining(", ")));
    }

    private static String word(Attribute attribute, boolean brief) {
        String word = attribute == Attribute.HP ? "HP" : Phrases.word(attribute);
        return brief && attribute != Attribute.HP && attribute != Attribute.MANA
                ? word.substring(0, ABBREVIATION)
                : word;
    }
}
