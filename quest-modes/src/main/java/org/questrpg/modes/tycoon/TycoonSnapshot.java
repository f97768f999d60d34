package org.questrpg.modes.tycoon;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.core.Outcome;
import org.questrpg.core.board.Monster;
import org.questrpg.core.board.TurnOrder;
import org.questrpg.core.board.Vote;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Card;
import org.questrpg.core.combat.Relics;
import org.questrpg.core.combat.Stat;
import org.questrpg.core.economy.Stack;

/** The whole state in figures, with no wording. The names and order of its components are the hash's input. */
record TycoonSnapshot(
        List<PlayerState> players,
        List<LandState> lands,
        int round,
        long hoard,
        Optional<Monster.Stored> boss,
        int leader,
        List<List<Long>> worths,
        int turn,
        TycoonView.Phase phase,
        List<Integer> dice,
        int rival,
        boolean rivalWon,
        Optional<FightState> fight,
        Optional<String> card,
        Optional<Vote> vote,
        Optional<Outcome> outcome) {

    static TycoonSnapshot of(TycoonState state) {
        return new TycoonSnapshot(
                state.players.stream()
                        .map(player -> PlayerState.of(player, state.order))
                        .toList(),
                state.lands.all().stream()
                        .map(land -> new LandState(land.kind().id(), land.size(), land.owner()))
                        .toList(),
                state.round,
                state.hoard,
                Optional.ofNullable(state.boss).map(Monster::store),
                state.leader,
                state.worths,
                state.current.seat(),
                state.phase,
                state.dice,
                state.rival,
                state.rivalWon,
                Optional.ofNullable(state.fight).map(FightState::of),
                Optional.ofNullable(state.card).map(Card::id),
                Optional.ofNullable(state.vote),
                state.outcome);
    }

    record PlayerState(
            List<Integer> orderRolls,
            int position,
            int level,
            int fights,
            long hp,
            long fullHp,
            List<Long> statistics,
            long gold,
            String weapon,
            int upgrades,
            List<Stack> bag,
            Relics.Stored relics,
            boolean missesTurn,
            boolean resigned,
            boolean overruled) {

        static PlayerState of(Player player, TurnOrder order) {
            return new PlayerState(
                    order.rollsOf(player.seat()),
                    player.position,
                    player.level(),
                    player.fights,
                    player.hp(),
                    player.fullHp(),
                    Stream.of(Stat.values()).map(player::own).toList(),
                    player.gold(),
                    player.weapon().id(),
                    player.upgrades,
                    Stack.of(player.bag()),
                    player.relics().store(),
                    player.missesTurn,
                    player.resigned,
                    player.overruled);
        }
    }

    record LandState(String monster, LandSize size, int owner) {}

    record FightState(FightKind kind, Battle.Progress progress, List<Monster.Stored> monsters, long bossHp) {

        static FightState of(Fight fight) {
            return new FightState(
                    fight.kind(),
                    fight.battle().progress(),
                    fight.monsters().stream().map(Monster::store).toList(),
                    fight.bossHp());
        }
    }
}
