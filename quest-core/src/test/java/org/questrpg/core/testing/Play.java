package org.questrpg.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.questrpg.core.Action;
import org.questrpg.core.Bot;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.History;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.ScriptedDice;
import org.questrpg.core.dice.SeededDice;
import org.questrpg.core.internal.Engine;

/** A match on scripted dice that a test plays by typing, and whose position it can set. */
public abstract class Play<S, A extends Action, V> {
    public final ScriptedDice dice;
    private final Game<S, A, V> game;
    private final S setup;
    private final List<Event> events = new ArrayList<>();
    private Match<A, V> match;

    protected Play(Game<S, A, V> game, S setup, ScriptedDice dice) {
        this.game = game;
        this.setup = setup;
        this.dice = dice;
        this.match = game.start(setup, dice);
        match.onEvent(events::add);
    }

    public final Match<A, V> match() {
        return match;
    }

    public final V view() {
        return match.view();
    }

    /** Applies commands. The events are then those of these commands alone. */
    public final void type(String... commands) {
        events.clear();
        for (String command : commands) {
            match.apply(command);
        }
    }

    /** Lets a bot make the next choice, and says what it was. */
    public final String let(Bot<A, V> bot) {
        String choice = bot.choose(match.turn()).text();
        type(choice);
        return choice;
    }

    /** Types a command that must be refused and change nothing, and gives the refusal as {@code REASON: message}. */
    public final String refusal(String command) {
        return refusalOf(() -> match.apply(command));
    }

    /** The same for an action that no parser has seen. */
    public final String refusal(A action) {
        return refusalOf(() -> match.apply(action));
    }

    private String refusalOf(Runnable attempt) {
        String before = match.hash();
        IllegalActionException refusal = catchThrowableOfType(IllegalActionException.class, attempt::run);
        assertThat(refusal).as("the refusal").isNotNull();
        assertThat(match.hash()).as("the state after a refusal").isEqualTo(before);
        return refusal.reason() + ": " + refusal.getMessage();
    }

    /** The full text of the action that a command is read as. */
    public final String reading(String command) {
        return match.parse(command).text();
    }

    public final List<String> legal() {
        return match.legalActions().stream().map(Action::text).toList();
    }

    public final List<Event> events() {
        return List.copyOf(events);
    }

    public final <E extends Event> List<E> events(Class<E> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** The damage of each blow that landed, in order. */
    public final List<Long> blows() {
        return Lists.transform(events(CombatEvent.Hit.class), CombatEvent.Hit::damage);
    }

    /** Who hit whom, by id, in order. */
    public final List<String> exchanges() {
        return Lists.transform(
                events(CombatEvent.Hit.class),
                hit -> hit.attacker().id() + " > " + hit.target().id());
    }

    /** Changes the position, by a path into the game's snapshot such as {@code heroes[0].hp}. */
    public final void set(String path, Object value) {
        Record edited = Edits.with(Engine.of(match).state().snapshot(), path, value);
        SeededDice unused = (SeededDice) Dice.seeded(1);
        match = Engine.restore(game, setup, edited, unused, new History(List.of(), List.of()))
                .fork(dice);
        match.onEvent(events::add);
    }

    /** Why a stored game with this change would not be opened. */
    public final List<String> problemsWith(String path, Object value) {
        return Problems.of(() -> set(path, value));
    }
}
