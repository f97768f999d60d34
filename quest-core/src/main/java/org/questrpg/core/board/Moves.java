package org.questrpg.core.board;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.Outcome;
import org.questrpg.core.Stage;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.EffectRun;
import org.questrpg.core.economy.TradeEvent;

/** What each allowed action does. */
record Moves(BoardState state, Turns turns) {
    void perform(BoardAction action, Stage stage) {
        if (action instanceof BoardAction.Roll) {
            turns.roll(stage);
        } else if (action instanceof BoardAction.Done) {
            turns.endTurn(stage);
        } else if (action instanceof BoardAction.Resign) {
            resign(stage);
        } else if (action instanceof BoardAction.ProposeEnd) {
            goOnVoting(Vote.open(state.actor().who(), state.order, state::isIn, stage), stage);
        } else if (state.vote != null) {
            answer(state.vote, action instanceof BoardAction.Agree, stage);
        } else if (state.encounter != null) {
            fight(action, state.encounter, stage);
            turns.endBattleAction(stage);
        } else {
            visit(action, state.current, stage);
        }
    }

    private void resign(Stage stage) {
        turns.resign(state.actor(), stage);
        if (state.vote != null) {
            goOnVoting(state.vote.next(state.order, state::isIn), stage);
        }
    }

    /** One refusal ends the vote, and the proposer cannot ask again before their next turn (B27). */
    private void answer(Vote vote, boolean agrees, Stage stage) {
        stage.announce(
                () -> new BoardEvent.Voted(state.players.get(vote.voter()).who(), agrees));
        if (agrees) {
            goOnVoting(vote.next(state.order, state::isIn), stage);
        } else {
            state.players.get(vote.proposer()).overruled = true;
            state.vote = null;
        }
    }

    private void goOnVoting(Optional<Vote> next, Stage stage) {
        if (next.isPresent()) {
            state.vote = next.get();
        } else {
            Ranking.finish(state, Outcome.Ending.AGREED, stage);
        }
    }

    /** An action in a battle is to attack, to use an item or an ability, or to flee (B15). */
    private void fight(BoardAction action, Encounter encounter, Stage stage) {
        Battle battle = encounter.battle();
        if (action instanceof BoardAction.Attack attack) {
            battle.attack(battle.opponents().get(attack.target()), stage);
        } else if (action instanceof BoardAction.Use use) {
            BoardItem.Consumable item = (BoardItem.Consumable) item(use.item());
            useUp(state.actor(), item, stage);
            battle.apply(item, use.target(), stage);
        } else if (action instanceof BoardAction.UseAbility use) {
            battle.use(state.content.mechanics.ability(use.ability()), use.target(), stage);
        } else {
            BoardFormulas.flee(battle, stage);
        }
    }

    /** A player trades at a SHOP, uses items on an EMPTY tile, and changes weapon on either (B9, B11). */
    private void visit(BoardAction action, Player player, Stage stage) {
        if (action instanceof BoardAction.Buy buy) {
            buy(player, item(buy.item()), stage);
        } else if (action instanceof BoardAction.Sell sell) {
            sell(player, item(sell.item()), stage);
        } else if (action instanceof BoardAction.Equip equip) {
            equip(player, (BoardItem.Weapon) item(equip.item()), stage);
        } else if (action instanceof BoardAction.Use use) {
            BoardItem.Consumable item = (BoardItem.Consumable) item(use.item());
            useUp(player, item, stage);
            if (!item.furtherEffects().isEmpty()) {
                EffectRun.outside(state.content.battleRules, player, List.of(player), List.of(), stage)
                        .apply(item.effects());
            }
        } else {
            upgrade(player, stage);
        }
    }

    /** A weapon bought is taken in hand (B24). */
    private void buy(Player player, BoardItem item, Stage stage) {
        state.content.shop.buy(player, item, stage);
        if (item instanceof BoardItem.Weapon weapon) {
            equip(player, weapon, stage);
        }
    }

    /** A weapon's upgrades go with it, and add nothing to its price (B24). */
    private void sell(Player player, BoardItem item, Stage stage) {
        state.content.shop.sell(player, item, stage);
        if (item instanceof BoardItem.Weapon) {
            player.setUpgrades(item, 0);
        }
    }

    private void equip(Player player, BoardItem.Weapon weapon, Stage stage) {
        player.takeInHand(weapon);
        stage.announce(() -> new TradeEvent.Equipped(player.who(), weapon.id(), weapon.name()));
    }

    private void upgrade(Player player, Stage stage) {
        BoardItem.Weapon weapon = player.weapon();
        long price = player.upgradePrice();
        player.wallet().spend(price);
        player.setUpgrades(weapon, player.upgradesInHand() + 1);
        stage.announce(() -> new BoardEvent.Upgraded(
                player.who(),
                weapon.id(),
                weapon.name(),
                player.upgradesInHand(),
                price,
                player.wallet().balance()));
    }

    /** All that using an item does before its {@link BoardItem.Consumable#effects() effects}. */
    private void useUp(Player player, BoardItem.Consumable item, Stage stage) {
        player.bag().remove(item);
        stage.announce(() -> new BoardEvent.Used(player.who(), item.id(), item.name(), item.effect()));
        if (item.effect() == BoardItem.Effect.HEAL) {
            long healing = player.restoreHp(item.healing(player.fullHp()));
            stage.announce(() -> new BoardEvent.Healed(player.who(), healing, player.hp()));
        } else if (item.effect() == BoardItem.Effect.BOOST) {
            BoardItem.Boost stat = item.stat().orElseThrow();
            player.raiseForGood(stat.figure(), item.power());
            stage.announce(() -> new BoardEvent.Boosted(player.who(), stat, item.power()));
        }
    }

    private BoardItem item(String id) {
        return state.content.items.get(id);
    }
}
