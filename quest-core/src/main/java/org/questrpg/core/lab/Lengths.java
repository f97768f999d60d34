package org.questrpg.core.lab;

import com.google.common.base.Preconditions;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;

/** How long some games or fights were. Lengths are kept to three significant digits, so any number of them fits. */
public final class Lengths {
    private static final int EXACT_BELOW = 1000;
    private static final int BUCKETS_PER_DIGIT = 900;

    private long[] buckets = new long[0];
    private long count;
    private long total;

    Lengths() {}

    /** How many there were. */
    public long count() {
        return count;
    }

    long total() {
        return total;
    }

    /** Their mean; 0 if there were none. */
    public double mean() {
        return count == 0 ? 0 : (double) total / count;
    }

    /** The least length that this share of them, from 0 to 1, did not pass; 0 if there were none. */
    public int quantile(double share) {
        Preconditions.checkArgument(share >= 0 && share <= 1, "a share is from 0 to 1, not %s", share);
        long left = Math.max(1, (long) Math.ceil(share * count));
        for (int bucket = 0; bucket < buckets.length; bucket++) {
            left -= buckets[bucket];
            if (left <= 0) {
                return lengthOf(bucket);
            }
        }
        return 0;
    }

    /** How often each length occurred, the shortest first. */
    public SortedMap<Integer, Long> counts() {
        SortedMap<Integer, Long> counts = new TreeMap<>();
        for (int bucket = 0; bucket < buckets.length; bucket++) {
            if (buckets[bucket] > 0) {
                counts.put(lengthOf(bucket), buckets[bucket]);
            }
        }
        return counts;
    }

    void add(int length) {
        int bucket = bucketOf(length);
        makeRoom(bucket + 1);
        buckets[bucket]++;
        count++;
        total += length;
    }

    void add(Lengths other) {
        makeRoom(other.buckets.length);
        for (int bucket = 0; bucket < other.buckets.length; bucket++) {
            buckets[bucket] += other.buckets[bucket];
        }
        count += other.count;
        total += other.total;
    }

    private void makeRoom(int size) {
        if (size > buckets.length) {
            buckets = Arrays.copyOf(buckets, size);
        }
    }

    private static int bucketOf(int length) {
        return length < EXACT_BELOW ? length : BUCKETS_PER_DIGIT + bucketOf(length / 10);
    }

    private static int lengthOf(int bucket) {
        return bucket < EXACT_BELOW ? bucket : 10 * lengthOf(bucket - BUCKETS_PER_DIGIT);
    }
}
