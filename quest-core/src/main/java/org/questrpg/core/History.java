package org.questrpg.core;

import java.util.List;

/**
 * What has been played, in enough detail to play it again and check the result.
 *
 * @param actions the text of every accepted action, in order
 * @param hashes the state's hash after each {@value #HASH_INTERVAL} actions
 */
public record History(List<String> actions, List<String> hashes) {
    /** How many actions lie between two hashes. */
    public static final int HASH_INTERVAL = 100;

    /** Copies the lists. */
    public History {
        actions = List.copyOf(actions);
        hashes = List.copyOf(hashes);
    }
}
