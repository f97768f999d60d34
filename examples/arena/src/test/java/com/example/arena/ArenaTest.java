package com.example.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.arena.Career.Move;
import com.example.arena.Career.View;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Bot;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Bots;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.lab.Lab;
import org.questrpg.core.lab.Rate;
import org.questrpg.testkit.GameContract;

/** The kit checks forks, saves, replays and scenes. The parser, the bots and the statistics are the engine's too. */
class ArenaTest extends GameContract<Arena.Setup, Move, View> {
    private static final Arena.Setup SETUP = new Arena.Setup();

    ArenaTest() {
        super(new Arena(), Career.class, List.of(SETUP));
    }

    @Test
    void theSearchBotWinsMoreOftenThanChance() {
        assertTrue(wins(Bots.search(Bots.random(), 500)).low()
                > wins(Bots.random()).high());
    }

    @Test
    void typedMovesAreReadAndChecked() {
        Match<Move, View> match = game().start(SETUP, Dice.seeded(1));

        assertThrows(IllegalActionException.class, () -> match.apply("lunge"));
        match.apply("FIGHT");

        assertEquals(List.of(Career.STRIKE, Career.LUNGE), match.legalActions());
    }

    private Rate wins(Bot<Move, View> bot) {
        return Lab.of(game(), SETUP, List.of(bot)).play(42, 0, 500).winsBySeat().get(0);
    }
}
