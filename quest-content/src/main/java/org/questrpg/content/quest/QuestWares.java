package org.questrpg.content.quest;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Statistic;
import org.questrpg.content.scene.Ware;
import org.questrpg.content.text.Figures;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.grid.Attribute;
import org.questrpg.core.grid.Element;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestItem;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.QuestView.BagRow;
import org.questrpg.core.grid.QuestView.HeroView;

/** The Quest's items in words and pictures. */
record QuestWares(Mechanics mechanics) {
    Ware of(QuestItem item) {
        if (item instanceof QuestItem.Weapon weapon) {
            String detail = "damage " + Figures.of(weapon.damage()) + ", " + Figures.count(weapon.hands(), "hand");
            return new Ware(item.name(), Picture.item(item.id(), "blade"), detail, "A weapon adds to every attack.")
                    .lending(weapon.statuses(), List.of(), mechanics);
        } else if (item instanceof QuestItem.Armor armor) {
            String detail = "blocks " + Figures.of(armor.reduction());
            return new Ware(
                            item.name(),
                            Picture.item(item.id(), "armor"),
                            detail,
                            "Armor takes its figure off every blow.")
                    .lending(armor.statuses(), List.of(), mechanics);
        } else if (item instanceof QuestItem.Potion potion) {
            boolean raises = !potion.raises().isEmpty();
            return new Ware(
                            item.name(),
                            Picture.item(item.id(), "potion"),
                            raises ? gain(potion.amount(), potion.raises()) : "",
                            raises ? "A potion is used up, and the gain lasts." : "A potion is used up.")
                    .withEffects(potion.effects(), mechanics);
        }
        QuestItem.Spell spell = (QuestItem.Spell) item;
        String element = Json.name(spell.element());
        String damage = spell.dealsDamage() ? Figures.range(spell.minDamage(), spell.maxDamage()) + ", " : "";
        return new Ware(
                        item.name(),
                        Picture.of("spell-" + element, "star"),
                        (weakens(spell) ? element + " " : "") + damage + Figures.of(spell.mana()) + " mana",
                        weakens(spell)
                                ? "A spell of " + element + " is kept, and each hit lowers a monster's "
                                        + weakens(spell.element()).word() + "."
                                : "A spell is kept.")
                .withEffects(spell.furtherEffects(), mechanics);
    }

    static boolean weakens(QuestItem.Spell spell) {
        return spell.dealsDamage() && spell.element() != Element.NONE;
    }

    /** What an item would do for a hero. */
    static List<Figure> change(QuestItem item, QuestView.Change change) {
        if (item instanceof QuestItem.Potion potion && potion.raises().isEmpty()) {
            return List.of();
        }
        Statistic changed = switch (item.kind()) {
            case WEAPON -> Statistic.ATTACK;
            case ARMOR -> Statistic.ARMOR;
            case POTION -> statistic(((QuestItem.Potion) item).raises().get(0));
            case SPELL -> Statistic.DAMAGE;
        };
        return changed.change(change.before(), change.after());
    }

    /** A hero's bag, numbered as commands number it. Once the game is over it is only to be read. */
    List<Choice> bag(HeroView hero, boolean playing) {
        List<Choice> rows = new ArrayList<>();
        for (BagRow row : hero.bag()) {
            Ware ware = of(row.item()).adding("It sells for " + Figures.count(row.salePrice(), "coin") + ".");
            Choice.Builder choice =
                    playing ? use(hero, row, ware) : ware.row().tag(Ware.carried(row.item(), row.count(), row.inUse()));
            rows.add(choice.number(rows.size() + 1).build());
        }
        rows.addAll(Ware.rows(hero.abilities()));
        return rows;
    }

    /** Drinks a potion or puts gear on. A spell, and what is in use, are only to be read. */
    static Choice.Builder use(HeroView hero, BagRow row, Ware ware) {
        String id = hero.who().id();
        Choice.Builder choice = ware.row();
        if (!row.inUse() && row.kind() != QuestItem.Kind.SPELL) {
            choice = row.kind() == QuestItem.Kind.POTION
                    ? ware.choice(new QuestAction.Drink(id, row.item().id()), "Drink")
                    : ware.choice(new QuestAction.Equip(id, row.item().id()), "Equip");
            choice.closed(row.refusal()).figures(change(row.item(), row.change()));
        }
        return choice.tag(Ware.carried(row.item(), row.count(), row.inUse()));
    }

    static String gain(long amount, List<Attribute> raises) {
        List<String> words =
                raises.stream().map(raised -> statistic(raised).word()).toList();
        return Figures.signed(amount) + " "
                + (raises.size() == Attribute.values().length ? "to everything" : String.join(", ", words));
    }

    /** The monster's figure that an element lowers. */
    static Statistic weakens(Element element) {
        return switch (element) {
            case ICE -> Statistic.DAMAGE;
            case FIRE -> Statistic.DEFENSE;
            case LIGHTNING -> Statistic.DODGE;
            case NONE -> throw new IllegalArgumentException("a spell with no element weakens nothing");
        };
    }

    private static Statistic statistic(Attribute attribute) {
        return Statistic.valueOf(attribute.name());
    }
}
