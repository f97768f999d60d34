package org.questrpg.core.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.Pick;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Stat;
import org.questrpg.core.dice.Dice;

/** Pictures a game for its players. */
record BoardViews(BoardState state) {
    BoardView view() {
        Encounter encounter = state.encounter;
        BoardView.Phase phase = state.phase();
        boolean shopping = phase == BoardView.Phase.SHOP;
        return new BoardView(
                state.ring.tiles(),
                state.round,
                state.content.rules.maxRounds(),
                state.monsterLevel(),
                state.content.rules.duelLevel(),
                phase,
                state.current.seat(),
                state.seat(),
                state.order.seats(),
                state.players.stream().map(this::player).toList(),
                Optional.ofNullable(encounter).map(this::battle),
                encounter == null
                        ? List.of()
                        : encounter.monsters().stream().map(BoardViews::monster).toList(),
                shopping
                        ? state.content.shop.stock().stream().map(this::shopRow).toList()
                        : List.of(),
                shopping ? Optional.of(upgrade()) : Optional.empty(),
                Optional.ofNullable(state.vote).map(Vote::proposer),
                phase != BoardView.Phase.OVER
                        && state.check(new BoardAction.ProposeEnd()).isEmpty(),
                state.outcome);
    }

    private BoardView.PlayerView player(Player player) {
        return new BoardView.PlayerView(
                player.who(),
                !player.isStanding(),
                player.position,
                player.laps,
                player.level(),
                player.hp(),
                player.fullHp(),
                stats(player),
                player.wallet().balance(),
                player.experience().points(),
                player.experience().needed(player),
                player.weapon(),
                player.upgradesInHand(),
                player.bag().items().stream().map(item -> bagRow(player, item)).toList(),
                state.order.rollsOf(player.seat()),
                player.activeStatuses().views(state.content.mechanics),
                player.knownAbilities().stream()
                        .map(ability -> AbilityView.of(ability, player, state.content.mechanics))
                        .toList());
    }

    private BoardView.BagRow bagRow(Player player, BoardItem item) {
        BoardAction use = item instanceof BoardItem.Consumable usable ? use(usable) : new BoardAction.Equip(item.id());
        return new BoardView.BagRow(
                item.kind(),
                item,
                player.bag().count(item),
                player.upgradesOf(item),
                item.salePrice(),
                player.holds(item),
                statsWith(player, item),
                item instanceof BoardItem.Consumable consumable && consumable.effect() == BoardItem.Effect.HEAL
                        ? Optional.of(player.healing(consumable))
                        : Optional.empty(),
                player.equals(state.actor()) ? state.check(use) : Optional.empty());
    }

    /** An item that picks a foe can be used if it can on the one faced. */
    private BoardAction use(BoardItem.Consumable item) {
        boolean aimed = state.inFight() && item.pick() == Pick.FOE;
        return new BoardAction.Use(
                item.id(), aimed ? state.encounter().battle().facing(state.actor()) : Battle.NO_TARGET);
    }

    private BoardView.ShopRow shopRow(BoardItem item) {
        Player player = state.current;
        return new BoardView.ShopRow(
                item.kind(),
                item,
                player.bag().count(item),
                statsWith(player, item),
                state.content.shop.checkBuy(player, item));
    }

    private BoardView.UpgradeOffer upgrade() {
        return new BoardView.UpgradeOffer(
                state.current.upgradePrice(),
                state.content.rules.upgradeStrength(),
                BoardFormulas.MAX_UPGRADES,
                state.check(new BoardAction.Upgrade()));
    }

    private static Optional<BoardView.Stats> statsWith(Player player, BoardItem item) {
        return item instanceof BoardItem.Weapon weapon
                ? Optional.of(new BoardView.Stats(
                        player.holding(weapon, Stat.STRENGTH),
                        player.holding(weapon, Stat.DEFENSE),
                        player.holding(weapon, Stat.AGILITY)))
                : Optional.empty();
    }

    private static BoardView.Stats stats(Role fighter) {
        return new BoardView.Stats(fighter.strength(), fighter.defense(), fighter.agility());
    }

    private static BoardView.MonsterView monster(Monster monster) {
        return new BoardView.MonsterView(
                monster.who(), monster.level(), monster.hp(), monster.fullHp(), stats(monster));
    }

    private BattleView battle(Encounter encounter) {
        Battle battle = encounter.battle();
        List<BattleView.Odds> choices = new ArrayList<>();
        for (BoardAction action : state.legalActions()) {
            odds(action, encounter).ifPresent(choices::add);
        }
        return BattleView.of(battle, choices);
    }

    private Optional<BattleView.Odds> odds(BoardAction action, Encounter encounter) {
        String text = action.text();
        if (action instanceof BoardAction.Attack attack) {
            return Optional.of(BattleView.Odds.of(text, encounter.battle(), Ability.ATTACK, attack.target()));
        } else if (action instanceof BoardAction.Flee) {
            int chance = BoardFormulas.fleeChance(encounter.lander(), encounter.monsters());
            return Optional.of(new BattleView.Odds(text, Optional.empty(), chance, 0, 0));
        } else if (action instanceof BoardAction.UseAbility use) {
            Ability ability = state.content.mechanics.ability(use.ability());
            return Optional.of(BattleView.Odds.of(text, encounter.battle(), ability, use.target()));
        } else if (action instanceof BoardAction.Use use
                && state.content.items.get(use.item()) instanceof BoardItem.Consumable item) {
            if (!item.furtherEffects().isEmpty()) {
                return Optional.of(BattleView.Odds.of(text, encounter.battle(), item, use.target()));
            } else if (item.effect() == BoardItem.Effect.DAMAGE) {
                return Optional.of(
                        new BattleView.Odds(text, Optional.empty(), Dice.CERTAIN, item.power(), item.power()));
            }
        }
        return Optional.empty();
    }
}
