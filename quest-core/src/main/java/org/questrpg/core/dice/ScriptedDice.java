package org.questrpg.core.dice;

import com.google.common.base.Preconditions;
import com.google.common.primitives.Ints;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Dice whose draws a test decides. The script can be added to while the match runs.
 *
 * <pre>{@code
 * Dice.scripted(1).then(Purpose.MOVE, 4, 2).then(Purpose.HIT, false).always(Purpose.HIT, true)
 * }</pre>
 *
 * <p>Once {@code then} has scripted a purpose, a draw for it that is missing or out of range throws {@link IllegalStateException}.
 * That happens in the middle of an action, so the match cannot be played on.
 */
public final class ScriptedDice implements Dice {
    private final SeededDice unscripted;
    private final FixedDraws fixed = new FixedDraws();
    private final Map<Purpose, Deque<Object>> queued = new EnumMap<>(Purpose.class);
    private final Map<Purpose, Object> standing = new EnumMap<>(Purpose.class);

    ScriptedDice(SeededDice unscripted) {
        this.unscripted = unscripted;
    }

    /** The seed of the draws that are not scripted. */
    public long seed() {
        return unscripted.seed();
    }

    /**
     * Fixes the next draws of a purpose as a script's {@code dice} line does, and leaves later ones as they were. A value
     * that does not fit its draw throws {@link FixedDrawException} then.
     *
     * @param values {@code yes} or {@code no} for a chance, a number for a roll, and for a draw from a list the element's
     *     {@link Identified id}, constant, text or number, or else its index
     */
    public ScriptedDice fix(Purpose purpose, String... values) {
        fixed.add(purpose, List.of(values));
        return this;
    }

    /** The draws that were fixed or queued and have not been made, in order. A test that is over expects none. */
    public Map<Purpose, List<String>> unused() {
        Map<Purpose, List<String>> unused = new EnumMap<>(Purpose.class);
        for (Purpose purpose : Purpose.values()) {
            List<String> left = new ArrayList<>(fixed.left(purpose));
            queued.getOrDefault(purpose, new ArrayDeque<>()).forEach(draw -> left.add(draw.toString()));
            if (!left.isEmpty()) {
                unused.put(purpose, List.copyOf(left));
            }
        }
        return unused;
    }

    boolean isFixed(Purpose purpose) {
        return fixed.has(purpose);
    }

    /** Queues numbers. A chance is drawn from 0 to 9,999, and comes true when the number is below it. */
    public ScriptedDice then(Purpose purpose, int... numbers) {
        queue(purpose).addAll(Ints.asList(numbers));
        return this;
    }

    /** Queues whether chances come true. */
    public ScriptedDice then(Purpose purpose, boolean first, boolean... rest) {
        queue(purpose).add(first);
        for (boolean happens : rest) {
            queue(purpose).add(happens);
        }
        return this;
    }

    /** Gives this number whenever nothing is queued for the purpose. */
    public ScriptedDice always(Purpose purpose, int number) {
        standing.put(purpose, number);
        return this;
    }

    /** Decides the purpose's chance in this way whenever nothing is queued for it. */
    public ScriptedDice always(Purpose purpose, boolean happens) {
        standing.put(purpose, happens);
        return this;
    }

    @Override
    public int index(Purpose purpose, List<?> from) {
        return isFixed(purpose) ? fixed.index(purpose, from) : index(purpose, from.size());
    }

    @Override
    public int between(Purpose purpose, int low, int high) {
        if (isFixed(purpose)) {
            return fixed.between(purpose, low, high);
        }
        return isScripted(purpose) ? number(purpose, next(purpose), low, high) : unscripted.between(purpose, low, high);
    }

    @Override
    public boolean chance(Purpose purpose, int chance) {
        if (isFixed(purpose)) {
            return fixed.chance(purpose, chance);
        } else if (!isScripted(purpose)) {
            return unscripted.chance(purpose, chance);
        }
        Object draw = next(purpose);
        if (!(draw instanceof Boolean happens)) {
            return number(purpose, draw, 0, CERTAIN - 1) < chance;
        }
        boolean possible = happens ? chance > 0 : chance < CERTAIN;
        Preconditions.checkState(
                possible, "%s is scripted as %s, but its chance is %s%", purpose, happens, chance / PERCENT);
        return happens;
    }

    private Deque<Object> queue(Purpose purpose) {
        return queued.computeIfAbsent(purpose, unused -> new ArrayDeque<>());
    }

    private boolean isScripted(Purpose purpose) {
        return queued.containsKey(purpose) || standing.containsKey(purpose);
    }

    private Object next(Purpose purpose) {
        Object draw = queue(purpose).isEmpty()
                ? standing.get(purpose)
                : queue(purpose).remove();
        if (draw == null) {
            throw new IllegalStateException("the scripted draws for " + purpose + " have run out");
        }
        return draw;
    }

    private static int number(Purpose purpose, Object draw, int low, int high) {
        if (draw instanceof Integer number && number >= low && number <= high) {
            return number;
        }
        throw new IllegalStateException(
                purpose + " is scripted as " + draw + ", but must be from " + low + " to " + high);
    }
}
