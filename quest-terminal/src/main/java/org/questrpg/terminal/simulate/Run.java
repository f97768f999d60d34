package org.questrpg.terminal.simulate;

import java.util.LinkedHashMap;
import java.util.Map;
import org.questrpg.content.json.Messages;
import org.questrpg.core.lab.Findings;
import org.questrpg.core.lab.Tally;

/** A trial that has been played, and how long that took. */
record Run(Trial trial, Batch batch, Tally tally, Findings findings, long nanos) {
    long actionsPerSecond() {
        return Math.round(tally.actions() * 1e9 / Math.max(1, nanos));
    }

    /** What {@code --json} prints of this run. Its keys are promised. Seeds are text, as in play. */
    Map<String, Object> json(String game) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("game", game);
        json.put("catalog", trial.catalog());
        json.put("bots", trial.bots());
        json.put("seed", Long.toString(batch.seed()));
        json.put("first", batch.first());
        json.put("games", tally.games());
        json.put("actions", tally.actions());
        json.put("actionsPerSecond", actionsPerSecond());
        json.put("maxActions", trial.maxActions());
        json.putAll(Messages.tally(tally, findings));
        return json;
    }

    /** Whether the seats play against each other, so that it matters which of them wins. */
    boolean isContest() {
        return trial.bots().size() > 1;
    }
}
