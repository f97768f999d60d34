package org.questrpg.core.grid;

import org.questrpg.core.Range;

/**
 * The settings of The Quest. A release may add more, so make them with {@code DEFAULTS.toBuilder()}. The
 * {@link QuestCatalog} that holds them checks them.
 *
 * @param mapSize tiles along each side of the map
 * @param blockedPercent the share of tiles that are blocked
 * @param marketPercent the share of tiles that are markets
 * @param encounterPercent the chance that a step onto a common tile starts a fight
 * @param experiencePerLevel going up from level L takes L times this much experience
 * @param goalLevel the level that wins the game
 * @param exhaustionRound the last round of a fight that exhausts nobody
 * @param victoryCoins what each standing hero gains for a win
 * @param victoryExperience the experience that each standing hero gains for a win
 * @param bountyPerLevel further coins for each level of each monster beaten
 */
public record QuestRules(
        @Range(min = World.MIN_SIZE, max = World.MAX_SIZE) int mapSize,
        @Range(max = 40) int blockedPercent,
        @Range(max = 100) int marketPercent,
        @Range(min = 1, max = 100) int encounterPercent,
        @Range(min = 1) int experiencePerLevel,
        @Range(min = 2, max = Hero.TOP_LEVEL) int goalLevel,
        @Range(min = 1, max = 1000) int exhaustionRound,
        @Range int victoryCoins,
        @Range(min = 1) int victoryExperience,
        @Range int bountyPerLevel) {

    /** The settings of the rule book. */
    public static final QuestRules DEFAULTS = new QuestRules(8, 20, 30, 50, 10, 10, 30, 150, 2, 0);

    /** Starts from these settings, to change some. */
    public QuestRulesBuilder toBuilder() {
        return new QuestRulesBuilder(this);
    }
}
