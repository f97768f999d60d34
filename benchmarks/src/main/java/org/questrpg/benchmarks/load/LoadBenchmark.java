package org.questrpg.benchmarks.load;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.jetty.websocket.client.WebSocketClient;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Holds a server under a steady load on loopback, kills it in mid-play, and checks what a restart brings back. */
@Command(name = "load", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class LoadBenchmark implements Callable<Integer> {
    private static final Duration BEAT = Duration.ofMillis(500);
    private static final double TARGET_P99_MILLIS = 50;
    /** Actions that were on their way at the kill are not counted, so the rate is allowed to fall this far short. */
    private static final double LEAST_SHARE_OF_ACTIONS = 0.99;

    private static final int DISK_SAMPLES = 1000;

    @Option(names = "--rooms", description = "Rooms of four players.")
    private int roomCount = 500;

    @Option(names = "--warm-up", description = "Seconds of load before measuring.")
    private int warmUpSeconds = 20;

    @Option(names = "--seconds", description = "Seconds of measured load.")
    private int seconds = 40;

    @Option(names = "--dir", description = "Where to make the scratch folder. It should be on a real disk.")
    private Path parent = Path.of(System.getProperty("java.io.tmpdir"));

    private final Timings latencies = new Timings();
    private final List<BusyRoom> rooms = new ArrayList<>();

    /** Exits with 0 if the targets are met. */
    public static void main(String[] args) {
        System.exit(new CommandLine(new LoadBenchmark()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        Path folder = Files.createTempDirectory(parent, "quest-load");
        WebSocketClient sockets = new WebSocketClient();
        sockets.setIdleTimeout(Duration.ZERO);
        sockets.start();
        try {
            print("one synced append to this disk, alone", timeDisk(folder));
            boolean fast = playAndKill(folder, sockets);
            boolean durable = restart(folder, sockets);
            System.out.println(fast && durable ? "targets met" : "TARGETS MISSED");
            return fast && durable ? 0 : 1;
        } finally {
            sockets.stop();
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private boolean playAndKill(Path folder, WebSocketClient sockets) throws Exception {
        Duration cpu;
        try (ServerProcess server = new ServerProcess(folder)) {
            HttpClient http =
                    HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
            while (rooms.size() < roomCount) {
                rooms.add(new BusyRoom(server.url(), http, sockets, latencies));
            }
            say(
                    "%d rooms, %d sockets, server on %s, %d processors shared with the players",
                    roomCount,
                    roomCount * BusyRoom.PLAYERS,
                    ServerProcess.HEAP,
                    Runtime.getRuntime().availableProcessors());
            play(warmUpSeconds);
            print("warm-up", latencies.take());
            Duration before = server.cpuTime();
            play(seconds);
            cpu = server.cpuTime().minus(before);
        }
        Timings.Summary measured = latencies.take();
        print("from an action's due time until all four players have it", measured);
        say(
                "%d actions a second, of %d due; the server used %.2f processors",
                measured.count() / seconds, actionsIn(1), cpu.toMillis() / 1000.0 / seconds);
        return measured.p99() < TARGET_P99_MILLIS && measured.count() >= LEAST_SHARE_OF_ACTIONS * actionsIn(seconds);
    }

    private long actionsIn(int period) {
        return Duration.ofSeconds(period).dividedBy(BEAT) * roomCount;
    }

    /** The rooms' beats are spread evenly, and never wait for the server. */
    private void play(int period) {
        long start = System.nanoTime();
        for (long action = 0; action < actionsIn(period); action++) {
            long due = start + action * BEAT.toNanos() / roomCount;
            while (System.nanoTime() - due < 0) {
                LockSupport.parkNanos(due - System.nanoTime());
            }
            rooms.get((int) (action % roomCount)).beat(due);
        }
    }

    private boolean restart(Path folder, WebSocketClient sockets) throws Exception {
        long start = System.nanoTime();
        int survivors = 0;
        try (ServerProcess server = new ServerProcess(folder)) {
            for (BusyRoom room : rooms) {
                survivors += room.hasSurvived(server.url(), sockets) ? 1 : 0;
            }
        }
        say(
                "after kill -9: %d of %d rooms have all that was acknowledged (%d actions); all rejoined, one by one, in %.1f s",
                survivors,
                roomCount,
                rooms.stream().mapToLong(BusyRoom::acknowledged).sum(),
                (System.nanoTime() - start) / 1e9);
        return survivors == roomCount;
    }

    /** The floor under every action's time. */
    private static Timings.Summary timeDisk(Path folder) throws IOException {
        Timings times = new Timings();
        try (FileOutputStream out = new FileOutputStream(folder.resolve("disk").toFile())) {
            for (int sample = 0; sample < DISK_SAMPLES; sample++) {
                long start = System.nanoTime();
                out.write(new byte[32]);
                out.getFD().sync();
                times.recordSince(start);
            }
        }
        return times.take();
    }

    private static void print(String what, Timings.Summary times) {
        say("%s: p50 %.1f ms, p99 %.1f ms, max %.1f ms", what, times.p50(), times.p99(), times.max());
    }

    private static void say(String format, Object... figures) {
        System.out.println(String.format(Locale.ROOT, format, figures));
    }
}
