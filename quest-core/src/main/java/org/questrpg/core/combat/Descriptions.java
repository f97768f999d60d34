package org.questrpg.core.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Joins the clauses that effects give into sentences, so that what a player reads cannot be out of date. */
final class Descriptions {
    private Descriptions() {}

    static String of(List<Effect> effects, Mechanics mechanics) {
        String clauses = clauses(effects, mechanics);
        return clauses.isEmpty() ? "" : Character.toUpperCase(clauses.charAt(0)) + clauses.substring(1) + ".";
    }

    static String of(Status status, Mechanics mechanics) {
        Vocabulary vocabulary = mechanics.vocabulary();
        List<String> sentences = new ArrayList<>();
        status.text().ifPresent(sentences::add);
        if (status.stuns()) {
            sentences.add("Cannot act.");
        }
        if (status.taunts()) {
            sentences.add("Draws every move that is aimed at one foe.");
        }
        if (!status.modifiers().isEmpty()) {
            List<String> figures = new ArrayList<>();
            status.modifiers()
                    .forEach((key, figure) -> figures.add((figure < 0 ? "" : "+") + figure + "% "
                            + vocabulary.modifier(key).words()));
            String stacks = status.maxStacks() > 1 ? " for each stack, up to " + status.maxStacks() : "";
            sentences.add(String.join(", ", figures) + stacks + ".");
        }
        for (Status.Reaction reaction : status.triggers()) {
            sentences.add(
                    vocabulary.trigger(reaction.when()).words() + ", " + clauses(reaction.effects(), mechanics) + ".");
        }
        return String.join(" ", sentences);
    }

    /** A gain or a loss of something, by the sign of the amount. */
    static String transfer(int amount, String what, Target aim) {
        if (aim == Target.SELF) {
            return (amount < 0 ? "loses " : "gains ") + what;
        }
        return amount < 0 ? "takes " + what + " from " + aim.words() : "gives " + aim.words() + " " + what;
    }

    private static String clauses(List<Effect> effects, Mechanics mechanics) {
        return effects.stream().map(effect -> clause(effect, mechanics)).collect(Collectors.joining(", then "));
    }

    private static String clause(Effect effect, Mechanics mechanics) {
        StringBuilder clause = new StringBuilder(effect.describe(mechanics));
        effect.onlyIf().ifPresent(test -> clause.append(" if ").append(test.describe(effect.aim(), mechanics)));
        effect.unless().ifPresent(test -> clause.append(" unless ").append(test.describe(effect.aim(), mechanics)));
        return effect.chance() == 100 ? clause.toString() : clause + " (" + effect.chance() + "% chance)";
    }
}
