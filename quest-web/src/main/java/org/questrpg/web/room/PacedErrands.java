package org.questrpg.web.room;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which connection each paced errand waits for, so that it never runs ahead of what its player has seen. */
final class PacedErrands {
    private final Map<Integer, Viewer> bySeat = new HashMap<>();

    /** Makes a seat's errand wait for a client, which has shown this step. */
    void assign(int seat, Client client, int step) {
        bySeat.put(seat, new Viewer(client, step));
    }

    void release(int seat) {
        bySeat.remove(seat);
    }

    void shown(Client client, int step) {
        seatsOf(client).forEach(seat -> assign(seat, client, step));
    }

    List<Integer> seatsOf(Client client) {
        return bySeat.entrySet().stream()
                .filter(entry -> entry.getValue().client() == client)
                .map(Map.Entry::getKey)
                .toList();
    }

    boolean isPaced(int seat) {
        return bySeat.containsKey(seat);
    }

    boolean isBehind(int seat, int step) {
        Viewer viewer = bySeat.get(seat);
        return viewer != null && viewer.shownStep() != step;
    }

    private record Viewer(Client client, int shownStep) {}
}
