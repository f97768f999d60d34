package org.questrpg.core.board;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.questrpg.core.authoring.Aimed;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.economy.ItemIndex;
import org.questrpg.core.text.Spelling;

/** Reads a typed command as an action, filling in the words that only one choice would fit. */
record BoardParser(BoardState state, Command command) {
    static final List<String> VERBS = List.of(
            "roll",
            "buy",
            "sell",
            "upgrade",
            "equip",
            "use",
            "done",
            "attack",
            "flee",
            "resign",
            "propose-end",
            "agree",
            "refuse");

    BoardAction parse() {
        return switch (command.verb()) {
            case "roll" -> command.alone(new BoardAction.Roll());
            case "buy" -> withItem(BoardAction.Buy::new, state.content.shop.stock());
            case "sell" -> withItem(BoardAction.Sell::new, state.actor().bag().items());
            case "upgrade" -> command.alone(new BoardAction.Upgrade());
            case "equip" -> withItem(BoardAction.Equip::new, state.actor().bag().items());
            case "use" -> state.encounter == null ? useAtRest() : use(state.encounter.battle());
            case "done" -> command.alone(new BoardAction.Done());
            case "attack" -> attack();
            case "flee" -> command.alone(new BoardAction.Flee());
            case "resign" -> command.alone(new BoardAction.Resign());
            case "propose-end" -> command.alone(new BoardAction.ProposeEnd());
            case "agree" -> command.alone(new BoardAction.Agree());
            case "refuse" -> command.alone(new BoardAction.Refuse());
            default -> throw command.unknown(VERBS, state.legalActions());
        };
    }

    private BoardAction withItem(Function<String, BoardAction> action, List<BoardItem> menu) {
        List<BoardItem> items = state.content.items.meant(command.arguments(), menu);
        return command.onlyFit(Lists.transform(items, item -> action.apply(item.id())), state);
    }

    private BoardAction useAtRest() {
        String id = Command.id(command.arguments());
        return ability(id).isPresent()
                ? new BoardAction.UseAbility(id, Battle.NO_TARGET)
                : withItem(BoardAction.Use::new, state.actor().bag().items());
    }

    /** A word names an item or an ability, a number is a row of the bag, and with neither any of them may be meant. */
    private BoardAction use(Battle battle) {
        ItemIndex<BoardItem> items = state.content.items;
        Aimed aimed = Aimed.of(
                command.arguments(),
                battle,
                id -> items.find(id) != null || ability(id).isPresent());
        String id = Command.id(aimed.name());
        List<Ability> known = state.actor().knownAbilities();
        List<Ability> abilities = id.isEmpty() ? known : ability(id).stream().toList();
        List<BoardAction> meanings = new ArrayList<>();
        abilities.forEach(meant -> meanings.add(new BoardAction.UseAbility(meant.id(), aimed.targetOf(meant, battle))));
        if (abilities.isEmpty()
                && items.find(id) == null
                && Spelling.closest(id, Lists.transform(known, Ability::id)).isPresent()) {
            return new BoardAction.UseAbility(id, Battle.NO_TARGET); // Its refusal names the ability that was meant.
        }
        if (id.isEmpty() || abilities.isEmpty()) {
            for (BoardItem item : items.meant(aimed.name(), state.actor().bag().items())) {
                meanings.add(new BoardAction.Use(
                        item.id(),
                        item instanceof BoardItem.Consumable usable
                                ? aimed.targetOf(usable, battle)
                                : Battle.NO_TARGET));
            }
        }
        return command.onlyFit(meanings, state);
    }

    private Optional<Ability> ability(String id) {
        return state.content.mechanics.find(Ability.class, id);
    }

    private BoardAction attack() {
        if (state.encounter == null) {
            throw command.refuse(Referee.NO_BATTLE.reason(), Referee.NO_BATTLE.message(), state.legalActions());
        }
        return new BoardAction.Attack(Command.target(command.arguments(), state.encounter.battle()));
    }
}
