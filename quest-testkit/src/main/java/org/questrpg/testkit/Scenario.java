package org.questrpg.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.questrpg.content.GameModule;
import org.questrpg.content.script.Script;
import org.questrpg.content.script.ScriptException;
import org.questrpg.content.script.ScriptLine;
import org.questrpg.content.script.ScriptReader;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.dice.ScriptedDice;

/**
 * A test that reads like a script. What fails is an {@link AssertionError} that says what there was.
 *
 * <pre>{@code
 * var bram = Recruit.of("bram").withItems("short-sword").withHp(30);
 * Scenario.of(QuestModule.INSTANCE, 1, QuestSetup.of(bram).withFight("burrow-beetle"))
 *         .dice(Purpose.HIT, "yes", "no")
 *         .play("attack")
 *         .expect("event hit target.id=burrow-beetle damage=48")
 *         .expect("heroes[0].hp 35")
 *         .expectDiceUsed();
 * }</pre>
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class Scenario<A extends Action, V> {
    private final ScriptedDice dice;

    /** The game starts when it is first needed, so that the draws that lay it out can be fixed too. */
    private final Supplier<Script<A, V>> script;

    private Scenario(ScriptedDice dice, Supplier<Script<A, V>> script) {
        this.dice = dice;
        this.script = script;
    }

    /** A game on the built-in catalog, in which the test plays every seat. */
    public static <S, A extends Action, V> Scenario<A, V> of(GameModule<?, S, A, V> module, long seed, S setup) {
        return of(module, module.game(), seed, setup);
    }

    /** The same on another catalog. */
    public static <S, A extends Action, V> Scenario<A, V> of(
            GameModule<?, S, A, V> module, Game<S, A, V> game, long seed, S setup) {
        ScriptedDice dice = Dice.scripted(seed);
        return new Scenario<>(
                dice, Suppliers.memoize(() -> new Script<>(module, new Session<>(game.start(setup, dice), Map.of()))));
    }

    /** A test for each script in a folder, to return from a {@code TestFactory}. Each names one of the games, or is for the first. */
    public static Stream<DynamicTest> scripts(Path folder, GameModule<?, ?, ?, ?>... modules) throws IOException {
        return Script.find(List.of(folder)).stream()
                .map(file -> DynamicTest.dynamicTest(file.toString(), () -> {
                    try (ScriptReader lines = ScriptReader.open(file)) {
                        Script.run(lines, List.of(modules), List.of());
                    } catch (ScriptException e) {
                        throw new AssertionError(e.getMessage(), e);
                    }
                }));
    }

    /** Fixes the next draws of a purpose, as {@link ScriptedDice#fix} does. */
    public Scenario<A, V> dice(Purpose purpose, String... values) {
        dice.fix(purpose, values);
        return this;
    }

    /** Plays commands as a person types them. Each must be allowed. */
    public Scenario<A, V> play(String... commands) {
        for (String command : commands) {
            try {
                script.get().play(new ScriptLine(command, command));
            } catch (ScriptException e) {
                throw new AssertionError(e.getMessage(), e);
            }
        }
        return this;
    }

    /** Checks what a script would have after {@code expect}, such as {@code no event fell} or {@code refused move up}. */
    public Scenario<A, V> expect(String claim) {
        return play("expect " + claim);
    }

    /** Checks that every draw that was fixed has been made. */
    public void expectDiceUsed() {
        var unused = script.get(); // Laying the game out makes draws too.
        assertThat(dice.unused()).as("draws that were fixed and never made").isEmpty();
    }

    /** The view, for assertions of your own. */
    public V view() {
        return script.get().session().match().view();
    }

    /** The last command's events of one type, for assertions of your own. */
    public <E extends Event> List<E> events(Class<E> type) {
        return script.get().events().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
