package org.example.climb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.commons.support.ReflectionSupport;
import org.questrpg.content.CatalogFormat;
import org.questrpg.content.GameModule;
import org.questrpg.content.Saves;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.JsonTree;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.content.store.Journal;
import org.questrpg.content.store.SaveFormat;
import org.questrpg.core.Match;
import org.questrpg.core.State;
import org.questrpg.core.authoring.OwnState;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.testkit.GameContract;

/** What the library gives to a game that it has never heard of. */
class OwnGameTest {
    private final ClimbModule module = new ClimbModule();
    private final CatalogFormat<Climb.Catalog> catalogs = module.catalogs();
    private final Saves<Climb.Take, Climb.View> saves = Saves.of(module);
    private final Schema schema =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(catalogs.schema());

    private static String changes(String members) {
        return ("{'extends': 'builtin', " + members + "}").replace('\'', '"');
    }

    private Session<Climb.Take, Climb.View> played(Climb.Catalog catalog, int steps) {
        var session =
                new Session<>(module.game(catalog).start(new Climb.Setup(0), Dice.seeded(1)), Map.of(0, "random"));
        play(session, steps);
        return session;
    }

    private static void play(Session<Climb.Take, Climb.View> session, int steps) {
        for (int i = 0; i < steps; i++) {
            session.match().apply(session.automaticAction().orElseThrow());
        }
    }

