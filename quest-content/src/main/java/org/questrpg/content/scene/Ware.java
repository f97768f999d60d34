package org.questrpg.content.scene;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.content.text.Figures;
import org.questrpg.core.Action;
import org.questrpg.core.Refusal;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.GiveStatus;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Status;
import org.questrpg.core.combat.StatusView;
import org.questrpg.core.economy.Item;

/**
 * An item as it looks wherever it is shown: on a shelf, in a bag or in a fight's menu.
 *
 * @param detail what it is, in a few words
 * @param about a sentence on it, or empty
 */
public record Ware(String name, Picture picture, String detail, String about) {
    /** An ability, with its costs and a description that is made from its data. */
    public static Ware of(AbilityView ability) {
        String costs = Stream.of(
                        ability.mana() > 0 ? Figures.of(ability.mana()) + " mana" : "",
                        ability.cooldown() > 0 ? "cooldown " + ability.cooldown() : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return new Ware(ability.name(), Picture.of("ability-" + ability.id(), "star"), costs, ability.description());
    }

    /** A relic, or another status that outlasts a fight. */
    public static Ware of(StatusView relic) {
        return new Ware(relic.name(), Fights.relicPicture(relic.id()), "", relic.description());
    }

    /** Abilities as rows to read, for the end of a bag. */
    public static List<Choice> rows(List<AbilityView> abilities) {
        return abilities.stream()
                .map(ability -> of(ability).row().tag("ability").build())
                .toList();
    }

    /** The tag of an item in a bag: "in use", "×2", or nothing for what does not stack. */
    public static String carried(Item item, int count, boolean inUse) {
        return inUse ? "in use" : item.stackLimit() == 1 ? "" : "×" + count;
    }

    /** The tag of an item on a shelf: how many the customer has, and in two words why it is out of reach. */
    public static String onShelf(Item item, int owned, boolean inUse, Optional<Refusal> refusal) {
        String held = owned == 0 ? "" : item.stackLimit() == 1 && !inUse ? "owned" : carried(item, owned, inUse);
        String obstacle = refusal.map(why -> switch (why.reason()) {
                    case LEVEL_TOO_LOW -> "level " + item.level();
                    case TOO_EXPENSIVE -> "too dear";
                    default -> "";
                })
                .orElse("");
        return Stream.of(held, obstacle).filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
    }

    /** Starts a row that is only to be read. */
    public Choice.Builder row() {
        return on(Choice.row(name));
    }

    /** Starts the choice of doing something with it. */
    public Choice.Builder choice(Action action, String verb) {
        return on(Choice.of(action, verb, name));
    }

    /** Gives a choice its picture and its words. */
    public Choice.Builder on(Choice.Builder choice) {
        return choice.picture(picture).detail(detail).about(about);
    }

    /** The same with what its effects do. If it has no detail of its own, they are that too. */
    public Ware withEffects(List<Effect> effects, Mechanics mechanics) {
        String description = mechanics.describe(effects);
        return new Ware(name, picture, detail.isEmpty() ? description : detail, about).adding(description);
    }

    /** The same with the statuses and abilities that it lends, by name in its detail and in full in what is said of it. */
    public Ware lending(List<String> statuses, List<String> abilities, Mechanics mechanics) {
        Ware ware = this;
        for (Status status : mechanics.statuses(statuses)) {
            ware = ware.lending(status.name(), mechanics.describe(status));
        }
        for (Ability ability : mechanics.abilities(abilities)) {
            ware = ware.lending(ability.name(), mechanics.describe(ability.effects()));
        }
        return ware;
    }

    private Ware lending(String lent, String description) {
        return new Ware(name, picture, detail.isEmpty() ? lent : detail + ", " + lent, about)
                .adding(lent + ": " + description);
    }

    /** The same with what each status does that these effects give. */
    public Ware explaining(List<Effect> effects, Mechanics mechanics) {
        return adding(effects.stream()
                .flatMap(effect -> effect instanceof GiveStatus gift ? Stream.of(gift.status()) : Stream.empty())
                .distinct()
                .map(mechanics::status)
                .map(status -> status.name() + ": " + mechanics.describe(status))
                .collect(Collectors.joining(" ")));
    }

    /** The same with one more sentence about it. */
    public Ware adding(String sentence) {
        return new Ware(name, picture, detail, (about + " " + sentence).strip());
    }
}
