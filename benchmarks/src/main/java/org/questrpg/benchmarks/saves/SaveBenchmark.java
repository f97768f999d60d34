package org.questrpg.benchmarks.saves;

import com.google.common.base.Preconditions;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.math.Quantiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.questrpg.content.Catalogs;
import org.questrpg.content.Saves;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.content.store.Journal;
import org.questrpg.content.store.SaveFormat;
import org.questrpg.core.History;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;

/**
 * Compares a game of The Quest of the usual length with one ten times as long: saving, loading, and the automatic save
 * of one more action. The two take turns within one run, so that the ratio holds on a busy machine too.
 */
public final class SaveBenchmark {
    private static final int WARM_UP_ROUNDS = 30;
    private static final int ROUNDS = 51;
    private static final int TOP_LEVEL = 100;

    private SaveBenchmark() {}

    /** Prints the medians and their ratios. The files go to a new folder within the current one, and are removed. */
    public static void main(String[] args) throws IOException {
        QuestGame game = new QuestGame(Catalogs.quest());
        int usual = play(game, game.defaultParty(), Integer.MAX_VALUE).match().step();
        QuestSetup endless = game.defaultParty().withGoalLevel(TOP_LEVEL);
        Path folder = Files.createTempDirectory(Path.of(""), "saves-");
        try {
            Subject shorter = new Subject(play(game, endless, usual), folder.resolve("usual"));
            Subject longer = new Subject(play(game, endless, 10 * usual), folder.resolve("long"));
            System.out.printf(Locale.ROOT, "%-24s %10d %10d  ratio%n", "actions", usual, 10 * usual);
            compare("save, synced (ms)", shorter::save, longer::save, 1e6);
            compare("load (ms)", shorter::load, longer::load, 1e6);
            try (Journal early = shorter.journal();
                    Journal late = longer.journal()) {
                compare("autosave an action (us)", () -> shorter.append(early), () -> longer.append(late), 1e3);
            }
        } finally {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private static Session<QuestAction, QuestView> play(QuestGame game, QuestSetup setup, int actions) {
        Session<QuestAction, QuestView> session = new Session<>(game.start(setup, Dice.seeded(1)), Map.of(0, "greedy"));
        while (session.match().step() < actions && session.match().outcome().isEmpty()) {
            session.match().apply(session.automaticAction().orElseThrow());
        }
        return session;
    }

    private static void compare(String name, Timed shorter, Timed longer, double nanosPerUnit) throws IOException {
        List<Long> shortTimes = new ArrayList<>();
        List<Long> longTimes = new ArrayList<>();
        for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
            shortTimes.add(shorter.nanos());
            longTimes.add(longer.nanos());
        }
        double low = medianAfterWarmUp(shortTimes) / nanosPerUnit;
        double high = medianAfterWarmUp(longTimes) / nanosPerUnit;
        System.out.printf(Locale.ROOT, "%-24s %10.1f %10.1f  %5.1f%n", name, low, high, high / low);
    }

    private static double medianAfterWarmUp(List<Long> times) {
        return Quantiles.median().compute(times.subList(WARM_UP_ROUNDS, times.size()));
    }

    private interface Timed {
        long nanos() throws IOException;
    }

    private record Subject(Session<QuestAction, QuestView> session, Path file) {
        long save() throws IOException {
            long start = System.nanoTime();
            Saves.quest().write(session, file);
            return System.nanoTime() - start;
        }

        long load() throws IOException {
            long start = System.nanoTime();
            Session<QuestAction, QuestView> loaded = Saves.quest().read(file);
            long nanos = System.nanoTime() - start;
            Preconditions.checkState(
                    loaded.match().hash().equals(session.match().hash()));
            return nanos;
        }

        Journal journal() throws IOException {
            return Journal.create(file, new SaveFormat<>(QuestModule.INSTANCE), session);
        }

        /** The mean over enough actions to include one that stores the state. */
        long append(Journal journal) throws IOException {
            long nanos = 0;
            for (int action = 0; action < History.HASH_INTERVAL; action++) {
                session.match().apply(session.automaticAction().orElseThrow());
                long start = System.nanoTime();
                journal.append();
                nanos += System.nanoTime() - start;
            }
            return nanos / History.HASH_INTERVAL;
        }
    }
}
