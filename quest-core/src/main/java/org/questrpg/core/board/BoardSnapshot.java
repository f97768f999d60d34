package org.questrpg.core.board;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.Outcome;
import org.questrpg.core.Range;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.economy.Stack;

/** The names and order of these components are a save's keys and the hash's input, so they are frozen. The state of Monopoly RPG. {@code turn} is the seat whose turn it is; a visit is a stop at a SHOP or EMPTY tile. */
record BoardSnapshot(
        String ring,
        List<PlayerState> players,
        @Range(min = 1, max = 1000) int round,
        @Range(max = 3) int turn,
        boolean visiting,
        Optional<BattleState> battle,
        Optional<Vote> vote,
        Optional<Outcome.Ending> ending) {

    /** A player, with statistics before the weapon's. {@code overruled} marks a proposal to end that was refused. */
    record PlayerState(
            List<Integer> orderRolls,
            @Range(max = 31) int position,
            @Range int laps,
            @Range(min = 1, max = 999) int level,
            @Range(max = Amounts.MAX) long hp,
            @Range(min = 1, max = Amounts.MAX) long maxHp,
            @Range(max = Amounts.MAX) long strength,
            @Range(max = Amounts.MAX) long defense,
            @Range(max = Amounts.MAX) long agility,
            @Range(max = Amounts.MAX) long gold,
            @Range(max = Amounts.MAX) long experience,
            List<Stack> bag,
            String weapon,
            List<Stack> upgrades,
            boolean overruled) {}

    /** A battle of the player whose turn it is, against monsters or else the player in the {@code rival} seat. */
    record BattleState(
            Battle.Progress progress,
            List<Monster.Stored> monsters,
            @Range(max = 3) Optional<Integer> rival) {}
}
