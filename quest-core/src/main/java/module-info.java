/** A deterministic RPG engine and two games on it. Start from {@link org.questrpg.core.Game}. */
@SuppressWarnings("module") // The qualified exports name a module that is built after this one.
module org.questrpg.core {
    requires com.google.common;
    requires static transitive org.jspecify;

    exports org.questrpg.core;
    exports org.questrpg.core.authoring;
    exports org.questrpg.core.board;
    exports org.questrpg.core.bot;
    exports org.questrpg.core.combat;
    exports org.questrpg.core.dice;
    exports org.questrpg.core.economy;
    exports org.questrpg.core.grid;
    exports org.questrpg.core.lab;
    exports org.questrpg.core.progression;
    exports org.questrpg.core.text;
    exports org.questrpg.core.internal to
            org.questrpg.content;

    // Saves read and write the games' snapshots, which are not public.
    opens org.questrpg.core.board to
            org.questrpg.content;
    opens org.questrpg.core.grid to
            org.questrpg.content;
}
