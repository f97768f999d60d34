package org.questrpg.core.combat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The statuses that one fighter bears, in the order in which they were given. Lasting ones, from gear and relics, come
 * first and hold outside fights too. The others end with the fight. It is immutable, so forks share it.
 */
public final class Statuses {
    static final int MOST_TURNS = 100;
    static final Statuses NONE = new Statuses(new Held[0]);

    private final Held[] held;
    private final boolean stuns;
    private final boolean taunts;

    /** {@code turns} counts the ends of the bearer's turns that it has left, and is 0 if it does not run out. */
    record Held(Status status, int turns, int stacks, boolean lasting) {}

    private Statuses(Held[] held) {
        this.held = held;
        boolean anyStuns = false;
        boolean anyTaunts = false;
        for (Held one : held) {
            anyStuns |= one.status.stuns();
            anyTaunts |= one.status.taunts();
        }
        this.stuns = anyStuns;
        this.taunts = anyTaunts;
    }

    /** Whether one of them has this id. */
    public boolean has(String id) {
        return stacks(id) > 0;
    }

    /** How many stacks there are of the status with this id, or 0. */
    public int stacks(String id) {
        for (Held one : held) {
            if (one.status.id().equals(id)) {
                return one.stacks;
            }
        }
        return 0;
    }

    /** A modifier, added up over statuses and stacks. */
    public int total(Modifier modifier) {
        int total = 0;
        for (Held one : held) {
            Integer figure = one.status.modifiers().get(modifier.key());
            total += figure == null ? 0 : figure * one.stacks;
        }
        return total;
    }

    /** An amount changed by a modifier's percentage, rounded down, and never below 0. */
    public long scale(long amount, Modifier modifier) {
        return this == NONE ? amount : Blow.fraction(amount, percent(modifier), 100);
    }

    long percent(Modifier modifier) {
        return Math.max(0, 100 + total(modifier));
    }

    /** Whether the bearer's turn would pass. */
    public boolean stuns() {
        return stuns;
    }

    /** Whether foes' single-target moves come to the bearer. */
    public boolean taunts() {
        return taunts;
    }

    /** All of them, for showing. A view tells of {@link Battle#stun} by its own flag. */
    public List<StatusView> views(Mechanics mechanics) {
        return Arrays.stream(held)
                .filter(one -> !one.status.is(Status.STUN))
                .map(one -> StatusView.of(one.status, one.turns, one.stacks, one.lasting, mechanics))
                .toList();
    }

    boolean reactsTo(Trigger trigger) {
        for (Held one : held) {
            for (int i = 0; i < one.status.triggers().size(); i++) {
                if (one.status.triggers().get(i).when().equals(trigger.key())) {
                    return true;
                }
            }
        }
        return false;
    }

    int size() {
        return held.length;
    }

    Held get(int index) {
        return held[index];
    }

    int indexOf(Status status) {
        for (int i = 0; i < held.length; i++) {
            if (held[i].status.is(status)) {
                return i;
            }
        }
        return -1;
    }

    /** A second giving keeps the longer time and adds a stack. It changes nothing about a lasting status. */
    Statuses with(Status status, int turns, boolean lasting) {
        int index = indexOf(status);
        if (index < 0) {
            return with(new Held(status, turns, 1, lasting));
        }
        Held old = held[index];
        int longer = old.turns == 0 || turns == 0 ? 0 : Math.max(old.turns, turns);
        int stacks = Math.min(status.maxStacks(), old.stacks + 1);
        if (old.lasting != lasting || (longer == old.turns && stacks == old.stacks)) {
            return this;
        }
        Held[] changed = held.clone();
        changed[index] = new Held(status, longer, stacks, lasting);
        return new Statuses(changed);
    }

    Statuses with(Held added) {
        Held[] more = Arrays.copyOf(held, held.length + 1);
        more[held.length] = added;
        return new Statuses(more);
    }

    Statuses withLasting(List<Status> lasting) {
        Statuses changed = NONE;
        for (int i = 0; i < lasting.size(); i++) {
            changed = changed.with(lasting.get(i), 0, true);
        }
        for (Held one : held) {
            changed = one.lasting || changed.indexOf(one.status) >= 0 ? changed : changed.with(one);
        }
        return changed;
    }

    List<Status> removable(Predicate<Status> which) {
        List<Status> found = new ArrayList<>();
        for (Held one : held) {
            if (!one.lasting && which.test(one.status)) {
                found.add(one.status);
            }
        }
        return found;
    }

    Statuses without(Status status) {
        return changeEach(one -> one.status.is(status) ? null : one);
    }

    Statuses afterTurn() {
        return changeEach(one -> switch (one.turns) {
            case 0 -> one;
            case 1 -> null;
            default -> new Held(one.status, one.turns - 1, one.stacks, false);
        });
    }

    Statuses afterFight() {
        return changeEach(one -> one.lasting ? one : null);
    }

    /** Replaces each status, or drops it for null. Most turns change nothing, and then nothing is allocated. */
    @SuppressWarnings("ReferenceEquality")
    private Statuses changeEach(Function<Held, @Nullable Held> change) {
        Held[] changed = held;
        int size = 0;
        for (Held one : held) {
            Held next = change.apply(one);
            if (next != one && changed == held) {
                changed = held.clone();
            }
            if (next != null && changed != held) {
                changed[size] = next;
            }
            size += next == null ? 0 : 1;
        }
        return changed == held ? this : size == 0 ? NONE : new Statuses(Arrays.copyOf(changed, size));
    }
}
