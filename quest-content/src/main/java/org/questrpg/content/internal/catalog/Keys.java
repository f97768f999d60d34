package org.questrpg.content.internal.catalog;

import java.util.List;

/** The words of a catalog file that are not its content's. */
final class Keys {
    static final String SCHEMA = "$schema";
    static final String GAME = "game";
    static final String FORMAT = "format";
    static final String EXTENDS = "extends";
    static final String REMOVE = "remove";
    static final List<String> HEADER = List.of(SCHEMA, GAME, FORMAT, EXTENDS, REMOVE);

    static final String ADD = "add";
    static final String ID = "id";
    static final String NAME = "name";
    static final String BUILT_IN = "builtin";
    static final int CURRENT_FORMAT = 1;

    private Keys() {}
}
