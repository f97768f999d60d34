package org.questrpg.core;

/** Something that happened in a match: a record of figures, which a frontend puts into words or pictures. */
public interface Event {}
