package org.questrpg.core.lab;

/**
 * A hero, a player or a kind of monster, and the fights against monsters that it was in.
 *
 * @param id its id, as in events
 * @param name what to show
 * @param fights how those fights ended for the heroes or the player, also when this is the monster
 */
public record Fighter(String id, String name, Fights fights) {}
