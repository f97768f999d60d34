package org.questrpg.core.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.Entry;
import org.questrpg.core.Key;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;

/** An event or a card: a text, and options to pick one of. Run the one picked with {@link EffectRun#outside}. */
public record Card(String id, String name, String text, List<Option> options) implements Entry {
    /** Copies the list. */
    public Card {
        options = List.copyOf(options);
    }

    /** One thing to do. A card's only option needs no name. */
    public record Option(Optional<String> name, @Key("do") List<Effect> effects) {
        /** Copies the list. */
        public Option {
            effects = List.copyOf(effects);
        }

        /** The money that it is sure to take from its user. */
        public long price() {
            long price = 0;
            for (Effect effect : effects) {
                price += effect instanceof ChangeMoney money ? money.price() : 0;
            }
            return price;
        }

        /** Whom its user picks. */
        public Pick pick() {
            return Pick.of(effects);
        }
    }

    /** A card as a player sees it. */
    public record View(String id, String name, String text, List<OptionView> options) {}

    /** An option with what it does, whom its user picks, and why it is closed, if it is. */
    public record OptionView(String name, String description, Pick pick, Optional<Refusal> refusal) {}

    /** Why the option with this index is closed, if it is: it costs more than there is, and another does not. */
    public Optional<Refusal> check(int index, long money) {
        if (index < 0 || index >= options.size()) {
            return Refusal.because(Reason.UNKNOWN_NAME, "There is no option " + (index + 1L) + ".");
        }
        long price = options.get(index).price();
        return price > money && options.stream().anyMatch(other -> other.price() <= money)
                ? Refusal.because(Reason.TOO_EXPENSIVE, "That costs " + price + ", and you have " + money + ".")
                : Optional.empty();
    }

    /** Pictures the card for somebody with this much money. */
    public View view(long money, Mechanics mechanics) {
        List<OptionView> views = new ArrayList<>();
        for (Option option : options) {
            String description = mechanics.describe(option.effects());
            views.add(
                    new OptionView(option.name().orElse(name), description, option.pick(), check(views.size(), money)));
        }
        return new View(id, name, text, List.copyOf(views));
    }
}
