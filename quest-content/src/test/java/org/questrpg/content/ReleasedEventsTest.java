package org.questrpg.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.questrpg.content.internal.json.Document;
import org.questrpg.content.json.Messages;
import org.questrpg.core.Action;
import org.questrpg.core.Bot;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;

/**
 * Seeded games give the events and the hash that release 1.0.0 gave. The files in {@code release-1} are that release's
 * record, and are never renewed.
 *
 * <p>An event may gain a field, so the digest takes only those in {@code event-fields.txt}. To find what has changed,
 * play the failing row with {@code --json} here and in the release, and compare the two.
 */
class ReleasedEventsTest {
    /** The bot plays until the game ends or this many actions are made, and then come the row's last commands. */
    record Plan(
            String bot, long seed, int actions, @Nullable String lastCommands) {}

    @ParameterizedTest
    @CsvFileSource(resources = "/release-1/games.csv", delimiter = '|', numLinesToSkip = 1)
    void aSeededGameGivesTheReleasedEventsAndHash(
            String game, String setup, String bot, long seed, int actions, @Nullable String last, String released)
            throws Exception {
        List<JsonObject> events = new ArrayList<>();
        String hash = play(game, setup, new Plan(bot, seed, actions, last), events);

        assertThat(events.size() + " " + digest(events) + " " + hash)
                .as("the number of events, their digest and the hash")
                .isEqualTo(released);
    }

    static String play(String game, String setup, Plan plan, List<JsonObject> events) throws Exception {
        String catalog = game.endsWith(".json") ? read(game) : "{\"extends\": \"builtin\"}";
        return game.startsWith("quest")
                ? play(new QuestGame(Catalogs.questFormat().fromJson(catalog)), party(setup), plan, events)
                : play(new BoardGame(Catalogs.boardFormat().fromJson(catalog)), table(setup), plan, events);
    }

    /** Reads "bram,ilse 10 8": the heroes, the goal and the size of the map. */
    private static QuestSetup party(String setup) {
        String[] parts = setup.split(" ", -1);
        return QuestSetup.of(parts[0].split(","))
                .withGoalLevel(Integer.parseInt(parts[1]))
                .withMapSize(Integer.parseInt(parts[2]));
    }

    /** Reads "Ann,Bo CLASSIC". */
    private static BoardSetup table(String setup) {
        String[] parts = setup.split(" ", -1);
        return BoardSetup.of(parts[0].split(",")).withLayout(BoardSetup.Layout.valueOf(parts[1]));
    }

    private static <S, A extends Action, V> String play(
            Game<S, A, V> game, S setup, Plan plan, List<JsonObject> events) {
        Match<A, V> match = game.start(setup, Dice.seeded(plan.seed()));
        match.onEvent(event -> events.add(Document.treeOf(Messages.event(event)).getAsJsonObject()));
        Bot<A, V> bot = game.bot(plan.bot());
        while (match.outcome().isEmpty() && match.step() < plan.actions()) {
            match.apply(bot.choose(match.turn()));
        }
        if (plan.lastCommands() != null) {
            List.of(plan.lastCommands().split(",")).forEach(match::apply);
        }
        return match.hash();
    }

    static String digest(List<JsonObject> events) throws IOException {
        Set<String> released = read("event-fields.txt").lines().collect(Collectors.toSet());
        StringBuilder text = new StringBuilder();
        for (JsonObject event : events) {
            Map<String, String> values = values(event);
            values.keySet().removeIf(path -> !released.contains(path.replaceAll("\\[\\d+]", "[]")));
            text.append(event.get("event")).append(values).append('\n');
        }
        return Hashing.sha256().hashString(text, UTF_8).toString().substring(0, 16);
    }

    /** Every value by its path, such as {@code battle-started.foes[0].hp}. A list's own value is its length. */
    static Map<String, String> values(JsonObject event) {
        Map<String, String> values = new TreeMap<>();
        collect(event.get("event").getAsString(), event, values);
        return values;
    }

    private static void collect(String path, JsonElement json, Map<String, String> values) {
        if (json.isJsonObject()) {
            json.getAsJsonObject().asMap().forEach((key, value) -> collect(path + "." + key, value, values));
        } else if (json.isJsonArray()) {
            List<JsonElement> items = json.getAsJsonArray().asList();
            values.put(path, String.valueOf(items.size()));
            for (int i = 0; i < items.size(); i++) {
                collect(path + "[" + i + "]", items.get(i), values);
            }
        } else {
            values.put(path, json.toString());
        }
    }

    private static String read(String file) throws IOException {
        return Resources.toString(Resources.getResource(ReleasedEventsTest.class, "/release-1/" + file), UTF_8);
    }
}
