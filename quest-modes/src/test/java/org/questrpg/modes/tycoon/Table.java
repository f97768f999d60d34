package org.questrpg.modes.tycoon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.CatalogException;
import org.questrpg.content.json.JsonTree;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Scene;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.Reason;
import org.questrpg.core.combat.Card;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.dice.ScriptedDice;
import org.questrpg.modes.tycoon.TycoonView.LandView;
import org.questrpg.modes.tycoon.TycoonView.PlayerView;

/**
 * A game that a test sets up in a few words and plays by typed commands. Ann, Bo, Cy and Di play in that order, every
 * land holds Goblins, and every blow hits on a roll of 100. JSON here takes ' for ".
 */
final class Table {
    private static final List<String> NAMES = List.of("Ann", "Bo", "Cy", "Di");
    private static final int GOBLIN = 3;

    final ScriptedDice dice = Dice.scripted(1)
            .then(Purpose.ORDER, 6, 5, 4, 3)
            .always(Purpose.MONSTER, GOBLIN)
            .always(Purpose.HIT, true)
            .always(Purpose.DAMAGE, 100)
            .always(Purpose.OTHER, 0);

    private final List<Event> events = new ArrayList<>();
    private final TycoonSetup setup;
    private TycoonGame game = (TycoonGame) TycoonModule.INSTANCE.game();
    private @Nullable Match<TycoonAction, TycoonView> match;

    private Table(TycoonSetup setup) {
        this.setup = setup;
    }

    /** Each player is given by their keys but the name. Round 0 is a whole game. */
    static Table inRound(int round, String... players) {
        return new Table(setup(round, players));
    }

    static TycoonSetup setup(int round, String... players) {
        String entrants = IntStream.range(0, players.length)
                .mapToObj(seat -> "{'name':'" + NAMES.get(seat) + "'" + (players[seat].isEmpty() ? "" : ",")
                        + players[seat] + "}")
                .collect(Collectors.joining(","));
        return setup("{'players':[" + entrants + "]" + (round == 0 ? "" : ",'round':" + round) + "}");
    }

    static TycoonSetup setup(String json) {
        return TycoonModule.INSTANCE.readSetup(JsonTree.parse(json.replace('\'', '"')), "");
    }

    static TycoonGame modded(String changes) {
        try {
            return TycoonModule.INSTANCE.game(TycoonModule.INSTANCE
                    .catalogs()
                    .fromJson(("{'extends':'builtin'," + changes + "}").replace('\'', '"')));
        } catch (CatalogException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    Table mod(String changes) {
        game = modded(changes);
        return this;
    }

    Match<TycoonAction, TycoonView> match() {
        if (match == null) {
            match = game.start(setup, dice);
            match.onEvent(events::add);
        }
        return match;
    }

    Table play(String... commands) {
        Stream.of(commands).forEach(match()::apply);
        return this;
    }

    Table roll(int... faces) {
        dice.then(Purpose.MOVE, faces);
        return play("roll");
    }

    /** Rolls so that the player can go this far, and does. */
    Table go(int steps) {
        int[] faces = new int[player(match().seat()).underdog() ? 3 : 2];
        Arrays.fill(faces, steps);
        int walks = events(TycoonEvent.Walked.class).size();
        roll(faces);
        return events(TycoonEvent.Walked.class).size() > walks ? this : play("go " + steps);
    }

    /** Goes this far to a CARD, and draws the one with this id. */
    Table draw(int steps, String card) {
        dice.then(
                Purpose.PRIZE, Lists.transform(game.catalog().cards(), Card::id).indexOf(card));
        return go(steps);
    }

    Table attackUntilItEnds() {
        while (match().inFight()) {
            play("attack");
        }
        return this;
    }

    TycoonView view() {
        return match().view();
    }

    PlayerView player(int seat) {
        return view().players().get(seat);
    }

    PlayerView ann() {
        return player(0);
    }

    PlayerView bo() {
        return player(1);
    }

    LandView land(String id) {
        return view().lands().get(Lands.IDS.indexOf(id));
    }

    List<String> legal() {
        return match().legalActions().stream().map(Action::text).toList();
    }

    Scene scene() {
        return TycoonModule.INSTANCE.present(match()).scene();
    }

    /** The lines for every event so far. */
    List<Line> lines() {
        Presentation<TycoonAction, TycoonView> words = TycoonModule.INSTANCE.present(match());
        return events.stream().flatMap(event -> words.tell(event).stream()).toList();
    }

    <E extends Event> List<E> events(Class<E> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    List<Long> blowsOf(String name) {
        return events(CombatEvent.Hit.class).stream()
                .filter(hit -> hit.attacker().name().equals(name))
                .map(CombatEvent.Hit::damage)
                .toList();
    }

    Table refuses(String command, Reason reason) {
        assertThat(catchThrowableOfType(IllegalActionException.class, () -> play(command)))
                .extracting(IllegalActionException::reason)
                .isEqualTo(reason);
        return this;
    }
}
