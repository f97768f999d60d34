package org.questrpg.core.dice;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Things to draw by weight. Each holds as many tickets as its weight, in order. It is immutable. */
public final class WeightedTable<T> {
    private final List<T> lines;
    private final int[] ticketsUpTo;
    private final boolean allWeighOne;

    /** A table of lines whose weights are not negative. */
    public WeightedTable(List<T> lines, ToIntFunction<T> weight) {
        this.lines = List.copyOf(lines);
        this.allWeighOne = lines.stream().allMatch(line -> weight.applyAsInt(line) == 1);
        this.ticketsUpTo = new int[lines.size()];
        for (int line = 0, tickets = 0; line < ticketsUpTo.length; line++) {
            tickets = Math.addExact(tickets, weight.applyAsInt(lines.get(line)));
            ticketsUpTo[line] = tickets;
        }
    }

    /** The lines, in order. */
    public List<T> lines() {
        return lines;
    }

    /** Draws one ticket, from a table that has any. With every weight 1, the ticket is the line's index. */
    public T draw(Purpose purpose, Dice dice) {
        if (dice instanceof ScriptedDice scripted && scripted.isFixed(purpose)) {
            List<T> possible = IntStream.range(0, lines.size())
                    .filter(line -> ticketsUpTo[line] > (line == 0 ? 0 : ticketsUpTo[line - 1]))
                    .mapToObj(lines::get)
                    .toList();
            return possible.get(dice.index(purpose, possible));
        }
        int ticket = dice.index(purpose, ticketsUpTo[ticketsUpTo.length - 1]);
        int line = allWeighOne ? ticket : 0;
        while (ticket >= ticketsUpTo[line]) {
            line++;
        }
        return lines.get(line);
    }
}
