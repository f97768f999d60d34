package org.questrpg.core.economy;

import com.google.common.base.Preconditions;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;

/**
 * A bag: stacks of items, in the order in which they were first put in.
 *
 * @param <I> the game's items
 */
public final class Inventory<I extends Item> {
    // A bag holds a handful of stacks, so a scan is quicker than a hash table, and so is a copy.
    private final List<Pile<I>> piles = new ArrayList<>();

    private record Pile<I extends Item>(String id, I item, int count) {}

    /** An empty bag. */
    public Inventory() {}

    /** A copy, for forking a match. */
    public Inventory(Inventory<I> other) {
        piles.addAll(other.piles);
    }

    /** How many different items it holds. */
    public int size() {
        return piles.size();
    }

    /** The item in a row, counted from 0. */
    public I get(int row) {
        return piles.get(row).item();
    }

    /** One of each item that it holds now. */
    public List<I> items() {
        return List.copyOf(Lists.transform(piles, Pile::item));
    }

    /** How many of an item it holds. */
    public int count(I item) {
        int row = rowOf(item);
        return row < 0 ? 0 : piles.get(row).count();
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
        if (row < 0) {
            piles.add(new Pile<>(item.id(), item, 1));
        } else {
            change(row, 1);
        }
    }

    /** Takes out one of an item that it holds. */
    public void remove(I item) {
        int row = rowOf(item);
        Preconditions.checkArgument(row >= 0, "there is no %s to remove", item);
        if (piles.get(row).count() == 1) {
            piles.remove(row);
        } else {
            change(row, -1);
        }
    }

    private void change(int row, int difference) {
        Pile<I> pile = piles.get(row);
        piles.set(row, new Pile<>(pile.id(), pile.item(), pile.count() + difference));
    }

    private int rowOf(I item) {
        String id = item.id();
        for (int row = 0; row < piles.size(); row++) {
            if (piles.get(row).id().equals(id)) {
                return row;
            }
        }
        return -1;
    }
}
