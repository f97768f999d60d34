package org.questrpg.core.internal;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.core.Action;
import org.questrpg.core.History;
import org.questrpg.core.Match;

/** Keeps a match's history as it grows. */
final class Recorder {
    private final List<String> actions = new ArrayList<>();
    private final List<String> hashes = new ArrayList<>();

    Recorder() {}

    Recorder(History earlier) {
        actions.addAll(earlier.actions());
        hashes.addAll(earlier.hashes());
    }

    void record(Action action, Match<?, ?> match) {
        actions.add(action.text());
        if (actions.size() % History.HASH_INTERVAL == 0) {
            hashes.add(match.hash());
        }
    }

    List<String> actionsSince(int firstStep) {
        return List.copyOf(actions.subList(firstStep, actions.size()));
    }

    List<String> hashesSince(int firstStep) {
        return List.copyOf(hashes.subList(firstStep / History.HASH_INTERVAL, hashes.size()));
    }

    History history() {
        return new History(actions, hashes);
    }
}
