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
        goldBase = rules.goldBase();
        goldPerLevel = rules.goldPerLevel();
        expBase = rules.expBase();
        expPerLevel = rules.expPerLevel();
        dropChance = rules.dropChance();
        upgradeCost = rules.upgradeCost();
        upgradeCostStep = rules.upgradeCostStep();
        upgradeStrength = rules.upgradeStrength();
    }

    /** Sets {@link BoardRules#classicLayout}. */
    public BoardRulesBuilder classicLayout(String value) {
        classicLayout = value;
        return this;
    }

    /** Sets {@link BoardRules#start}. */
    public BoardRulesBuilder start(BoardRules.Start value) {
        start = value;
        return this;
    }

    /** Sets {@link BoardRules#startWeapon}. */
    public BoardRulesBuilder startWeapon(String value) {
        startWeapon = value;
        return this;
    }

    /** Sets {@link BoardRules#experienceCurve}. */
    public BoardRulesBuilder experienceCurve(BoardRules.Curve value) {
        experienceCurve = value;
        return this;
    }

    /** Sets {@link BoardRules#levelGain}. */
    public BoardRulesBuilder levelGain(BoardRules.LevelGain value) {
        levelGain = value;
        return this;
    }

    /** Sets {@link BoardRules#duelLevel}. */
    public BoardRulesBuilder duelLevel(int value) {
        duelLevel = value;
        return this;
    }

    /** Sets {@link BoardRules#maxRounds}. */
    public BoardRulesBuilder maxRounds(int value) {
        maxRounds = value;
        return this;
    }

    /** Sets {@link BoardRules#roundsPerMonsterLevel}. */
    public BoardRulesBuilder roundsPerMonsterLevel(int value) {
        roundsPerMonsterLevel = value;
        return this;
    }

    /** Sets {@link BoardRules#monsterCurve}. */
    public BoardRulesBuilder monsterCurve(BoardRules.MonsterCurve value) {
        monsterCurve = value;
        return this;
    }

    /** Sets {@link BoardRules#goldBase}. */
    public BoardRulesBuilder goldBase(int value) {
        goldBase = value;
        return this;
    }

    /** Sets {@link BoardRules#goldPerLevel}. */
    public BoardRulesBuilder goldPerLevel(int value) {
        goldPerLevel = value;
        return this;
    }

    /** Sets {@link BoardRules#expBase}. */
    public BoardRulesBuilder expBase(int value) {
        expBase = value;
        return this;
    }

    /** Sets {@link BoardRules#expPerLevel}. */
    public BoardRulesBuilder expPerLevel(int value) {
        expPerLevel = value;
        return this;
    }

    /** Sets {@link BoardRules#dropChance}. */
    public BoardRulesBuilder dropChance(int value) {
        dropChance = value;
        return this;
    }

    /** Sets {@link BoardRules#upgradeCost}. */
    public BoardRulesBuilder upgradeCost(int value) {
        upgradeCost = value;
        return this;
    }

    /** Sets {@link BoardRules#upgradeCostStep}. */
    public BoardRulesBuilder upgradeCostStep(int value) {
        upgradeCostStep = value;
        return this;
    }

    /** Sets {@link BoardRules#upgradeStrength}. */
    public BoardRulesBuilder upgradeStrength(int value) {
        upgradeStrength = value;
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
