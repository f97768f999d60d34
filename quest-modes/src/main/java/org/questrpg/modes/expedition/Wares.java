package org.questrpg.modes.expedition;

import java.util.List;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Ware;

/** The goods in words and pictures. */
record Wares(Content content) {
    static final Ware NO_WEAPON = new Ware("", Picture.of("weapon-sword"), "", "");

    Ware of(String id) {
        return of(content.get(Good.class, id));
    }

    Ware of(Good good) {
        if (good instanceof Good.Weapon weapon) {
            return new Ware(good.name(), Picture.item(good.id(), "blade"), "damage " + weapon.damage(), "")
                    .lending(weapon.statuses(), List.of(), content.mechanics);
        } else if (good instanceof Good.Armor armor) {
            return new Ware(good.name(), Picture.item(good.id(), "armor"), "blocks " + armor.reduction(), "")
                    .lending(armor.statuses(), List.of(), content.mechanics);
        } else if (good instanceof Good.Potion potion) {
            return new Ware(
                    good.name(),
                    Picture.item(good.id(), "potion"),
                    "costs no turn",
                    content.mechanics.describe(potion.effects()));
        }
        return spell((Good.Spell) good, ((Good.Spell) good).mana());
    }

    Ware spell(Good.Spell spell, long mana) {
        String element = Json.name(spell.element());
        return new Ware(
                spell.name(),
                Picture.of("spell-" + element),
                element + ", " + mana + " mana",
                content.mechanics.describe(spell.effects()));
    }
}
