package org.questrpg.modes.expedition;

import java.util.List;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Ware;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.StatusView;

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
                            new Gist(potion.effects(), content.mechanics)
                                    .words()
                                    .replace(Gist.ONE, ""),
                            "A potion costs no turn.")
                    .explaining(potion.effects(), content.mechanics);
        }
        return spell((Good.Spell) good, ((Good.Spell) good).mana());
    }

    Ware spell(Good.Spell spell, long mana) {
        String element = Json.name(spell.element());
        return new Ware(
                        spell.name(),
                        Picture.of("spell-" + element),
                        element + ", " + mana + " mana",
                        content.mechanics.describe(spell.effects()))
                .explaining(spell.effects(), content.mechanics);
    }

    Ware of(AbilityView skill) {
        return Ware.of(skill).explaining(content.mechanics.ability(skill.id()).effects(), content.mechanics);
    }

    Ware of(StatusView relic) {
        List<Effect> effects = content.mechanics.status(relic.id()).triggers().stream()
                .flatMap(trigger -> trigger.effects().stream())
                .toList();
        return Ware.of(relic).explaining(effects, content.mechanics);
    }
}
