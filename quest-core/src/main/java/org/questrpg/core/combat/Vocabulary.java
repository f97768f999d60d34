package org.questrpg.core.combat;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The words that one game's catalog may use. Start from {@link #STANDARD}. It is immutable. */
public final class Vocabulary {
    /** Every built-in word, for a game whose money is "gold". */
    public static final Vocabulary STANDARD = new Vocabulary(
            "gold",
            List.of(),
            List.of(
                    Modifier.DAMAGE_DEALT,
                    Modifier.DAMAGE_TAKEN,
                    Modifier.HEALING,
                    Modifier.MANA_COST,
                    Modifier.HIT_CHANCE,
                    Modifier.DODGE),
            List.of(
                    Trigger.FIGHT_START,
                    Trigger.TURN_START,
                    Trigger.HIT,
                    Trigger.STRUCK,
                    Trigger.DODGED,
                    Trigger.KILL,
                    Trigger.FIGHT_WON),
            List.of(Measure.FULL_HP, Measure.DAMAGE),
            List.of(Figure.values()));

    private final String currency;
    final List<Class<? extends Effect>> barred;
    final List<Modifier> modifiers;
    final List<Trigger> triggers;
    final List<Measure> measures;
    final List<Figure> figures;

    private Vocabulary(
            String currency,
            List<Class<? extends Effect>> barred,
            List<Modifier> modifiers,
            List<Trigger> triggers,
            List<Measure> measures,
            List<Figure> figures) {
        this.currency = currency;
        this.barred = barred;
        this.modifiers = modifiers;
        this.triggers = triggers;
        this.measures = measures;
        this.figures = figures;
    }

    /** What descriptions call money. */
    String currency() {
        return currency;
    }

    /** With another word for money, such as "coins". */
    public Vocabulary withCurrency(String word) {
        return new Vocabulary(word, barred, modifiers, triggers, measures, figures);
    }

    /** With a modifier of the game's own. */
    public Vocabulary with(Modifier modifier) {
        return new Vocabulary(currency, barred, plus(modifiers, modifier), triggers, measures, figures);
    }

    /** With a trigger of the game's own. */
    public Vocabulary with(Trigger trigger) {
        return new Vocabulary(currency, barred, modifiers, plus(triggers, trigger), measures, figures);
    }

    /** With an {@code of} word of the game's own. */
    public Vocabulary with(Measure measure) {
        return new Vocabulary(currency, barred, modifiers, triggers, plus(measures, measure), figures);
    }

    /** Without an effect that the game cannot use. */
    public Vocabulary without(Class<? extends Effect> effect) {
        return new Vocabulary(currency, plus(barred, effect), modifiers, triggers, measures, figures);
    }

    /** Without a figure that the game's fighters lack. Without mana, its effect, its modifier and costs go too. */
    public Vocabulary without(Figure figure) {
        boolean mana = figure == Figure.MANA;
        return new Vocabulary(
                currency,
                mana ? plus(barred, ChangeMana.class) : barred,
                mana ? minus(modifiers, Modifier.MANA_COST) : modifiers,
                triggers,
                measures,
                minus(figures, figure));
    }

    Modifier modifier(String key) {
        return find(modifiers, Modifier::key, key);
    }

    Trigger trigger(String key) {
        return find(triggers, Trigger::key, key);
    }

    Measure measure(String key) {
        return find(measures, Measure::key, key);
    }

    private static <W> W find(List<W> words, Function<W, String> keyOf, String key) {
        for (W word : words) {
            if (keyOf.apply(word).equals(key)) {
                return word;
            }
        }
        throw new IllegalArgumentException("this game's vocabulary has no " + key);
    }

    private static <W> List<W> plus(List<W> words, W word) {
        return Stream.concat(words.stream(), Stream.of(word)).toList();
    }

    private static <W> List<W> minus(List<W> words, W word) {
        return words.stream().filter(other -> !other.equals(word)).toList();
    }
}
