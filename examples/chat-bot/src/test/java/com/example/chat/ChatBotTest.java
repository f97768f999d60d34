package com.example.chat;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.questrpg.content.SaveException;

class ChatBotTest {
    private final Map<String, String> games = new HashMap<>();

    @Test
    void eachUserHasAGameThatOutlivesTheBot() throws SaveException {
        assertSays("ann", "hello", "Lead Bram Hollowell to level 3.");
        assertSays("bo", "hello", "Lead Bram Hollowell to level 3.");

        assertSays("ann", "buy short sword", "Bram Hollowell buys Short Sword for 400 coins (400 left).");
        assertSays("ann", "buy short sword", "already has the Short Sword");
        assertSays("bo", "inventory", "The bag is empty.");
    }

    @Test
    void aMessageThatMeansNothingChangesNothing() throws SaveException {
        assertSays("ann", "hello", "Commands:");
        String before = games.get("ann");

        assertSays("ann", "hlep", "Did you mean \"help\"?");

        assertEquals(before, games.get("ann"));
    }

    private void assertSays(String user, String message, String expected) throws SaveException {
        String answer = new ChatBot(games).answer(user, message);
        assertTrue(answer.contains(expected), answer);
    }
}
