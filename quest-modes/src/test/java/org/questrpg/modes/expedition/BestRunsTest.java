package org.questrpg.modes.expedition;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.SaveException;
import org.questrpg.content.Saves;
import org.questrpg.content.play.Daily;
import org.questrpg.content.scene.Score;
import org.questrpg.content.store.AtomicFile;
import org.questrpg.content.store.BestRuns;
import org.questrpg.content.store.GameStore;
import org.questrpg.content.store.SaveFormat;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;

/** Scores, today's run, and the list that a store keeps of them. */
class BestRunsTest {
    private static final ExpeditionModule MODULE = ExpeditionModule.INSTANCE;

    @TempDir
    Path data;

    private final List<String> warnings = new ArrayList<>();

    private GameStore<ExpeditionAction, ExpeditionView> store() {
        return new GameStore<>(MODULE, Map.of("QUEST_DATA_DIR", data.toString()), warnings::add);
    }

    private static Session<ExpeditionAction, ExpeditionView> start(ExpeditionSetup setup, long seed) {
        return new Session<>(MODULE.game().start(setup, Dice.seeded(seed)), Map.of());
    }

    private static Score playOut(Session<ExpeditionAction, ExpeditionView> session) {
        var match = session.match();
        while (match.outcome().isEmpty()) {
            match.apply(match.game().bot("naive").choose(match.turn()));
        }
        return MODULE.present(match).score().orElseThrow();
    }

    @Test
    void onlyADatesSeedWithADrawnPartyGivesALineToShare() {
        long seed = Daily.seedOf(LocalDate.of(2026, 1, 31));
        ExpeditionSetup chosen = ExpeditionSetup.of(2, "bram", "ilse", "tove");
        Score daily = playOut(start(MODULE.daily(chosen).orElseThrow(), seed));
        assertThat(daily.share()).isEqualTo("Expedition 2026-01-31, tier 2, lost in region 1, score " + daily.points());
        assertThat(daily.next()).isEmpty();
        assertThat(playOut(start(chosen, seed)).share()).isEmpty();
        assertThat(playOut(start(ExpeditionSetup.of(2), 20_260_132)).share()).isEmpty();
    }

    @Test
    void aWinOffersTheNextTierUnlessItWasTheLast() {
        IntFunction<Score> win = tier -> MODULE.present(Situation.against("sunswallower")
                        .with("region", 3)
                        .with("tier", tier)
                        .mod("'monsters':[{'id':'sunswallower','hp':1}]")
                        .play("attack")
                        .match())
                .score()
                .orElseThrow();
        assertThat(win.apply(4).next()).contains(new Score.Next("Go on to tier 5", "tier", 5));
        assertThat(win.apply(4).summary()).isEqualTo("tier 4, won, custom");
        assertThat(win.apply(5).next()).isEmpty();
    }

    @Test
    void theTenBestAreKeptEachOnce() {
        var session = start(ExpeditionSetup.of(1), 1);
        LongFunction<BestRuns> keep =
                points -> store().keepScore(session, new Score(points, "a run", "", Optional.empty()))
                        .orElseThrow();
        LongStream.rangeClosed(1, 11).forEach(keep::apply);
        assertThat(keep.apply(9).runs())
                .extracting(BestRuns.Run::points)
                .containsExactly(11L, 10L, 9L, 8L, 7L, 6L, 5L, 4L, 3L, 2L);
        assertThat(List.of(keep.apply(9).latest(), keep.apply(0).latest())).containsExactly(2, -1);
    }

    @Test
    void aHintMarksTheRunEvenAfterItIsPutDownAndContinued() throws SaveException {
        var session = start(ExpeditionSetup.of(1), 1);
        try (var store = store()) {
            store.begin(session, true);
            session.match().apply(session.hint());
            store.record();
        }
        var continued = new SaveFormat<>(MODULE)
                .decode(AtomicFile.read(store().unfinished().get(0).file()), "");
        var loaded = Saves.of(MODULE).fromJson(Saves.of(MODULE).toJson(continued));
        assertThat(store().keepScore(loaded, playOut(loaded))
                        .orElseThrow()
                        .lines()
                        .get(1)
                        .plain())
                .endsWith("with hints or auto");
    }

    @Test
    void aDamagedListIsReportedAndLeftAsItIs() throws IOException {
        Path file = Files.writeString(
                Files.createDirectories(data.resolve("expedition")).resolve("best-runs.json"), "{\"runs\": [");
        var session = start(ExpeditionSetup.of(1), 1);
        assertThat(store().keepScore(session, playOut(session))).isEmpty();
        assertThat(warnings).singleElement().asString().contains("best-runs.json", "Mend the file");
        assertThat(file).hasContent("{\"runs\": [");
    }
}
