package org.questrpg.modes.expedition;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Reason;
import org.questrpg.core.authoring.Aimed;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Usable;
import org.questrpg.core.text.Spelling;
import org.questrpg.modes.expedition.ExpeditionView.Phase;

/** Reads a typed command as an action, filling in the words that only one choice would fit. */
record Parser(Run run, Command command) {
    static final List<String> VERBS =
            List.of("move", "go", "attack", "use", "cast", "drink", "take", "choose", "buy", "leave");
    private static final List<String> HEADINGS = Lists.transform(Heading.ALL, Heading::word);
    private static final List<String> KEYS = List.of("w", "s", "a", "d");

    ExpeditionAction parse() {
        List<String> words = command.arguments();
        return switch (command.verb()) {
            case "move" -> words.isEmpty() ? only(Step.all()) : step(Command.id(words));
            case "w", "s", "a", "d", "up", "down", "left", "right" -> command.alone(step(command.verb()));
            case "go" -> during(Phase.TRAVEL).walk(words);
            case "attack" ->
                new Deed(
                        Ability.ATTACK,
                        Command.target(words, during(Phase.FIGHT).run.fight().battle()));
            case "use", "cast", "drink" -> during(Phase.FIGHT).deed(words);
            case "take" -> during(Phase.RELIC).relic(words);
            case "choose" -> during(Phase.EVENT).option(words);
            case "buy" -> during(Phase.MARKET).purchase(words);
            case "leave" -> command.alone(new Leave());
            default -> throw command.unknown(VERBS, run.legalActions());
        };
    }

    private Parser during(Phase phase) {
        if (run.phase() != phase) {
            throw command.refuse(Reason.NOT_NOW, run.notNow().message(), run.legalActions());
        }
        return this;
    }

    private ExpeditionAction only(List<? extends ExpeditionAction> meanings) {
        return command.onlyFit(List.<ExpeditionAction>copyOf(meanings), run);
    }

    private static Step step(String word) {
        int index = Math.max(HEADINGS.indexOf(word), KEYS.indexOf(word));
        if (index < 0) {
            throw new IllegalActionException(Reason.UNKNOWN_NAME, Spelling.unknown("direction", word, HEADINGS));
        }
        return new Step(Heading.ALL.get(index));
    }

    /** To a row and a column, or to the nearest tile of a kind. */
    private ExpeditionAction walk(List<String> words) {
        List<Integer> numbers =
                words.stream().map(Ints::tryParse).filter(Objects::nonNull).toList();
        if (words.size() == 2 && numbers.size() == 2) {
            return new Walk(numbers.get(0) - 1, numbers.get(1) - 1);
        } else if (HEADINGS.contains(Command.id(words))) {
            return step(words.get(0));
        }
        return Walk.all(run).stream()
                .filter(walk -> run.map.at(walk.destination(run.map)).word().equals(Command.id(words)))
                .findFirst()
                .orElseThrow(() -> command.refuse(
                        Reason.UNKNOWN_NAME,
                        "Give a row and a column, or a kind of tile that empty tiles lead to.",
                        run.legalActions()));
    }

    private ExpeditionAction deed(List<String> words) {
        Battle battle = run.fight().battle();
        List<Usable> means = Deed.means(run);
        Aimed aimed = Aimed.of(words, battle, Content.ids(means)::contains);
        String name = Command.id(aimed.name());
        List<Usable> meant =
                means.stream().filter(usable -> usable.id().equals(name)).toList();
        if (meant.isEmpty()) {
            List<Usable> menu = means.stream()
                    .filter(usable -> Deed.verb(usable).equals(command.verb()))
                    .toList();
            String noun =
                    command.verb().equals("cast") ? "spell" : command.verb().equals("drink") ? "potion" : "skill";
            meant = name.isEmpty() ? menu : List.of(menu.get(Command.row(noun, name, Content.ids(menu))));
        }
        return only(Lists.transform(meant, usable -> new Deed(usable, aimed.targetOf(usable, battle))));
    }

    private Hero hero(String word) {
        return run.party.heroes.get(Command.row("hero", word, Lists.transform(run.party.heroes, Hero::id)));
    }

    private ExpeditionAction relic(List<String> words) {
        List<TakeRelic> all = TakeRelic.all(run);
        return words.isEmpty()
                ? only(all)
                : all.get(Command.row("relic", Command.id(words), Lists.transform(all, TakeRelic::relic)));
    }

    private ExpeditionAction option(List<String> words) {
        if (words.isEmpty()) {
            return only(ChooseOption.all(run));
        }
        List<String> names = Lists.transform(
                run.card().options(),
                option -> Command.id(List.of(
                        option.name().orElse("").toLowerCase(Locale.ROOT).replace(' ', '-'))));
        int length = names.contains(Command.id(words)) ? words.size() : Math.max(1, words.size() - 1);
        int option = Command.row("option", Command.id(words.subList(0, length)), names);
        return length < words.size()
                ? new ChooseOption(option, Optional.of(hero(words.get(length)).id()))
                : only(ChooseOption.all(run).stream()
                        .filter(choice -> choice.option() == option)
                        .toList());
    }

    private ExpeditionAction purchase(List<String> words) {
        if (words.isEmpty()) {
            return only(Buy.all(run));
        }
        List<String> stock = Content.ids(run.market());
        boolean namesHero =
                words.size() > 1 && (run.party.find(words.get(0)).isPresent() || !stock.contains(Command.id(words)));
        if (namesHero) {
            String hero = hero(words.get(0)).id();
            return Buy.of(
                    run.market().get(Command.row("item on sale", Command.id(words.subList(1, words.size())), stock)),
                    hero);
        }
        Good good = run.market().get(Command.row("item on sale", Command.id(words), stock));
        return only(Buy.all(run).stream().filter(buy -> buy.good().equals(good)).toList());
    }
}
