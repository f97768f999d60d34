import com.sun.management.ThreadMXBean;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.questrpg.content.Catalogs;
import org.questrpg.core.board.BoardBots;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.grid.QuestBots;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.lab.Lab;

/**
 * One runner of speed.py. For each line that it reads, it plays a batch of games and prints its actions, the thread's
 * CPU time and the bytes allocated. It uses only the API of 1.0.0, and shares the baseline's unnamed package.
 */
final class Pace {
    private static final int BOARD_GAMES = 1000;
    private static final int QUEST_GAMES = 50;
    private static final List<String> PARTY = List.of("bram", "ilse", "cedric");

    private Pace() {}

    /** Takes the game, and a catalog file if it is the baseline that is to play. */
    public static void main(String[] args) throws IOException {
        boolean board = args[0].equals("board");
        int games = board ? BOARD_GAMES : QUEST_GAMES;
        LongUnaryOperator batch =
                args.length == 1 ? lab(board, games) : baseline(board, games, Files.readString(Path.of(args[1])));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (long first = 0; in.readLine() != null; first += games) {
            long bytes = threads.getCurrentThreadAllocatedBytes();
            long nanos = threads.getCurrentThreadCpuTime();
            long actions = batch.applyAsLong(first);
            nanos = threads.getCurrentThreadCpuTime() - nanos;
            System.out.println(actions + " " + nanos + " " + (threads.getCurrentThreadAllocatedBytes() - bytes));
        }
    }

    private static LongUnaryOperator lab(boolean board, int games) {
        Lab<?, ?> lab = board
                ? Lab.of(
                        new BoardGame(Catalogs.board()),
                        BoardSetup.of("Ann", "Bo"),
                        List.of(BoardBots.greedy(), BoardBots.greedy()))
                : Lab.of(
                        new QuestGame(Catalogs.quest()),
                        QuestSetup.of(PARTY.toArray(String[]::new)),
                        List.of(QuestBots.greedy()));
        return first -> lab.play(1, first, games).actions();
    }

    private static LongUnaryOperator baseline(boolean board, int games, String catalog) {
        if (board) {
            BoardLoop loop = new BoardLoop(new BoardLoop.Json(catalog).value(), new String[] {"greedy", "greedy"}, true);
            return first -> {
                loop.actions = 0;
                for (int game = 1; game <= games; game++) {
                    loop.play(first + game);
                }
                return loop.actions;
            };
        }
        QuestLoop loop = new QuestLoop(QuestLoop.Json.cast(new QuestLoop.Json(catalog).value()), PARTY, "greedy", null);
        return first -> {
            loop.actions = 0;
            for (int game = 1; game <= games; game++) {
                loop.play(first + game);
            }
            return loop.actions;
        };
    }
}
