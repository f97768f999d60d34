package org.questrpg.modes.expedition;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.text.Figures;
import org.questrpg.core.combat.ChangeMana;
import org.questrpg.core.combat.ChangeMoney;
import org.questrpg.core.combat.Cleanse;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.GiveStatus;
import org.questrpg.core.combat.Heal;
import org.questrpg.core.combat.Hurt;
import org.questrpg.core.combat.Measure;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Raise;
import org.questrpg.core.combat.Target;

/** A list of effects in few enough words for one row: "-30 coins; everyone +1 strength, +1 dexterity". */
record Gist(List<Effect> effects, Mechanics mechanics) {
    static final String ONE = "one hero ";

    String words() {
        StringBuilder words = new StringBuilder();
        Target last = null;
        for (Effect effect : effects) {
            String whom = effect.aim() == Target.ALLIES ? "everyone " : effect.aim() == Target.ALLY ? ONE : "";
            words.append(last == null ? whom : last == effect.aim() ? ", " : "; " + whom)
                    .append(part(effect));
            last = effect.aim();
        }
        return words.toString();
    }

    private String part(Effect effect) {
        if (effect.onlyIf().isPresent() || effect.unless().isPresent()) {
            return mechanics.describe(List.of(effect));
        }
        return change(effect) + (effect.chance() == 100 ? "" : " (" + effect.chance() + "% chance)");
    }

    private String change(Effect effect) {
        if (effect instanceof Heal heal) {
            return amount(heal.amount(), effect, "HP");
        } else if (effect instanceof Hurt hurt) {
            return amount(-hurt.amount(), effect, "HP");
        } else if (effect instanceof ChangeMana mana) {
            return amount(mana.amount(), effect, "mana");
        } else if (effect instanceof ChangeMoney money) {
            return amount(money.amount(), effect, "coins");
        } else if (effect instanceof ChangeDaylight daylight) {
            return amount(daylight.amount(), effect, "daylight");
        } else if (effect instanceof Raise raise) {
            return amount(raise.amount(), effect, raise.stat().words());
        } else if (effect instanceof GiveStatus gift) {
            return mechanics.status(gift.status()).name()
                    + (gift.turns() == 0 ? "" : " for " + Figures.count(gift.turns(), "turn"));
        }
        return effect instanceof FindRelic
                ? "a relic"
                : effect instanceof Cleanse cleanse && cleanse.status().isEmpty()
                        ? "cured"
                        : effect.describe(mechanics);
    }

    private String amount(int amount, Effect effect, String unit) {
        boolean ofFullHp = unit.equals("HP") && effect.of().equals(Optional.of(Measure.FULL_HP.key()));
        return (amount < 0 ? "-" : "+")
                + (ofFullHp ? Math.abs(amount) + "% HP" : mechanics.describe(Math.abs(amount), effect.of(), unit));
    }

    /** A list gives its cost first, so the drawing is of its last effect. */
    Picture picture() {
        Effect effect = Iterables.getLast(effects);
        return Picture.of(
                effect instanceof FindRelic
                        ? "tile-chest-open"
                        : effect instanceof ChangeMoney
                                ? "coin"
                                : effect instanceof ChangeDaylight
                                        ? "daylight"
                                        : effect instanceof Raise
                                                ? "anvil"
                                                : Iterables.any(effects, Heal.class::isInstance)
                                                        ? "heart"
                                                        : effect instanceof ChangeMana ? "drop" : "star");
    }
}
