package org.questrpg.core.economy;

import com.google.common.base.Preconditions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * A bag: stacks of items, in the order in which they were first put in.
 *
 * @param <I> the game's items
 */
public final class Inventory<I extends Item> {
    private static final int USUAL_STACKS = 8;

    // Bots look into bags on every step, and a bag holds a handful of stacks: scanning an array beats a hash table.
    private Item[] items;
    private int[] idHashes;
    private int[] counts;
    private int size;
    // A bit for the hash of each id that is here, so that most searches for what is not here need no scan. Without
    // it, bots play Monopoly RPG about 6% slower.
    private long idBits;

    /** An empty bag. */
    public Inventory() {
        items = new Item[USUAL_STACKS];
        idHashes = new int[USUAL_STACKS];
        counts = new int[USUAL_STACKS];
    }

    /** A copy, for forking a match. */
    public Inventory(Inventory<I> other) {
        items = other.items.clone();
        idHashes = other.idHashes.clone();
        counts = other.counts.clone();
        size = other.size;
        idBits = other.idBits;
    }

    /** How many different items it holds. */
    public int size() {
        return size;
    }

    /** The item in a row, counted from 0. */
    @SuppressWarnings("unchecked") // Only add puts items in.
    public I get(int row) {
        return (I) items[Objects.checkIndex(row, size)];
    }

    /** One of each item that it holds now. */
    public List<I> items() {
        List<I> held = new ArrayList<>(size());
        for (int row = 0; row < size(); row++) {
            held.add(get(row));
        }
        return Collections.unmodifiableList(held);
    }

    /** How many of an item it holds. */
    public int count(I item) {
        int row = rowOf(item);
        return row < 0 ? 0 : counts[row];
    }

    /** Whether it holds any of an item. */
    public boolean has(I item) {
        return rowOf(item) >= 0;
    }

    /** Whether one more of an item would fit. */
    public boolean hasRoomFor(I item) {
        return count(item) < item.stackLimit();
    }

    /** Puts in one of an item that there is room for. */
    public void add(I item) {
        Preconditions.checkArgument(hasRoomFor(item), "no room for %s", item);
        int row = rowOf(item);
        if (row >= 0) {
            counts[row]++;
            return;
        }
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
            idHashes = Arrays.copyOf(idHashes, 2 * size);
            counts = Arrays.copyOf(counts, 2 * size);
        }
        put(size++, item, item.id().hashCode(), 1);
    }

    /** Takes out one of an item that it holds. */
    public void remove(I item) {
        int row = rowOf(item);
        Preconditions.checkArgument(row >= 0, "there is no %s to remove", item);
        if (--counts[row] == 0) {
            size--;
            idBits = 0;
            for (int to = 0; to < size; to++) {
                int from = to < row ? to : to + 1;
                put(to, items[from], idHashes[from], counts[from]);
            }
        }
    }

    private void put(int row, Item item, int idHash, int count) {
        items[row] = item;
        idHashes[row] = idHash;
        counts[row] = count;
        idBits |= 1L << idHash;
    }

    @SuppressWarnings("ReferenceEquality") // It only saves comparing the ids.
    private int rowOf(I item) {
        String id = item.id();
        int idHash = id.hashCode();
        if ((idBits & 1L << idHash) == 0) {
            return -1;
        }
        for (int row = 0; row < size; row++) {
            if (idHashes[row] == idHash
                    && (items[row] == item || items[row].id().equals(id))) {
                return row;
            }
        }
        return -1;
    }
}
