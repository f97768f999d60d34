/**
 * Catalogs, saves, scenes, scripts and reports for any game. Start from {@link org.questrpg.content.GameModule}. The
 * module is open, since the core reads its records by reflection.
 */
open module org.questrpg.content {
    requires transitive org.questrpg.core;
    requires com.google.common;
    requires com.google.gson;
    requires static transitive org.jspecify;

    exports org.questrpg.content;
    exports org.questrpg.content.board;
    exports org.questrpg.content.json;
    exports org.questrpg.content.play;
    exports org.questrpg.content.quest;
    exports org.questrpg.content.report;
    exports org.questrpg.content.scene;
    exports org.questrpg.content.script;
    exports org.questrpg.content.store;
    exports org.questrpg.content.text;
}
