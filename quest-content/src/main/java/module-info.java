/** Catalogs and saves as JSON. Start from {@link org.questrpg.content.Catalogs}. */
module org.questrpg.content {
    requires transitive org.questrpg.core;
    requires com.google.common;
    requires com.google.gson;
    requires static transitive org.jspecify;

    exports org.questrpg.content;
}
