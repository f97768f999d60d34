package org.questrpg.core.dice;

import java.util.random.RandomGenerator;

/** Dice on a caller's generator, which feeds every purpose. */
final class GeneratorDice implements Dice {
    private final RandomGenerator generator;

    GeneratorDice(RandomGenerator generator) {
        this.generator = generator;
    }

    @Override
    public int between(Purpose purpose, int low, int high) {
        return low + generator.nextInt(Math.addExact(Math.subtractExact(high, low), 1));
    }
}
