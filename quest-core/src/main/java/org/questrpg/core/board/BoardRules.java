package org.questrpg.core.board;

import org.questrpg.core.Range;

/**
 * The settings of Monopoly RPG. A release may add more, so make them with {@code DEFAULTS.toBuilder()}. The
 * {@link BoardCatalog} that holds them checks them.
 *
 * @param classicLayout the fixed ring, in {@link Tile#symbol() symbols} from START
 * @param start what every player starts with
 * @param startWeapon the id of the weapon that every player starts with
 * @param experienceCurve the experience that it takes to go up from level n
 * @param levelGain what a level adds
 * @param duelLevel the level from which players fight each other
 * @param maxRounds the round after which the game is ranked
 * @param roundsPerMonsterLevel monsters gain a level after each this many rounds
 * @param monsterCurve an average monster's statistics
 * @param goldBase gold for each monster beaten
 * @param goldPerLevel further gold for each of its levels
 * @param expBase experience for each monster beaten
 * @param expPerLevel further experience for each of its levels
 * @param dropChance the chance, in percent, that it drops a prize
 * @param upgradeCost what a weapon's first upgrade costs
 * @param upgradeCostStep how much more each further one costs
 * @param upgradeStrength the strength that each adds
 */
public record BoardRules(
        String classicLayout,
        Start start,
        String startWeapon,
        Curve experienceCurve,
        LevelGain levelGain,
        @Range(min = 1, max = Player.TOP_LEVEL) int duelLevel,
        @Range(min = 1, max = 1000) int maxRounds,
        @Range(min = 1, max = 1000) int roundsPerMonsterLevel,
        MonsterCurve monsterCurve,
        @Range int goldBase,
        @Range int goldPerLevel,
        @Range int expBase,
        @Range int expPerLevel,
        @Range(max = 100) int dropChance,
        @Range int upgradeCost,
        @Range int upgradeCostStep,
        @Range int upgradeStrength) {

    /** The settings of the rule book. */
    public static final BoardRules DEFAULTS = new BoardRules(
            "S121E123$121E213C121E123$121E213",
            new Start(25, 5, 5, 5, 0, 200),
            "sword",
            new Curve(130, -70, 40),
            new LevelGain(8, 2, 1, 1),
            5,
            100,
            3,
            new MonsterCurve(
                    new Curve(700, 200, 10), new Curve(150, 70, 10), new Curve(200, 100, 0), new Curve(300, 80, 0)),
            15,
            5,
            20,
            8,
            35,
            60,
            40,
            2);

    /** Starts from these settings, to change some. */
    public BoardRulesBuilder toBuilder() {
        return new BoardRulesBuilder(this);
    }

    /** A new player's figures, before the weapon's. */
    public record Start(
            @Range(min = 1) int hp,
            @Range int strength,
            @Range int defense,
            @Range int agility,
            @Range int experience,
            @Range int gold) {}

    /** What each level adds to a player's maximum HP and statistics. */
    public record LevelGain(
            @Range int hp,
            @Range int strength,
            @Range int defense,
            @Range int agility) {}

    /** The figure {@code base + linear * n + square * n * n}. */
    public record Curve(
            @Range(min = -1_000_000) int base,
            @Range(min = -1_000_000) int linear,
            @Range(min = -1_000_000) int square) {
        long at(long n) {
            return base + linear * n + square * n * n;
        }
    }

    /** An average monster's statistics in hundredths, where n is its level less 1. */
    public record MonsterCurve(Curve hp, Curve strength, Curve defense, Curve agility) {}
}
