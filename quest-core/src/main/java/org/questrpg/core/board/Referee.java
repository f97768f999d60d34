package org.questrpg.core.board;

import com.google.common.base.Preconditions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.board.BoardView.Phase;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.economy.ItemIndex;

/** Says which actions are allowed, and why the others are not. It changes nothing. */
record Referee(BoardState state) {
    static final Refusal NO_BATTLE = new Refusal(Reason.NOT_NOW, "There is no battle.");

    private static final String NO_SHOP = "That can be done only in a shop.";

    List<BoardAction> legalActions() {
        List<BoardAction> candidates = new ArrayList<>();
        switch (state.phase()) {
            case ROLL -> candidates.add(new BoardAction.Roll());
            case VOTE -> candidates.addAll(List.of(new BoardAction.Agree(), new BoardAction.Refuse()));
            case BATTLE -> addBattleActions(candidates);
            case SHOP -> addShopActions(candidates);
            default -> addRestActions(candidates);
        }
        candidates.removeIf(action -> check(action).isPresent());
        return candidates;
    }

    private void addBattleActions(List<BoardAction> actions) {
        Battle battle = state.encounter().battle();
        for (int target = 0; target < battle.opponents().size(); target++) {
            actions.add(new BoardAction.Attack(target));
        }
        for (Ability ability : battle.actor().knownAbilities()) {
            battle.targets(ability).forEach(target -> actions.add(new BoardAction.UseAbility(ability.id(), target)));
        }
        for (BoardItem item : state.actor().bag().items()) {
            if (item instanceof BoardItem.Consumable usable) {
                battle.targets(usable).forEach(target -> actions.add(new BoardAction.Use(item.id(), target)));
            }
        }
        actions.add(new BoardAction.Flee());
    }

    private void addShopActions(List<BoardAction> actions) {
        for (BoardItem item : state.content.shop.stock()) {
            if (state.content.shop.canBuy(state.current, item)) {
                actions.add(new BoardAction.Buy(item.id()));
            }
        }
        state.current.bag().items().forEach(item -> actions.add(new BoardAction.Sell(item.id())));
        addForEach(BoardItem.Kind.WEAPON, BoardAction.Equip::new, actions);
        actions.add(new BoardAction.Upgrade());
        actions.add(new BoardAction.Done());
    }

    private void addRestActions(List<BoardAction> actions) {
        addForEach(BoardItem.Kind.CONSUMABLE, BoardAction.Use::new, actions);
        addForEach(BoardItem.Kind.WEAPON, BoardAction.Equip::new, actions);
        actions.add(new BoardAction.Done());
    }

    private void addForEach(BoardItem.Kind kind, Function<String, BoardAction> action, List<BoardAction> actions) {
        for (BoardItem item : state.actor().bag().items()) {
            if (item.kind() == kind) {
                actions.add(action.apply(item.id()));
            }
        }
    }

    Optional<Refusal> check(BoardAction action) {
        Phase phase = state.phase();
        if (action instanceof BoardAction.Resign) {
            return Optional.empty();
        }
        boolean answers = action instanceof BoardAction.Agree || action instanceof BoardAction.Refuse;
        if (phase == Phase.VOTE || answers) {
            return onlyIf(
                    phase == Phase.VOTE && answers,
                    answers ? "Nobody has proposed to end the game." : "First answer the proposal to end the game.");
        }
        if (action instanceof BoardAction.Roll) {
            return onlyIf(
                    phase == Phase.ROLL,
                    phase == Phase.BATTLE ? "Finish the battle first." : "You have rolled already.");
        } else if (action instanceof BoardAction.Attack attack) {
            return phase == Phase.BATTLE
                    ? state.encounter().battle().checkTarget(attack.target())
                    : Optional.of(NO_BATTLE);
        } else if (action instanceof BoardAction.UseAbility use) {
            return phase == Phase.BATTLE
                    ? state.encounter().battle().checkAbility(use.ability(), use.target())
                    : Optional.of(NO_BATTLE);
        } else if (action instanceof BoardAction.Flee) {
            return phase == Phase.BATTLE
                    ? onlyIf(!state.encounter().isDuel(), "There is no fleeing from a duel, except with an item.")
                    : Optional.of(NO_BATTLE);
        } else if (action instanceof BoardAction.Done) {
            return onlyIf(state.visiting, "There is no shop or rest to leave.");
        } else if (action instanceof BoardAction.ProposeEnd) {
            return onlyIf(!state.actor().overruled, "Your proposal was refused. You may ask again on your next turn.");
        }
        return checkItemAction(action, phase);
    }

