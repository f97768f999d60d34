package org.questrpg.core;

/** One decision by a player. */
public interface Action {
    /** The form that people type, scripts hold and saves log, such as {@code buy bram short-sword}. */
    String text();
}
