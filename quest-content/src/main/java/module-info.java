/** Catalogs, saves, scenes, scripts and reports for any game. Start from {@link org.questrpg.content.GameModule}. */
module org.questrpg.content {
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

    // The core reads and makes the records that are written as JSON, and these packages have some that are not public.
    opens org.questrpg.content to
            org.questrpg.core;
    opens org.questrpg.content.internal.json to
            org.questrpg.core;
    opens org.questrpg.content.json to
            org.questrpg.core;
    opens org.questrpg.content.play to
            org.questrpg.core;
    opens org.questrpg.content.report to
            org.questrpg.core;
    opens org.questrpg.content.store to
            org.questrpg.core;
}
