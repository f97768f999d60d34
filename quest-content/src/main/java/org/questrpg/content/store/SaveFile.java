package org.questrpg.content.store;

import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.questrpg.content.json.JsonTree;
import org.questrpg.core.Omittable;
import org.questrpg.core.text.Names;

/** The members of a save, as they are read. Those whose form depends on the game are bound later. */
record SaveFile(
        int format,
        String game,
        String engine,
        String seed,
        JsonTree setup,
        List<SeatedBot> bots,
        @Omittable boolean helped,
        JsonObject state,
        List<Long> draws,
        JsonTree catalog,
        List<String> actions,
        List<String> hashes,
        String checksum) {

    /** The members of a game's save, in the order in which they are written. */
    static Map<String, Object> members(SavedGame<?, ?> saved, Object catalog) {
        Map<String, Object> members = new LinkedHashMap<>();
        members.put("format", SaveFormat.VERSION);
        members.put("game", saved.game().id());
        members.put("engine", SaveFormat.ENGINE);
        members.put("seed", Long.toString(saved.seed()));
        members.put("setup", saved.setup());
        members.put("bots", SeatedBot.listOf(saved.position().bots()));
        if (saved.position().helped()) {
            members.put("helped", true);
        }
        members.put("state", saved.position().state());
        members.put("draws", saved.position().draws());
        members.put("catalog", catalog);
        members.put("actions", saved.history().actions());
        members.put("hashes", saved.history().hashes());
        members.put(Checksum.KEY, Checksum.of(members));
        return members;
    }

    long seedValue() {
        try {
            return Long.parseLong(seed);
        } catch (NumberFormatException e) {
            throw Problems.at("seed", "expected a whole number of 64 bits, found " + Names.quote(seed));
        }
    }
}
