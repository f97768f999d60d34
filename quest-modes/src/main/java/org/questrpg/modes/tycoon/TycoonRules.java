package org.questrpg.modes.tycoon;

import java.util.List;
import org.questrpg.core.Range;
import org.questrpg.core.board.BoardRules;

/**
 * The settings of Tycoon. The {@link TycoonCatalog} that holds them checks them, and its schema describes each. A
 * release may add more, so change them with a catalog file.
 */
public record TycoonRules(
        @Range(min = 1, max = TycoonRules.MOST_ROUNDS) int rounds,
        String layout,
        Start start,
        @Range int seatGold,
        String startWeapon,
        String commonAbility,
        BoardRules.LevelGain levelGain,
        @Range(min = 1) int fightsPerLevel,
        @Range(max = 100) int underdogPercent,
        @Range int underdogGold,
        @Range(max = 100) int almsPercent,
        @Range(max = 12) List<Integer> startCamps,

        @Range int salary,
        @Range(min = 1) List<Integer> landPrices,
        @Range(min = 1, max = 1000) List<Integer> packHp,
        @Range(max = 1000) int tollPercent,
        @Range(max = 100) List<Integer> guardLevels,
        @Range(max = 100) int restPercent,
        @Range(max = 100) int defeatPercent,
        @Range(min = 1) int duelRound,
        @Range(min = 1, max = 100) int fightRounds,
        @Range(min = 1, max = TycoonRules.MOST_ROUNDS) int roundsPerMonsterLevel,
        BoardRules.MonsterCurve monsterCurve,
        @Range int goldBase,
        @Range int goldPerLevel,
        @Range int upgradeCost,
        @Range int upgradeCostStep,
        @Range int upgradeStrength,
        String boss,
        @Range(min = 1) int bossRound,
        @Range(min = 1, max = 100) int bossFightRounds,
        @Range(max = 1000) int bossGold,
        @Range int hoard) {
    static final int MOST_ROUNDS = 100;

    /** Copies the lists. */
    public TycoonRules {
        startCamps = List.copyOf(startCamps);
        landPrices = List.copyOf(landPrices);
        packHp = List.copyOf(packHp);
        guardLevels = List.copyOf(guardLevels);
    }

    /** A new player's figures, before the weapon's. */
    public record Start(
            @Range(min = 1) int hp,
            @Range int strength,
            @Range int defense,
            @Range int agility,
            @Range int gold) {}
}
