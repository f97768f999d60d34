package org.questrpg.content.store;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.questrpg.core.Range;

/** How a file says that a bot holds a seat. */
record SeatedBot(@Range int seat, String bot) {
    static List<SeatedBot> listOf(Map<Integer, String> bots) {
        return bots.entrySet().stream()
                .map(held -> new SeatedBot(held.getKey(), held.getValue()))
                .toList();
    }

    static Map<Integer, String> bySeat(List<SeatedBot> bots) {
        Map<Integer, String> names = new TreeMap<>();
        for (SeatedBot held : bots) {
            if (names.put(held.seat, held.bot) != null) {
                throw Problems.at("bots", "seat " + held.seat + " is given twice");
            }
        }
        return names;
    }
}
