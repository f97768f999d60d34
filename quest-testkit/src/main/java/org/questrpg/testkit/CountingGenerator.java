package org.questrpg.testkit;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Seeded numbers that know how many were drawn, which shows whether something rolled a match's dice. */
final class CountingGenerator implements RandomGenerator {
    private final SplittableRandom numbers;
    private long draws;

    CountingGenerator(long seed) {
        numbers = new SplittableRandom(seed);
    }

    @Override
    public long nextLong() {
        draws++;
        return numbers.nextLong();
    }

    long draws() {
        return draws;
    }
}
