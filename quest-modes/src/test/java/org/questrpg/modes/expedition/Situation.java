package org.questrpg.modes.expedition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.CatalogException;
import org.questrpg.content.json.JsonTree;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.Reason;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.dice.ScriptedDice;
import org.questrpg.modes.expedition.ExpeditionView.HeroView;
import org.questrpg.modes.expedition.ExpeditionView.MonsterView;

/** A run that a test sets up in a few words, plays by typed commands, and reads. JSON here takes ' for ". */
final class Situation {
    final ScriptedDice dice = Dice.scripted(1);
    final List<Event> events = new ArrayList<>();
    private final Map<String, String> setup = new LinkedHashMap<>();
    private ExpeditionGame game = (ExpeditionGame) ExpeditionModule.INSTANCE.game();
    private @Nullable Match<ExpeditionAction, ExpeditionView> match;

    private Situation() {}

    /** Bram, Ilse and Cedric, on a map where {@code @} is the party. */
    static Situation on(String... rows) {
        return new Situation().heroes("bram", "ilse", "cedric").with("map", list(rows));
    }

    /** The same in a fight, in which every monster starts at its first move and faces the first hero standing. */
    static Situation against(String... monsters) {
        Situation fight = on("@.B").with("fight", list(monsters));
        fight.dice.always(Purpose.ENCOUNTER, 0).always(Purpose.OTHER, 0);
        return fight;
    }

    static ExpeditionGame modded(String changes) {
        try {
            return ExpeditionModule.INSTANCE.game(ExpeditionModule.INSTANCE
                    .catalogs()
                    .fromJson(("{'extends':'builtin'," + changes + "}").replace('\'', '"')));
        } catch (CatalogException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    static ExpeditionSetup setup(String json) {
        return ExpeditionModule.INSTANCE.readSetup(JsonTree.parse(json.replace('\'', '"')), "");
    }

    private static String list(String... words) {
        return "['" + String.join("','", words) + "']";
    }

    /** Each is an id, and may go on with further keys: {@code "bram 'hp':3"}. */
    Situation heroes(String... heroes) {
        return with(
                "heroes",
                Stream.of(heroes)
                        .map(hero -> "{'id':'" + (hero.contains(" ") ? hero.replaceFirst(" ", "',") : hero + "'") + "}")
                        .toList());
    }

    Situation with(String key, Object json) {
        setup.put(key, json.toString());
        return this;
    }

    Situation mod(String changes) {
        game = modded(changes);
        return this;
    }

    Match<ExpeditionAction, ExpeditionView> match() {
        if (match == null) {
            match = game.start(
                    setup(setup.entrySet().stream()
                            .map(key -> "'" + key.getKey() + "':" + key.getValue())
                            .collect(Collectors.joining(",", "{", "}"))),
                    dice);
            match.onEvent(events::add);
        }
        return match;
    }

    Situation play(String... commands) {
        Stream.of(commands).forEach(match()::apply);
        return this;
    }

    Situation attackUntilItEnds() {
        while (match().inFight()) {
            play("attack");
        }
        return this;
    }

    ExpeditionView view() {
        return match().view();
    }

    HeroView hero(int place) {
        return view().heroes().get(place);
    }

    MonsterView monster(int place) {
        return view().monsters().get(place);
    }

    BattleView.Fighter foe(int place) {
        return view().battle().orElseThrow().defenders().get(place);
    }

    List<String> legal() {
        return match().legalActions().stream().map(Action::text).toList();
    }

    <E extends Event> List<E> events(Class<E> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The damage of each blow that somebody has landed. */
    List<Long> blowsOf(String id) {
        return events(CombatEvent.Hit.class).stream()
                .filter(hit -> hit.attacker().id().equals(id))
                .map(CombatEvent.Hit::damage)
                .toList();
    }

    void refuses(String command, Reason reason) {
        assertThat(Assertions.catchThrowableOfType(IllegalActionException.class, () -> play(command)))
                .extracting(IllegalActionException::reason)
                .isEqualTo(reason);
    }
}
