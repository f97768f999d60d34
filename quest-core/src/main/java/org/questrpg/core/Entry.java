package org.questrpg.core;

/** A hero, monster or item of a catalog. */
public interface Entry {
    /** What commands and files call it: lower-case letters, digits and hyphens, unique in its catalog. */
    String id();

    /** What people are shown. It need not be unique. */
    String name();
}
