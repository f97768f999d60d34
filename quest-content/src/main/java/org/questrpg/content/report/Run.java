package org.questrpg.content.report;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.questrpg.content.json.Messages;
import org.questrpg.core.lab.Findings;
import org.questrpg.core.lab.Tally;

/**
 * A trial that has been played.
 *
 * @param seed the run's seed
 * @param first the index of its first game
 * @param took how long it took
 */
public record Run(Trial trial, long seed, long first, Tally tally, Duration took) {
    Findings findings() {
        return trial.lab().findings(tally);
    }

    long actionsPerSecond() {
        return Math.round(tally.actions() * 1e9 / Math.max(1, took.toNanos()));
    }

    boolean hasFights() {
        return tally.fights().count() > 0;
    }

    /** Whether the seats play against each other, so that it matters which of them wins. */
    boolean isContest() {
        return trial.lab().botNames().size() > 1;
    }

    String seatName(int seat) {
        return "seat " + (seat + 1) + ", " + trial.lab().botNames().get(seat);
    }

    /** Its keys are promised. Seeds are text, as in play. */
    Map<String, Object> json(String game) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("game", game);
        json.put("catalog", trial.catalog());
        json.put("bots", trial.lab().botNames());
        json.put("seed", Long.toString(seed));
        json.put("first", first);
        json.put("games", tally.games());
        json.put("actions", tally.actions());
        json.put("actionsPerSecond", actionsPerSecond());
        json.put("maxActions", trial.lab().actionLimit());
        json.putAll(Messages.tally(tally, findings()));
        return json;
    }
}
