package org.questrpg.core.dice;

import com.google.common.base.Preconditions;
import java.util.Arrays;
import java.util.List;

/** Dice on SplitMix64, with one stream for each family of purposes. A seed and the count of draws are all its state. */
public final class SeededDice implements Dice {
    // Six for good: a seventh would move every number of every seed. A new purpose shares one of them.
    private static final int STREAMS = 6;
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private final long seed;
    private final long key;
    private final long[] draws = new long[STREAMS];

    SeededDice(long seed) {
        this.seed = seed;
        this.key = mix(seed + GOLDEN_GAMMA);
    }

    /**
     * Dice that go on where others stopped, for opening a save. Starting or forking a match takes them back to the start.
     *
     * @throws IllegalArgumentException unless there is a count, of 0 or more, for each stream
     */
    public static SeededDice resume(long seed, List<Long> draws) {
        Preconditions.checkArgument(draws.size() == STREAMS, "expected %s counts, found %s", STREAMS, draws.size());
        SeededDice dice = new SeededDice(seed);
        for (int stream = 0; stream < STREAMS; stream++) {
            Preconditions.checkArgument(draws.get(stream) >= 0, "a count of draws cannot be negative");
            dice.draws[stream] = draws.get(stream);
        }
        return dice;
    }

    /** The seed. */
    public long seed() {
        return seed;
    }

    /** Scripted dice that leave what is not scripted to these, from where they stand. */
    public ScriptedDice scripted() {
        return new ScriptedDice(this);
    }

    /** How many numbers each stream has given. */
    public List<Long> draws() {
        return Arrays.stream(draws).boxed().toList();
    }

    @Override
    public int between(Purpose purpose, int low, int high) {
        Preconditions.checkArgument(low <= high, "the range is empty");
        // Stream s takes every sixth number of one SplitMix64 sequence, so no two streams can ever overlap.
        long position = draws[purpose.stream]++ * STREAMS + purpose.stream;
        long bits = mix(key + position * GOLDEN_GAMMA) >>> 1;
        long span = (long) high - low + 1;
        // Scaling 63 bits is fair to within 2^-31 of a share, and unlike rejection it always costs one draw.
        return (int) (low + Math.multiplyHigh(bits, span << 1));
    }

    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
