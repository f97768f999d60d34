package com.example.bot;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class BrawlerTest {
    @Test
    void beatsTheRandomBot() {
        assertTrue(Contest.winsAgainst("random").low() > 0.5);
    }

    @Test
    void stillHasSomethingToLearnFromTheGreedyBot() {
        assertTrue(Contest.winsAgainst("greedy").high() < 0.5);
    }
}
