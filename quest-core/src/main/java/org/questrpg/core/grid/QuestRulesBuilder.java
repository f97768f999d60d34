package org.questrpg.core.grid;

/** Changes the settings of {@link QuestRules} by name. */
public final class QuestRulesBuilder {
    private int mapSize;
    private int blockedPercent;
    private int marketPercent;
    private int encounterPercent;
    private int experiencePerLevel;
    private int goalLevel;
    private int exhaustionRound;
    private int victoryCoins;
    private int victoryExperience;
    private int bountyPerLevel;

    QuestRulesBuilder(QuestRules rules) {
        mapSize = rules.mapSize();
        blockedPercent = rules.blockedPercent();
        marketPercent = rules.marketPercent();
        encounterPercent = rules.encounterPercent();
        experiencePerLevel = rules.experiencePerLevel();
        goalLevel = rules.goalLevel();
        exhaustionRound = rules.exhaustionRound();
        victoryCoins = rules.victoryCoins();
        victoryExperience = rules.victoryExperience();
        bountyPerLevel = rules.bountyPerLevel();
    }

    /** Sets {@link QuestRules#mapSize}. */
    public QuestRulesBuilder mapSize(int value) {
        mapSize = value;
        return this;
    }

    /** Sets {@link QuestRules#blockedPercent}. */
    public QuestRulesBuilder blockedPercent(int value) {
        blockedPercent = value;
        return this;
    }

    /** Sets {@link QuestRules#marketPercent}. */
    public QuestRulesBuilder marketPercent(int value) {
        marketPercent = value;
        return this;
    }

    /** Sets {@link QuestRules#encounterPercent}. */
    public QuestRulesBuilder encounterPercent(int value) {
        encounterPercent = value;
        return this;
    }

    /** Sets {@link QuestRules#experiencePerLevel}. */
    public QuestRulesBuilder experiencePerLevel(int value) {
        experiencePerLevel = value;
        return this;
    }

    /** Sets {@link QuestRules#goalLevel}. */
    public QuestRulesBuilder goalLevel(int value) {
        goalLevel = value;
        return this;
    }

    /** Sets {@link QuestRules#exhaustionRound}. */
    public QuestRulesBuilder exhaustionRound(int value) {
        exhaustionRound = value;
        return this;
    }

    /** Sets {@link QuestRules#victoryCoins}. */
    public QuestRulesBuilder victoryCoins(int value) {
        victoryCoins = value;
        return this;
    }

    /** Sets {@link QuestRules#victoryExperience}. */
    public QuestRulesBuilder victoryExperience(int value) {
        victoryExperience = value;
        return this;
    }

    /** Sets {@link QuestRules#bountyPerLevel}. */
    public QuestRulesBuilder bountyPerLevel(int value) {
        bountyPerLevel = value;
        return this;
    }

    /** The settings. */
    public QuestRules build() {
        return new QuestRules(
                mapSize,
                blockedPercent,
                marketPercent,
                encounterPercent,
                experiencePerLevel,
                goalLevel,
                exhaustionRound,
                victoryCoins,
                victoryExperience,
                bountyPerLevel);
    }
}
