package org.questrpg.modes.tycoon;

import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.board.BoardFormulas;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.Monster;
import org.questrpg.core.board.Vote;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Role;
import org.questrpg.core.economy.Stack;

/** Pictures a game for its players. */
record TycoonViews(TycoonState state) {

    TycoonView view() {
        Optional<Fight> fight = Optional.ofNullable(state.fight);
        return new TycoonView(
                state.round,
                state.phase(),
                state.current.seat(),
                state.seat(),
                state.order.seats(),
                state.players.stream().map(this::player).toList(),
                state.lands.all().stream().map(this::land).toList(),
                state.dice,
                new Prompts(state)
                        .answers().stream()
                                .flatMap(answer ->
                                        answer instanceof Decision.Deal deal ? Stream.of(deal(deal)) : Stream.empty())
                                .toList(),
                Optional.ofNullable(state.card).map(card -> card.view(state.current.gold(), state.content.mechanics)),
                Optional.of(state.rival).filter(seat -> seat != Player.NOBODY),
                fight.map(Fight::kind),
                fight.map(Fight::battle).map(this::battle),
                fight.map(Fight::monsters).orElse(List.of()).stream()
                        .map(TycoonViews::monster)
                        .toList(),
                Optional.ofNullable(state.boss).map(TycoonViews::monster),
                state.hoard,
                state.worths,
                Optional.ofNullable(state.vote).map(Vote::proposer),
                state.outcome);
    }

    private TycoonView.PlayerView player(Player player) {
        Mechanics mechanics = state.content.mechanics;
        return new TycoonView.PlayerView(
                player.who(),
                player.position,
                state.worth(player),
                player.gold(),
                state.lands.tollsOf(player),
                player.level(),
                player.fights,
                player.hp(),
                player.fullHp(),
                stats(player),
                player.weapon().id(),
                player.upgrades,
                player.knownAbilities().stream()
                        .map(ability -> AbilityView.of(ability, player, mechanics))
                        .toList(),
                Stack.of(player.bag()),
                player.relics().view(mechanics),
                !player.resigned && state.isUnderdog(player),
                player.missesTurn,
                player.resigned,
                state.order.rollsOf(player.seat()));
    }

    TycoonView.LandView land(Land land) {
        return new TycoonView.LandView(
                Land.id(land.tile()),
                land.tile(),
                land.isWild() ? Optional.empty() : Optional.of(land.owner()),
                land.size(),
                land.price(),
                land.value(),
                state.toll(land),
                land.isWild() ? 0 : state.lands.heldInStreet(land.tile(), state.players.get(land.owner())),
                land.kind().id(),
                land.kind().name(),
                land.monsters(),
                state.levelOn(land));
    }

    private TycoonView.DealView deal(Decision.Deal deal) {
        Player player = state.actor();
        Lands after = deal.landsAfter(state);
        long cost = deal.cost(state);
        long worth = Longs.constrainToRange(player.gold() - cost + after.worthOf(player), 0, Amounts.MAX);
        return new TycoonView.DealView(deal.text(), Math.max(0, cost), after.tollsOf(player), worth);
    }

    private static BoardView.Stats stats(Role fighter) {
        return new BoardView.Stats(fighter.strength(), fighter.defense(), fighter.agility());
    }

    private static BoardView.MonsterView monster(Monster monster) {
        return new BoardView.MonsterView(
                monster.who(), monster.level(), monster.hp(), monster.fullHp(), stats(monster));
    }

    private BattleView battle(Battle battle) {
        List<BattleView.Odds> odds = new ArrayList<>();
        for (TycoonAction action : state.legalActions()) {
            if (action instanceof FightActions.Aim aim) {
                odds.add(BattleView.Odds.of(action.text(), battle, aim.usable(state), aim.target()));
            } else if (action instanceof FightActions.Flee) {
                int chance = BoardFormulas.fleeChance(battle.actor(), battle.opponents());
                odds.add(new BattleView.Odds(action.text(), Optional.empty(), chance, 0, 0));
            }
        }
        return BattleView.of(battle, odds);
    }
}