    @Test
    void modsStackAndTheExportIsReadBack() throws IOException {
        String first = changes(
                "'forecast': {'heavy-snow': 2}, 'everyTurn': {'remove': ['pebble'], 'add': [{'effect': 'rise'}]}");
        String second = changes("'forecast': {'clear': 1}, 'remove': ['cliff'],"
                + " 'routes': [{'id': 'path', 'do': {'add': [{'effect': 'find', 'thing': 'flag'}]}}]");

        Climb.Catalog catalog = catalogs.fromJson(first, second);

        assertThat(catalog)
                .isEqualTo(new Climb.Catalog(
                        60,
                        List.of(new Climb.Route("path", "Path", List.of(new Climb.Rise(1), new Climb.Find("flag")))),
                        List.of(new Climb.Rise(1)),
                        Map.of(Climb.Weather.HEAVY_SNOW, 2, Climb.Weather.CLEAR, 1)))
                .isEqualTo(catalogs.fromJson(catalogs.toJson(catalog)))
                .isEqualTo(module.catalog(
                        saves.fromJson(saves.toJson(played(catalog, 3))).match().game()));
        assertThat(List.of(first, second, catalogs.toJson(catalog), catalogs.toJson(catalogs.builtIn())))
                .allSatisfy(file ->
                        assertThat(schema.validate(file, InputFormat.JSON)).isEmpty());
        assertThat(catalogs.schema()).contains("The height that wins, in “pitches”.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'routes': [{'id': 'cliff', 'do': [{'effect': 'maybe', 'do': [{'effect': 'rize'}]}]}] | routes[0].do[0].do[0].effect: There is no effect "rize". Did you mean "rise"?
            'routes': [{'id': 'cliff', 'do': {'add': [{'effect': 'rise', 'amount': 0}]}}]        | routes[0].do.add[0].amount: expected a whole number from 1 to 99, found 0
            'everyTurn': {'add': [{'effect': 'rise', 'thing': 'x'}]}                             | everyTurn.add[0].thing: unknown key. The effect "rise" takes: amount.
            'everyTurn': [{'effect': 'find'}]                                                    | everyTurn[0].thing: missing. Add it, as text in double quotes.
            'forecast': {'cleer': 1}                                                             | forecast.cleer: unknown key. Did you mean "clear"?
            'forecast': {'clear': 10}                                                            | forecast.clear: expected a whole number from 0 to 9, found 10
            """)
    void theLoaderAndTheSchemaBothFindANestedFault(String members, String fault) {
        assertThatThrownBy(() -> catalogs.fromJson(changes(members))).hasMessage("text 1: " + fault);
        assertThat(schema.validate(changes(members), InputFormat.JSON)).isNotEmpty();
    }

    @Test
    void aJournalOpensPastItsCheckpoints(@TempDir Path folder) throws IOException {
        var session = played(catalogs.fromJson(changes("'summit': 1000")), 5);
        Path file = folder.resolve("journal");
        try (Journal journal = Journal.create(file, new SaveFormat<>(module), session)) {
            for (int i = 0; i < 130; i++) {
                play(session, 1);
                journal.append();
            }
            assertThat(saves.toJson(saves.read(file))).isEqualTo(saves.toJson(session));
        }
    }

    @Test
    void aSaveThatTheRulesNoLongerLeadToIsRefused() throws IOException {
        String save = saves.toJson(played(catalogs.builtIn(), 20));

        assertThatThrownBy(() -> saves.fromJson(save.replace("pebble", "stone")))
                .hasMessageContaining("state: playing the actions again leads to another position.");
        assertThatThrownBy(() -> saves.fromJson(save.replace("take cliff", "take lift")))
                .hasMessageContainingAll("actions[", "rules may have changed");
        assertThatThrownBy(() -> Saves.quest().fromJson(save))
                .hasMessage("this is a save of the game \"climb\", not of The Quest. Open it with that game.");
    }

    @Test
    void aGameKeepsTheCommonBotsAndASessionTakesOnesOwn() throws IOException {
        var session = played(catalogs.builtIn(), 0);
        assertThat(session.match().game().botNames()).containsExactly("careful", "random", "search");

        session.seatBot(0, turn -> new Climb.Take("cliff"));
        play(session, 9);

        assertThat(session.match().history().actions()).containsOnly("take cliff");
        assertThat(saves.fromJson(saves.toJson(session)).isAutomatic()).isFalse();
    }

    @Test
    void aMatchKnowsItsSetupAndSeedButGivesItsStateOnlyToWhoeverNamesIt() {
        Match<Climb.Take, Climb.View> match = played(catalogs.builtIn(), 1).match();

        assertThat(module.setup(match)).isEqualTo(module.readSetup(JsonTree.parse("{}"), ""));
        assertThat(match.seed()).hasValue(1);
        assertThat(match.fork(Dice.from(new Random(1))).seed()).isEmpty();
        assertThatThrownBy(() -> OwnState.of(match, State.class)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aGameWithNoWordsOfItsOwnTellsItsEventsAsTheyAre() {
        var words = module.present(played(catalogs.builtIn(), 0).match());

        assertThat(words.tell(new Climb.Rose(3)))
                .extracting(line -> line.text().plain())
                .containsExactly("Rose: height 3.");
    }

    @Test
    void aSetupMayLeaveOutWhatIsStillWritten() {
        JsonTree answers = JsonTree.of(Map.of("heroes", List.of(Map.of("id", "bram"))));

        QuestSetup setup = QuestModule.INSTANCE.readSetup(answers, "");

        assertThat(Json.write(setup)).isEqualTo("{\"heroes\":[{\"id\":\"bram\",\"level\":1,\"items\":[]}]}");
    }

    @Test
    void aMissingBuiltInFileSaysWhereToPutIt() {
        var lost =
                new GameModule<Climb.Catalog, Climb.Setup, Climb.Take, Climb.View>(
                        "hike", "The Hike", Climb.Catalog.class, Climb.Setup.class) {
                    @Override
                    public Climb game(Climb.Catalog catalog) {
                        return new Climb(catalog);
                    }
                };

        assertThatThrownBy(() -> lost.load(List.of()))
                .hasMessageContaining("Put hike.json in src/main/resources/org/example/climb.");
    }

    @Test
    void theContractNamesAFieldThatACopyForgets() throws NoSuchMethodException {
        Climb forgetful = new Climb(catalogs.builtIn()) {
            @Override
            Ascent copyOf(Ascent original) {
                Ascent copy = super.copyOf(original);
                copy.tried.clear();
                return copy;
            }
        };
        var contract = new ClimbContractTest() {
            @Override
            protected Climb game() {
                return forgetful;
            }
        };
        Method check = GameContract.class.getDeclaredMethod("aForkHoldsEveryFieldOfTheOriginal");

        assertThatThrownBy(() -> ReflectionSupport.invokeMethod(check, contract))
                .hasMessageContaining("Ascent.tried");
    }
}
