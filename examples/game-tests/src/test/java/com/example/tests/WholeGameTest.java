package com.example.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.questrpg.content.Catalogs;
import org.questrpg.core.Bot;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.Outcome;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestBots;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;

/** A seed fixes a whole game, so a test can play one to its end. */
class WholeGameTest {
    private final QuestGame game = new QuestGame(Catalogs.quest());

    @Test
    void theGreedyBotReachesLevelTen() {
        Match<QuestAction, QuestView> match = play(42, event -> {});

        assertEquals(Outcome.Ending.GOAL_REACHED, match.outcome().orElseThrow().ending());
        assertEquals(
                10,
                match.view().heroes().stream()
                        .mapToInt(QuestView.HeroView::level)
                        .max()
                        .orElseThrow());
    }

    @Test
    void aSeedAlwaysGivesTheSameEvents() {
        assertEquals(events(42), events(42));
        assertNotEquals(events(42), events(43));
    }

    private List<Event> events(long seed) {
        List<Event> events = new ArrayList<>();
        play(seed, events::add);
        return events;
    }

    private Match<QuestAction, QuestView> play(long seed, Consumer<Event> listener) {
        Match<QuestAction, QuestView> match = game.start(QuestSetup.of("bram", "ilse"), Dice.seeded(seed));
        match.onEvent(listener);
        Bot<QuestAction, QuestView> bot = QuestBots.greedy();
        while (match.outcome().isEmpty()) {
            match.apply(bot.choose(match.turn()));
        }
        return match;
    }
}
