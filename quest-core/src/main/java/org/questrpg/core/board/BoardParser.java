package org.questrpg.core.board;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.Function;
import org.questrpg.core.authoring.Command;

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
            case "use" -> withItem(BoardAction.Use::new, state.actor().bag().items());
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

    private BoardAction attack() {
        if (state.encounter == null) {
            throw command.refuse(Referee.NO_BATTLE.reason(), Referee.NO_BATTLE.message(), state.legalActions());
        }
        return new BoardAction.Attack(Command.target(command.arguments(), state.encounter.battle()));
    }
}
