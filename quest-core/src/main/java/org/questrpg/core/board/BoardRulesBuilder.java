package org.questrpg.core.board;

/** Changes the settings of {@link BoardRules} by name. */
public final class BoardRulesBuilder {
    private String classicLayout;
    private BoardRules.Start start;
    private String startWeapon;
    private BoardRules.Curve experienceCurve;
    private BoardRules.LevelGain levelGain;
    private int duelLevel;
    private int maxRounds;
    private int roundsPerMonsterLevel;
    private BoardRules.MonsterCurve monsterCurve;
    private int goldBase;
    private int goldPerLevel;
    private int expBase;
    private int expPerLevel;
    private int dropChance;
    private int upgradeCost;
    private int upgradeCostStep;
    private int upgradeStrength;

    BoardRulesBuilder(BoardRules rules) {
        classicLayout = rules.classicLayout();
        start = rules.start();
        startWeapon = rules.startWeapon();
        experienceCurve = rules.experienceCurve();
        levelGain = rules.levelGain();
        duelLevel = rules.duelLevel();
        maxRounds = rules.maxRounds();
        roundsPerMonsterLevel = rules.roundsPerMonsterLevel();
        monsterCurve = rules.monsterCurve();
        dropChance = rules.dropChance();
        gold(rules.goldBase(), rules.goldPerLevel());
        experience(rules.expBase(), rules.expPerLevel());
        upgrades(rules.upgradeCost(), rules.upgradeCostStep(), rules.upgradeStrength());
    }

    /** Sets the fixed ring. */
    public BoardRulesBuilder classicLayout(String symbols) {
        classicLayout = symbols;
        return this;
    }

    /** Sets what every player starts with. */
    public BoardRulesBuilder start(BoardRules.Start figures, String weapon) {
        start = figures;
        startWeapon = weapon;
        return this;
    }

    /** Sets what a level costs and what it adds. */
    public BoardRulesBuilder levels(BoardRules.Curve cost, BoardRules.LevelGain gain) {
        experienceCurve = cost;
        levelGain = gain;
        return this;
    }

    /** Sets the level from which players duel. */
    public BoardRulesBuilder duelLevel(int level) {
        duelLevel = level;
        return this;
    }

    /** Sets the last round. */
    public BoardRulesBuilder maxRounds(int rounds) {
        maxRounds = rounds;
        return this;
    }

    /** Sets how fast monsters gain levels, and what a level makes of them. */
    public BoardRulesBuilder monsters(int roundsPerLevel, BoardRules.MonsterCurve curve) {
        roundsPerMonsterLevel = roundsPerLevel;
        monsterCurve = curve;
        return this;
    }

    /** Sets the gold for each monster beaten. */
    public BoardRulesBuilder gold(int base, int perLevel) {
        goldBase = base;
        goldPerLevel = perLevel;
        return this;
    }

    /** Sets the experience for each monster beaten. */
    public BoardRulesBuilder experience(int base, int perLevel) {
        expBase = base;
        expPerLevel = perLevel;
        return this;
    }

    /** Sets the chance of a drop. */
    public BoardRulesBuilder dropChance(int percent) {
        dropChance = percent;
        return this;
    }

    /** Sets what upgrades cost and add. */
    public BoardRulesBuilder upgrades(int cost, int costStep, int strength) {
        upgradeCost = cost;
        upgradeCostStep = costStep;
        upgradeStrength = strength;
        return this;
    }

    /** The settings. */
    public BoardRules build() {
        return new BoardRules(
                classicLayout,
                start,
                startWeapon,
                experienceCurve,
                levelGain,
                duelLevel,
                maxRounds,
                roundsPerMonsterLevel,
                monsterCurve,
                goldBase,
                goldPerLevel,
                expBase,
                expPerLevel,
                dropChance,
                upgradeCost,
                upgradeCostStep,
                upgradeStrength);
    }
}
