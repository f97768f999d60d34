package org.questrpg.core.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Draws numbers, each for a named purpose. Dice are not thread-safe. */
public sealed interface Dice permits SeededDice, ScriptedDice, GeneratorDice {
    /** One percent. Chances are counted in hundredths of a percent. */
    int PERCENT = 100;

    /** The chance of what always happens. */
    int CERTAIN = 100 * PERCENT;

    /** Dice that give the same draws for a seed on every machine and in every release. Only these can be saved. */
    static Dice seeded(long seed) {
        return new SeededDice(seed);
    }

    /** Dice for tests: they give the draws that are scripted, and leave other purposes to the seed. */
    static ScriptedDice scripted(long seed) {
        return new SeededDice(seed).scripted();
    }

    /** Dice that take every draw from one generator. */
    static Dice from(RandomGenerator generator) {
        return new GeneratorDice(generator);
    }

    /** Draws a number from {@code low} to {@code high}, both included, each as likely as any other. */
    int between(Purpose purpose, int low, int high);

    /** Draws an index from 0 to {@code size - 1}. */
    default int index(Purpose purpose, int size) {
        return between(purpose, 0, size - 1);
    }

    /** Draws the index of one of a list's elements. Unlike a bare index, it can be {@link ScriptedDice#fix fixed} by id. */
    default int index(Purpose purpose, List<?> from) {
        return index(purpose, from.size());
    }

    /** Draws whether something happens, given its chance in hundredths of a percent. */
    default boolean chance(Purpose purpose, int chance) {
        return index(purpose, CERTAIN) < chance;
    }

    /** Draws different elements of a list: this many, or all that there are, in the order drawn. */
    default <T> List<T> sample(Purpose purpose, List<T> from, int count) {
        List<T> left = new ArrayList<>(from);
        List<T> drawn = new ArrayList<>();
        while (drawn.size() < count && !left.isEmpty()) {
            drawn.add(left.remove(index(purpose, left)));
        }
        return List.copyOf(drawn);
    }

    /** Draws a seed for other dice. */
    default long seed(Purpose purpose) {
        long high = index(purpose, Integer.MAX_VALUE);
        return high << Integer.SIZE | index(purpose, Integer.MAX_VALUE);
    }
}
