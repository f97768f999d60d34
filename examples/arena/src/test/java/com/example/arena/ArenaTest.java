package com.example.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.arena.Arena.Move;
import com.example.arena.Arena.View;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Bot;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Bots;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.lab.Lab;
import org.questrpg.core.lab.Rate;

/** The arena has no parser, checks, hash, bots or statistics of its own. The engine brings them. */
class ArenaTest {
    private final Arena arena = new Arena();

    @Test
    void theSearchBotWinsMoreOftenThanChance() {
        Rate random = wins(Bots.random());
        Rate search = wins(Bots.search(Bots.random(), 500));

        System.out.printf("Games won: random %s, search %s, of %s%n", random.count(), search.count(), search.of());
        assertTrue(search.low() > random.high());
    }

    @Test
    void typedMovesAreReadAndChecked() {
        Match<Move, View> match = arena.start("Ada", Dice.seeded(1));

        assertThrows(IllegalActionException.class, () -> match.apply("lunge"));
        match.apply("FIGHT");

        assertEquals(List.of(new Move("strike"), new Move("lunge")), match.legalActions());
    }

    @Test
    void aForkLeavesTheMatchAsItWas() {
        Match<Move, View> match = arena.start("Ada", Dice.seeded(1));
        match.apply("fight");
        String before = match.hash();

        match.fork(Dice.seeded(2)).apply("lunge");

        assertEquals(before, match.hash());
    }

    private Rate wins(Bot<Move, View> bot) {
        return Lab.of(arena, "Ada", List.of(bot)).play(42, 0, 500).winsBySeat().get(0);
    }
}
