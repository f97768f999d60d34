package org.questrpg.content.internal.json;

import com.google.gson.JsonObject;
import org.questrpg.content.json.JsonTree;

/** The one implementation of a tree, which keeps Gson out of the exported types. Nobody changes its object. */
public record GsonTree(JsonObject object) implements JsonTree {
    @Override
    public <T> T as(Class<T> type, String path) {
        return Binder.bind(object, type, path);
    }

    @Override
    public String toString() {
        return Printer.text(object, false);
    }
}
