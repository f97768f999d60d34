package org.questrpg.core;

/**
 * Names a fighter in an event or a view.
 *
 * @param monster false for a hero or a player
 * @param index from 0: a hero's place in the party, a player's seat, or a monster's place in its fight
 * @param id the catalog's id; {@code player-1} and so on for the players of a board game
 * @param name what to show
 */
public record Who(boolean monster, int index, String id, String name) {}
