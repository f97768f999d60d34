package org.questrpg.modes.tycoon;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.questrpg.core.Entry;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Reason;
import org.questrpg.core.authoring.Aimed;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.board.Ring;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Status;
import org.questrpg.core.combat.Usable;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;
import org.questrpg.modes.tycoon.TycoonView.Phase;

/** Reads a typed command as an action, filling in the words that only one choice would fit. */
record TycoonParser(TycoonState state, Command command) {
    static final List<String> VERBS = List.of(
            "roll",
            "go",
            "duel",
            "challenge",
            "pay",
            "fight",
            "claim",
            "seize",
            "build",
            "take",
            "pick",
            "buy",
            "upgrade",
            "done",
            "attack",
            "use",
            "flee",
            "resign",
            "propose-end",
            "agree",
            "refuse");

    TycoonAction parse() {
        return switch (command.verb()) {
            case "roll" -> command.alone(new TravelActions.Roll());
            case "go" -> withWord(this::go);
            case "duel" -> withWord(this::duel);
            case "challenge" -> command.alone(new TravelActions.Challenge());
            case "pay" -> command.alone(new LandActions.Pay());
            case "fight" -> command.alone(new LandActions.Storm());
            case "claim" ->
                withWord(word -> new LandActions.Claim(
                        LandSize.values()[1 + Command.row("size", word, List.of("camp", "tower"))]));
            case "seize" -> command.alone(new LandActions.Seize());
            case "build" -> withWord(word -> new LandActions.Build(tile(word)));
            case "take" -> withWord(word -> new LandActions.TakeLand(tile(word)));
            case "pick" -> withWord(this::pick);
            case "buy" ->
                withWord(word -> new VisitActions.Buy(state.content
                        .goods
                        .meant(List.of(word), state.content.stock)
                        .get(0)
                        .id()));
            case "upgrade" -> command.alone(new VisitActions.Upgrade());
            case "done" -> command.alone(new VisitActions.Done());
            case "attack" ->
                new FightActions.Attack(state.fight == null ? 0 : Command.target(command.arguments(), state.battle()));
            case "use" -> withWord(word -> use());
            case "flee" -> command.alone(new FightActions.Flee());
            case "resign" -> command.alone(new ExitActions.Resign());
            case "propose-end" -> command.alone(new ExitActions.ProposeEnd());
            case "agree" -> command.alone(new ExitActions.Answer(true));
            case "refuse" -> command.alone(new ExitActions.Answer(false));
            default -> throw command.unknown(VERBS, state.legalActions());
        };
    }

    /** A verb alone means the one legal action that begins with it. */
    private TycoonAction withWord(Function<String, TycoonAction> action) {
        if (!command.arguments().isEmpty()) {
            return action.apply(Command.id(command.arguments()));
        }
        List<TycoonAction> meanings = state.legalActions().stream()
                .filter(legal -> legal.text().startsWith(command.verb() + " "))
                .toList();
        if (meanings.isEmpty()) {
            throw command.refuse(Reason.NOT_NOW, "You cannot " + command.verb() + " now.", state.legalActions());
        }
        return command.onlyFit(meanings, state);
    }

    /** By a number of steps, or by a land's id. */
    private TycoonAction go(String word) {
        Integer steps = Ints.tryParse(word);
        if (steps == null && !Lands.IDS.contains(word)) {
            throw command.refuse(Reason.UNKNOWN_NAME, "Say how many steps to go.", state.legalActions());
        }
        return new TravelActions.Go(
                steps != null ? steps : Math.floorMod(tile(word) - state.current.position, Ring.SIZE));
    }

    private TycoonAction duel(String word) {
        List<String> names = Lists.transform(
                state.players,
                player -> Command.id(Command.of("duel " + player.name()).arguments()));
        return new TravelActions.Duel(Command.row("player", word, names));
    }

    private int tile(String word) {
        if (!Lands.IDS.contains(word)) {
            throw command.refuse(
                    Reason.UNKNOWN_NAME,
                    "There is no land " + Names.quote(word) + ". Lands go from a1 to h3.",
                    state.legalActions());
        }
        return Lands.TILES.get(Lands.IDS.indexOf(word));
    }

    private TycoonAction pick(String word) {
        if (state.phase == Phase.CARD) {
            List<String> names = Lists.transform(
                    state.card().options(),
                    option -> Command.id(
                            Command.of("pick " + option.name().orElse("")).arguments()));
            return new VisitActions.PickOption(Command.row("option", word, names));
        }
        List<String> offered = Lists.transform(state.current.relics().offered(), Status::id);
        return new VisitActions.PickRelic(offered.isEmpty() ? word : offered.get(Command.row("relic", word, offered)));
    }

    /** A word names an ability or an item, and a number is a row of the bag. */
    private TycoonAction use() {
        Mechanics mechanics = state.content.mechanics;
        Aimed aimed = state.fight == null
                ? new Aimed(command.arguments(), List.of())
                : Aimed.of(
                        command.arguments(),
                        state.battle(),
                        id -> state.content.goods.find(id) != null
                                || mechanics.find(Ability.class, id).isPresent());
        String id = Command.id(aimed.name());
        Optional<Ability> ability = mechanics.find(Ability.class, id);
        if (ability.isPresent()) {
            return new FightActions.UseAbility(id, target(aimed, ability.get()));
        }
        TycoonItem item = Command.isNumber(id)
                ? state.content
                        .goods
                        .meant(aimed.name(), List.copyOf(state.actor().bag().items()))
                        .get(0)
                : state.content.goods.find(id);
        if (item == null) {
            List<String> known = Stream.<Entry>concat(
                            state.actor().knownAbilities().stream(), state.actor().bag().items().stream())
                    .map(Entry::id)
                    .toList();
            throw new IllegalActionException(Reason.UNKNOWN_NAME, Spelling.unknown("ability or item", id, known));
        }
        return new FightActions.UseItem(
                item.id(), item instanceof Usable usable ? target(aimed, usable) : Battle.NO_TARGET);
    }

    private int target(Aimed aimed, Usable usable) {
        return state.fight == null ? Battle.NO_TARGET : aimed.targetOf(usable, state.battle());
    }
}
