package org.questrpg.content.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.content.store.SampleGames.assertSameGame;
import static org.questrpg.content.store.SampleGames.board;
import static org.questrpg.content.store.SampleGames.play;
import static org.questrpg.content.store.SampleGames.quest;

import com.google.common.collect.Lists;
import com.google.common.primitives.Bytes;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.questrpg.content.GameModule;
import org.questrpg.content.SaveException;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.internal.json.Document;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.Action;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;

/** Changes and cuts saves at random. Each must be refused in one line, or be a game that can be played and saved. */
class DamagedSavesTest {
    private static final int DAMAGES = Integer.getInteger("damages", 300);
    private static final List<Long> NUMBERS = List.of(
            -1L, 0L, 1L, 2L, 3L, 4L, 31L, 99L, 100L, 999L, 1000L, 1_000_000_000L, 2_147_483_647L, Long.MAX_VALUE);

    private final Random random = new Random(1);

    static Stream<Subject<?, ?>> subjects() {
        return Stream.of(
                new Subject<>(QuestModule.INSTANCE, seed -> quest(seed, "greedy")),
                new Subject<>(BoardModule.INSTANCE, seed -> board(seed, "greedy", "random", "greedy")));
    }

    @ParameterizedTest
    @MethodSource("subjects")
    <A extends Action, V> void changedBytesAreRefusedUnlessTheySayTheSame(Subject<A, V> subject) throws SaveException {
        Session<A, V> original = play(subject.newGame().apply(1), 130);
        byte[] whole = subject.format().encode(original);
        int refused = 0;
        for (int round = 0; round < DAMAGES; round++) {
            Optional<Session<A, V>> opened = open(subject.format(), withChangedBytes(whole));
            opened.ifPresent(session -> assertSameGame(session, original));
            refused += opened.isEmpty() ? 1 : 0;
        }
        assertThat(refused).isGreaterThan(DAMAGES / 2);
    }

    /** Mending the checksum gets the damage past it, to the checks of the state. */
    @ParameterizedTest
    @MethodSource("subjects")
    <A extends Action, V> void aForgedSaveIsRefusedOrIsAValidGame(Subject<A, V> subject) throws SaveException {
        SaveFormat<A, V> format = subject.format();
        int accepted = 0;
        for (int round = 0; round < DAMAGES; round++) {
            JsonObject save = Document.parse(
                            format.encode(play(subject.newGame().apply(round), random.nextInt(400))))
                    .object();
            String part = pick(List.of("state", "state", "state", "state", "setup", "catalog", "draws", "bots"));
            for (int change = random.nextInt(3); change >= 0; change--) {
                changeAValueIn(save.get(part));
            }
            Optional<Session<A, V>> opened = open(format, SampleGames.forge(save));
            if (opened.isPresent()) {
                accepted++;
                assertPlayable(format, opened.get());
            }
        }
        assertThat(accepted).isBetween(DAMAGES / 20, DAMAGES * 3 / 4);
    }

    private <A extends Action, V> void assertPlayable(SaveFormat<A, V> format, Session<A, V> session)
            throws SaveException {
        Match<A, V> match = session.match();
        for (int action = 0; action < 60 && match.outcome().isEmpty(); action++) {
            assertThat(match.view()).isNotNull();
            assertThat(match.legalActions()).isNotEmpty();
            match.apply(
                    action % 2 == 0
                            ? pick(match.legalActions())
                            : match.game().bot("greedy").choose(match.turn()));
        }
        assertSameGame(format.decode(format.encode(session), "played on"), session);
    }

    private static <A extends Action, V> Optional<Session<A, V>> open(SaveFormat<A, V> format, byte[] bytes) {
        try {
            return Optional.of(format.decode(bytes, "game.json"));
        } catch (SaveException refusal) {
            assertThat(refusal.getMessage())
                    .startsWith("game.json: ")
                    .hasSizeLessThan(500)
                    .doesNotContain("\n", "Exception", "java.");
            return Optional.empty();
        }
    }

    private byte[] withChangedBytes(byte[] whole) {
        int at = random.nextInt(whole.length);
        byte[] before = Arrays.copyOf(whole, at);
        byte[] after = Arrays.copyOfRange(whole, at + 1, whole.length);
        return switch (random.nextInt(5)) {
            case 0 -> before;
            case 1 -> Bytes.concat(before, after);
            case 2 -> Bytes.concat(before, new byte[] {(byte) random.nextInt(256)}, after);
            case 3 -> Bytes.concat(before, String.valueOf(random.nextInt(10)).getBytes(UTF_8), after);
            default -> Bytes.concat(before, Arrays.copyOfRange(whole, random.nextInt(whole.length), whole.length));
        };
    }

    private void changeAValueIn(JsonElement part) {
        List<JsonElement> holders = holdersIn(part).toList();
        if (holders.isEmpty()) {
            return;
        }
        JsonElement holder = pick(holders);
        if (holder instanceof JsonObject object) {
            String key = pick(List.copyOf(object.keySet()));
            JsonElement old = object.remove(key);
            if (random.nextInt(10) > 0) {
                object.add(key, another(old, holders));
            }
        } else if (holder instanceof JsonArray array) {
            int index = random.nextInt(array.size());
            switch (random.nextInt(4)) {
                case 0 -> array.remove(index);
                case 1 -> array.add(array.get(index).deepCopy());
                default -> array.set(index, another(array.get(index), holders));
            }
        }
    }

    private JsonElement another(JsonElement old, List<JsonElement> holders) {
        if (old instanceof JsonPrimitive value && random.nextInt(10) > 0) {
            if (value.isNumber()) {
                return new JsonPrimitive(
                        random.nextBoolean() ? pick(NUMBERS) : value.getAsLong() + random.nextInt(-2, 3));
            } else if (value.isBoolean()) {
                return new JsonPrimitive(!value.getAsBoolean());
            }
            List<Character> letters = new ArrayList<>(Lists.charactersOf(value.getAsString()));
            Collections.shuffle(letters, random);
            return new JsonPrimitive(letters.stream().map(String::valueOf).collect(Collectors.joining()));
        }
        return pick(List.of(
                JsonNull.INSTANCE,
                new JsonArray(),
                new JsonPrimitive("\u001b[2J\n"),
                pick(holders).deepCopy()));
    }

    /** The objects and lists in a tree that hold something. */
    private static Stream<JsonElement> holdersIn(JsonElement json) {
        Collection<JsonElement> held = json instanceof JsonObject object
                ? object.asMap().values()
                : json instanceof JsonArray array ? array.asList() : List.of();
        return held.isEmpty()
                ? Stream.empty()
                : Stream.concat(Stream.of(json), held.stream().flatMap(DamagedSavesTest::holdersIn));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    record Subject<A extends Action, V>(GameModule<?, ?, A, V> kind, LongFunction<Session<A, V>> newGame) {
        SaveFormat<A, V> format() {
            return new SaveFormat<>(kind);
        }

        @Override
        public String toString() {
            return kind.id();
        }
    }
}
