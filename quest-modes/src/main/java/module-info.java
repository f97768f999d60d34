/** Expedition and Tycoon. Start from the module class in each game's package. */
module org.questrpg.modes {
    requires transitive org.questrpg.content;
    requires com.google.common;
    requires static transitive org.jspecify;

    exports org.questrpg.modes.expedition;
    exports org.questrpg.modes.tycoon;

    opens org.questrpg.modes.expedition;
    opens org.questrpg.modes.tycoon;
}
