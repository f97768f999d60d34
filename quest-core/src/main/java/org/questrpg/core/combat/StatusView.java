package org.questrpg.core.combat;

/**
 * A status or a relic as a player sees it.
 *
 * @param id its id
 * @param name its name
 * @param description what it does, made from its data
 * @param harmful whether it is bad to have
 * @param turns the bearer's turns that it has left, counting one under way; 0 if it does not run out
 * @param stacks how many times its modifiers count
 * @param lasting whether it holds outside fights too, as those of gear and relics do
 */
public record StatusView(
        String id, String name, String description, boolean harmful, int turns, int stacks, boolean lasting) {

    /** A relic, or a status of some gear, before anybody bears it. */
    public static StatusView of(Status status, Mechanics mechanics) {
        return of(status, 0, 1, true, mechanics);
    }

    static StatusView of(Status status, int turns, int stacks, boolean lasting, Mechanics mechanics) {
        return new StatusView(
                status.id(), status.name(), mechanics.describe(status), status.harmful(), turns, stacks, lasting);
    }
}
