package org.questrpg.core.lab;

/**
 * How often the seats that had a hero, an item or a relic won, and how often the others did. It shows what goes with
 * winning, which need not be its cause: a seat that lasts longer also gathers more.
 *
 * @param id the thing's id
 * @param name what to show
 */
public record Holding(String id, String name, Rate winsWith, Rate winsWithout) {
    /** The first win rate less the second. */
    public double gain() {
        return winsWith.share() - winsWithout.share();
    }
}
