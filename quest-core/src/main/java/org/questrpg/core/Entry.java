package org.questrpg.core;

import org.questrpg.core.dice.Identified;

/** A hero, monster or item of a catalog. */
public interface Entry extends Identified {
    /** What commands and files call it: lower-case letters, digits and hyphens, unique in its catalog. */
    @Override
    String id();

    /** What people are shown. It need not be unique. */
    String name();
}
