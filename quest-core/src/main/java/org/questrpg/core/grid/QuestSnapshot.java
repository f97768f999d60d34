package org.questrpg.core.grid;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.economy.Stack;

/** The names and order of these components are a save's keys and the hash's input, so they are frozen. The state of The Quest. */
record QuestSnapshot(
        List<String> map,
        @Range(max = 31) int row,
        @Range(max = 31) int column,
        List<HeroState> heroes,
        Optional<FightState> fight,
        @Range(max = 1_000_000_000) int fightsWon,
        @Range(max = 1_000_000_000) int fightsLost,
        @Range(max = 1_000_000_000) int lossesInARow) {

    /** A hero. {@code drunk} lists the skill potions that were drunk at this level, and {@code extraHp} is what effects have added to full HP. */
    record HeroState(
            String id,
            @Range(min = 1, max = 100) int level,
            @Range(max = Amounts.MAX) long hp,
            @Range(max = Amounts.MAX) long mana,
            @Range(max = Amounts.MAX) long fullMana,
            @Range(max = Amounts.MAX) long strength,
            @Range(max = Amounts.MAX) long dexterity,
            @Range(max = Amounts.MAX) long agility,
            @Range(max = Amounts.MAX) long money,
            @Range(max = Amounts.MAX) long experience,
            List<Stack> bag,
            Optional<String> weapon,
            Optional<String> armor,
            List<String> drunk,

            @Omittable @Range(min = -Amounts.MAX, max = Amounts.MAX)
            long extraHp) {}

    /** A fight. */
    record FightState(Battle.Progress progress, List<MonsterState> monsters) {}

    /** A monster. Its damage, defense and dodge are in hundredths. */
    record MonsterState(
            String id,
            @Range(min = 1, max = 100) int level,
            @Range(max = Amounts.MAX) long hp,
            @Range(max = Amounts.MAX) long damage,
            @Range(max = Amounts.MAX) long defense,
            @Range(max = Dice.CERTAIN) long dodge,

            @Omittable @Range(min = -Amounts.MAX, max = Amounts.MAX)
            long extraHp) {}
}
