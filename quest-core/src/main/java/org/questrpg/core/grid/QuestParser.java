package org.questrpg.core.grid;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Reason;
import org.questrpg.core.authoring.Aimed;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.text.Spelling;

/** Reads a typed command as an action, filling in the words that only one choice would fit. */
record QuestParser(QuestState state, Command command) {
    private static final List<String> VERBS = List.of("move", "buy", "sell", "equip", "drink", "attack", "cast");

    private static final List<String> DIRECTIONS = Lists.transform(World.DIRECTIONS, Direction::word);
    private static final List<String> KEYS = List.of("w", "s", "a", "d");

    /** Only a catalog in which heroes have abilities has the verb for them. */
    static List<String> verbs(QuestCatalog catalog) {
        boolean anyAbility = catalog.classes().stream()
                .anyMatch(heroClass -> !heroClass.abilities().isEmpty());
        return anyAbility ? Stream.concat(VERBS.stream(), Stream.of("use")).toList() : VERBS;
    }

    QuestAction parse() {
        List<String> verbs = verbs(state.content.catalog);
        String verb = command.verb();
        return switch (verb) {
            case "move" -> move();
            case "w", "s", "a", "d", "up", "down", "left", "right" ->
                command.alone(new QuestAction.Move(direction(verb)));
            case "buy" -> withHeroAndItem(QuestAction.Buy::new, hero -> state.content.market.stock());
            case "sell" ->
                withHeroAndItem(QuestAction.Sell::new, hero -> hero.bag().items());
            case "equip" ->
                withHeroAndItem(QuestAction.Equip::new, hero -> hero.bag().items());
            case "drink" ->
                withHeroAndItem(QuestAction.Drink::new, hero -> hero.bag().items());
            case "attack" -> new QuestAction.Attack(Command.target(command.arguments(), fight().battle()));
            case "cast" -> cast(fight());
            default -> {
                if (!verbs.contains(verb)) {
                    throw command.unknown(verbs, state.legalActions());
                }
                yield use(fight());
            }
        };
    }

    private QuestAction move() {
        if (command.arguments().isEmpty()) {
            return command.onlyFit(Lists.transform(World.DIRECTIONS, QuestAction.Move::new), state);
        }
        return new QuestAction.Move(direction(String.join(" ", command.arguments())));
    }

    private static Direction direction(String word) {
        int index = Math.max(DIRECTIONS.indexOf(word), KEYS.indexOf(word));
        if (index < 0) {
            throw new IllegalActionException(Reason.UNKNOWN_NAME, Spelling.unknown("direction", word, DIRECTIONS));
        }
        return World.DIRECTIONS.get(index);
    }

    private QuestAction withHeroAndItem(
            BiFunction<String, String, QuestAction> action, Function<Hero, List<QuestItem>> menu) {
        List<String> words = command.arguments();
        List<Hero> heroes = state.fight == null ? state.party : List.of(state.fight.actor());
        if (startsWithHero(words)) {
            heroes = List.of(state.party.get(Command.row("hero", words.get(0), state.heroIds())));
            words = words.subList(1, words.size());
        } else if (heroes.size() > 1 && words.size() == 1 && Command.isNumber(words.get(0))) {
            throw command.refuse(Reason.AMBIGUOUS, "Give the hero, then the item.", state.legalActions());
        }
        List<QuestAction> meanings = new ArrayList<>();
        for (Hero hero : heroes) {
            for (QuestItem item : state.content.items.meant(words, menu.apply(hero))) {
                meanings.add(action.apply(hero.id(), item.id()));
            }
        }
        return command.onlyFit(meanings, state);
    }

    /** Tells "buy bram sword", and "buy brom sword" with its slip, from "buy short sword". */
    private boolean startsWithHero(List<String> words) {
        if (words.isEmpty()) {
            return false;
        }
        List<String> rest = words.subList(1, words.size());
        if (state.heroIds().contains(words.get(0))) {
            // A logged "buy bram sword" must keep its meaning in a catalog that also has a "bram-sword".
            return namesItem(rest) || !namesItem(words);
        }
        return !rest.isEmpty()
                && !namesItem(words)
                && (Command.isNumber(words.get(0)) || Command.isNumber(Command.id(rest)) || namesItem(rest));
    }

    private boolean namesItem(List<String> words) {
        return state.content.items.find(Command.id(words)) != null;
    }

    private QuestAction cast(Fight fight) {
        Battle battle = fight.battle();
        Aimed aimed = Aimed.of(command.arguments(), battle, id -> state.content.items.find(id) != null);
        List<QuestAction> meanings = new ArrayList<>();
        for (QuestItem item :
                state.content.items.meant(aimed.name(), fight.actor().bag().items())) {
            if (item instanceof QuestItem.Spell spell) {
                meanings.add(new QuestAction.Cast(item.id(), aimed.targetOf(spell, battle)));
            } else if (!aimed.name().isEmpty()) {
                meanings.add(new QuestAction.Cast(item.id(), aimed.targetOf(Ability.ATTACK, battle)));
            }
        }
        return command.onlyFit(meanings, state);
    }

    private QuestAction use(Fight fight) {
        Battle battle = fight.battle();
        Mechanics mechanics = state.content.mechanics;
        Aimed aimed = Aimed.of(
                command.arguments(),
                battle,
                id -> mechanics.find(Ability.class, id).isPresent());
        List<Ability> meant = fight.actor().knownAbilities();
        String word = Command.id(aimed.name());
        if (Command.isNumber(word)) {
            meant = List.of(meant.get(Command.row("ability", word, Lists.transform(meant, Ability::id))));
        } else if (!word.isEmpty()) {
            return new QuestAction.Use(
                    word, aimed.targetOf(mechanics.find(Ability.class, word).orElse(Ability.ATTACK), battle));
        }
        return command.onlyFit(
                Lists.transform(meant, ability -> new QuestAction.Use(ability.id(), aimed.targetOf(ability, battle))),
                state);
    }

    private Fight fight() {
        if (state.fight == null) {
            throw command.refuse(Referee.NO_FIGHT.reason(), Referee.NO_FIGHT.message(), state.legalActions());
        }
        return state.fight;
    }
}
