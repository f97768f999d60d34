package org.questrpg.cli.board;

import com.google.common.base.CaseFormat;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.text.Text;
import org.questrpg.core.Game;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.text.Names;
import org.questrpg.terminal.Dialog;
import org.questrpg.terminal.Failure;
import org.questrpg.terminal.Lineup;
import org.questrpg.terminal.SetupOptions;
import org.questrpg.terminal.wording.Phrases;
import picocli.CommandLine.Option;

/** The flags that set Monopoly RPG up. */
public final class BoardOptions extends SetupOptions<BoardSetup, BoardAction, BoardView> {
    private static final String BOT = "bot:";
    private static final char UNDECODABLE = '\uFFFD';

    @Option(
            names = "--players",
            paramLabel = "NAME,NAME",
            description = "Two to four names. For a bot, give bot:random, bot:greedy or bot:search.")
    private @Nullable String players;

    @Option(
            names = "--layout",
            paramLabel = "random|classic",
            description = "Shuffle the ring, as usual, or play on the fixed one.")
    private BoardSetup.@Nullable Layout layout;

    /** The lineup for entries such as {@code Ann} and {@code bot:greedy}. Each bot gets a name of its own. */
    public static Lineup<BoardSetup> lineupOf(List<String> entries) {
        List<String> names = new ArrayList<>();
        Map<Integer, String> bots = new TreeMap<>();
        for (String entry : entries) {
            Optional<String> bot = botOf(entry);
            bot.ifPresent(name -> bots.put(names.size(), name));
            names.add(bot.map(name -> unusedName(name, entries, names)).orElse(entry));
        }
        return new Lineup<>(BoardSetup.of(names.toArray(String[]::new)), bots);
    }

    private static Optional<String> botOf(String entry) {
        String lower = entry.toLowerCase(Locale.ROOT);
        return lower.startsWith(BOT) ? Optional.of(lower.substring(BOT.length()).strip()) : Optional.empty();
    }

    private static String unusedName(String bot, List<String> entries, List<String> given) {
        String base = CaseFormat.LOWER_CAMEL.to(
                        CaseFormat.UPPER_CAMEL,
                        Splitter.on(':').splitToList(bot).get(0)) + " bot";
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(entries);
        taken.addAll(given);
        String name = base;
        for (int number = 2; taken.contains(name); number++) {
            name = base + " " + number;
        }
        return name;
    }

    @Override
    public boolean namesCast() {
        return players != null;
    }

    @Override
    protected Lineup<BoardSetup> cast(Game<BoardSetup, BoardAction, BoardView> game) {
        if (players == null) {
            return Lineup.of(BoardSetup.of("Player 1", "Player 2"));
        } else if (players.indexOf(UNDECODABLE) >= 0) {
            throw Failure.usage(
                    "--players: this locale cannot pass such letters. Set a UTF-8 one, as with LC_ALL=C.UTF-8.");
        }
        Lineup<BoardSetup> lineup = lineupOf(entries(players));
        lineup.bots().values().forEach(bot -> knownBot(game, "--players", bot));
        return lineup;
    }

    private static List<String> entries(String list) {
        // Spaces alone are trimmed, so that a line break at a name's end is refused like any other.
        return list.isEmpty()
                ? List.of()
                : Splitter.on(',').trimResults(CharMatcher.is(' ')).splitToList(list);
    }

    @Override
    public BoardSetup adjust(BoardSetup setup) {
        return layout == null ? setup : setup.withLayout(layout);
    }

    @Override
    public Lineup<BoardSetup> ask(Game<BoardSetup, BoardAction, BoardView> game, Dialog dialog) {
        List<Text> bots =
                game.botNames().stream().map(bot -> Phrases.command(BOT + bot)).toList();
        dialog.say(List.of(
                Text.EMPTY,
                Text.of(
                        "Name two to four players, with commas between them. People share this keyboard. From weakest",
                        " to strongest, the bots are ",
                        Text.series(bots),
                        "."),
                Text.EMPTY));
        return dialog.ask("Players", "Player, bot:greedy", answer -> {
            Lineup<BoardSetup> lineup = lineupOf(entries(answer));
            lineup.bots().values().forEach(game::bot);
            if (lineup.setup().players().size() == 1) {
                throw new IllegalArgumentException("It takes two to four players, with commas between them, as in "
                        + Names.quote(answer + ", bot:greedy") + ".");
            }
            game.starter(lineup.setup());
            return lineup;
        });
    }

    @Override
    protected String flagAt(String path) {
        return "--players";
    }
}
