package org.questrpg.content.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.questrpg.content.Catalogs;
import org.questrpg.content.SaveException;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.Event;
import org.questrpg.core.History;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestView;

class ReplayTest {
    private static final int LENGTH = 350;

    private final List<Event> events = new ArrayList<>();
    private final List<String> hashes = new ArrayList<>();
    private final SaveFormat<QuestAction, QuestView> format = new SaveFormat<>(QuestModule.INSTANCE);
    private SavedGame<QuestAction, QuestView> saved;

    /** A party that fights at random, so that heroes faint in the middle of a round. */
    @BeforeEach
    void playAGame() {
        QuestGame game = new QuestGame(Catalogs.quest());
        Session<QuestAction, QuestView> session =
                new Session<>(game.start(game.defaultParty(), Dice.seeded(1)), Map.of(0, "random"));
        Match<QuestAction, QuestView> match = session.match();
        match.onEvent(events::add);
        hashes.add(match.hash());
        while (match.step() < LENGTH) {
            match.apply(session.automaticAction().orElseThrow());
            hashes.add(match.hash());
        }
        saved = SavedGame.of(session);
    }

    @Test
    void matchesAtEveryStepWithTheSameEvents() throws SaveException {
        Replay<QuestAction, QuestView> replay = replayOf(saved);
        List<Event> replayed = new ArrayList<>();
        for (int step = 1; step <= LENGTH; step++) {
            replayed.addAll(replay.forward().orElseThrow().events());
            assertThat(replay.match().hash()).isEqualTo(hashes.get(step));
        }

        assertThat(replayed).isEqualTo(events).anyMatch(ReplayTest::isAFaint);
        assertThat(replay.forward()).isEmpty();
        assertThat(replay.difference()).isEmpty();
    }

    private static boolean isAFaint(Event event) {
        return event instanceof CombatEvent.Fell fell && !fell.who().monster();
    }

    @Test
    void replaysASessionThatWasNeverSaved() {
        Replay<QuestAction, QuestView> replay = Replay.of(saved.resume());
        replay.seek(120);

        assertThat(replay.length()).isEqualTo(LENGTH);
        assertThat(replay.match().hash()).isEqualTo(hashes.get(120));
    }

    @Test
    void seeksBothWaysAndStopsAtTheEnd() throws SaveException {
        Replay<QuestAction, QuestView> replay = replayOf(saved);
        for (int wanted : List.of(250, 17, 0, 101, LENGTH + 5)) {
            replay.seek(wanted);
            assertThat(replay.match().hash()).isEqualTo(hashes.get(Math.min(wanted, LENGTH)));
        }
    }

    @Test
    void namesTheStretchBeforeAHashThatDiffersAndGoesNoFurther() throws SaveException {
        List<String> changed = new ArrayList<>(saved.history().hashes());
        changed.set(1, "0123456789abcdef");
        Replay<QuestAction, QuestView> replay =
                endOf(new History(saved.history().actions(), changed), saved.position());

        assertThat(replay.position()).isEqualTo(200);
        assertThat(replay.difference())
                .contains("The replay differs in actions 101 to 200: the hash is " + hashes.get(200)
                        + ", and the save has \"0123456789abcdef\".");
        replay.seek(150);
        assertThat(replay.difference()).isEmpty();
    }

    @Test
    void namesAnActionThatIsRefused() throws SaveException {
        List<String> changed = new ArrayList<>(saved.history().actions());
        changed.set(209, "dance");

        assertThat(endOf(new History(changed, saved.history().hashes()), saved.position())
                        .difference()
                        .orElseThrow())
                .startsWith("The replay differs in actions 201 to 210: action 210, \"dance\", is refused.");
    }

    @Test
    void checksTheStateAfterTheLastHash() throws SaveException {
        History shortOfOne = new History(
                saved.history().actions().subList(0, 320), saved.history().hashes());

        assertThat(endOf(shortOfOne, saved.position()).difference().orElseThrow())
                .startsWith("The replay differs in actions 301 to 320: the hash is");
    }

    @Test
    void checksTheDiceWhichNoHashCovers() throws SaveException {
        Position rerolled = new Position(
                Map.of(),
                false,
                Lists.transform(saved.position().draws(), draws -> draws + 1),
                saved.position().state());

        assertThat(endOf(saved.history(), rerolled).difference().orElseThrow()).contains("301 to 350: the dice");
    }

    @Test
    void reportsAnEditThatChangesNoHash() {
        Replay<QuestAction, QuestView> replay = new Replay<>(new Reading<>(saved, saved.resume(), "", true));
        replay.seek(LENGTH);

        assertThat(replay.difference().orElseThrow()).contains("does not match its checksum");
    }

    private Replay<QuestAction, QuestView> endOf(History history, Position position) throws SaveException {
        Replay<QuestAction, QuestView> replay = replayOf(saved.at(history, position));
        replay.seek(LENGTH);
        return replay;
    }

    private Replay<QuestAction, QuestView> replayOf(SavedGame<QuestAction, QuestView> game) throws SaveException {
        return new Replay<>(format.read(format.encode(game), "game.json"));
    }
}
