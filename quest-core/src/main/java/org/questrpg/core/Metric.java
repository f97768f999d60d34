package org.questrpg.core;

/**
 * Something that a game measures in the lab. Implement it with an enum: a constant's name gives the id in JSON, and
 * reports keep the constants' order.
 */
public interface Metric {
    /** The constant's name. */
    String name();

    /** The constant's place. */
    int ordinal();

    /** What a report calls it, such as "Rounds in a boss fight". */
    String title();
}