    private Optional<Refusal> checkItemAction(BoardAction action, Phase phase) {
        ItemIndex<BoardItem> items = state.content.items;
        Player player = state.actor();
        if (action instanceof BoardAction.Use use) {
            return onlyIf(
                            phase == Phase.BATTLE || phase == Phase.REST,
                            "Items are used in a battle or on an EMPTY tile.")
                    .or(() -> items.check(use.item(), item -> checkUse(player, item, use.target())));
        } else if (action instanceof BoardAction.Equip equip) {
            return onlyIf(state.visiting, "Weapons are changed in a shop or on an EMPTY tile.")
                    .or(() -> items.check(equip.item(), item -> checkEquip(player, item)));
        } else if (phase != Phase.SHOP) {
            return Refusal.because(Reason.NOT_NOW, NO_SHOP);
        } else if (action instanceof BoardAction.Buy buy) {
            return items.check(buy.item(), item -> state.content.shop.checkBuy(player, item));
        } else if (action instanceof BoardAction.Sell sell) {
            return items.check(sell.item(), item -> checkSell(player, item));
        }
        Preconditions.checkArgument(action instanceof BoardAction.Upgrade, "no rule checks %s", action);
        return checkUpgrade(player);
    }

    private Optional<Refusal> checkUse(Player player, BoardItem item, int target) {
        if (!(item instanceof BoardItem.Consumable consumable)) {
            return Refusal.because(Reason.WRONG_KIND, "The " + item.name() + " is a weapon.");
        }
        Optional<Refusal> refusal = state.content.shop.checkOwns(player, item);
        if (refusal.isPresent()) {
            return refusal;
        } else if (consumable.effect() == BoardItem.Effect.HEAL
                && consumable.furtherEffects().isEmpty()
                && player.hp() == player.fullHp()) {
            return Refusal.because(Reason.NO_EFFECT, player.name() + " is at full HP.");
        } else if (state.inFight()) {
            return state.encounter().battle().check(consumable, target);
        } else if (consumable.needsFight()) {
            return Refusal.because(Reason.NOT_NOW, "The " + item.name() + " works only in a battle.");
        }
        return onlyIf(target == Battle.NO_TARGET, NO_BATTLE.message());
    }

    private Optional<Refusal> checkEquip(Player player, BoardItem item) {
        if (item.kind() != BoardItem.Kind.WEAPON) {
            return Refusal.because(Reason.WRONG_KIND, "The " + item.name() + " is not a weapon.");
        }
        return player.holds(item)
                ? Refusal.because(Reason.IN_USE, "The " + item.name() + " is in hand already.")
                : state.content.shop.checkOwns(player, item);
    }

    private Optional<Refusal> checkSell(Player player, BoardItem item) {
        return player.holds(item)
                ? Refusal.because(Reason.IN_USE, "The weapon in hand cannot be sold.")
                : state.content.shop.checkOwns(player, item);
    }

    private Optional<Refusal> checkUpgrade(Player player) {
        return player.upgradesInHand() >= BoardFormulas.MAX_UPGRADES
                ? Refusal.because(
                        Reason.LIMIT_REACHED,
                        "The " + player.weapon().name() + " has all " + BoardFormulas.MAX_UPGRADES
                                + " of its upgrades.")
                : state.content.shop.checkFunds(player, "upgrade", player.upgradePrice());
    }

    private static Optional<Refusal> onlyIf(boolean allowed, String otherwise) {
        return allowed ? Optional.empty() : Refusal.because(Reason.NOT_NOW, otherwise);
    }
}
