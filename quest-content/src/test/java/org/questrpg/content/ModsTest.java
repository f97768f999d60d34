package org.questrpg.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.core.Action;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestCatalog;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;

/** The classic games with effects: the example mods in play, and what bad content is told. */
class ModsTest {
    private static final Path MODS = Path.of("..", "examples", "mods");

    private static Match<QuestAction, QuestView> rangers(long seed) throws CatalogException {
        QuestSetup party = QuestSetup.of(
                QuestSetup.Recruit.of("fenn").withItems("short-sword"),
                QuestSetup.Recruit.of("ilse").withItems("mend", "frost-needle"));
        return new QuestGame(Catalogs.quest(MODS.resolve("rangers.json")))
                .start(party.withGoalLevel(3), Dice.seeded(seed));
    }

    private static Match<BoardAction, BoardView> fangs(long seed) throws CatalogException {
        return new BoardGame(Catalogs.board(MODS.resolve("fangs.json")))
                .start(BoardSetup.of("Ann", "Bo"), Dice.seeded(seed));
    }

    private static <A extends Action, V> void playUntil(Match<A, V> match, String bot, BooleanSupplier done) {
        while (match.outcome().isEmpty() && !done.getAsBoolean()) {
            match.apply(match.game().bot(bot).choose(match.turn()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "greedy", "search"})
    void everyBotUsesAbilities(String bot) throws CatalogException {
        Match<QuestAction, QuestView> quest = rangers(1);
        Match<BoardAction, BoardView> board = fangs(1);

        playUntil(
                quest,
                bot,
                () -> quest.history().actions().stream().anyMatch(text -> text.startsWith("use pinning-shot ")));
        playUntil(board, bot, () -> board.history().actions().stream().anyMatch(text -> text.startsWith("use lunge ")));

        assertThat(quest.history().actions()).last().asString().startsWith("use pinning-shot ");
        assertThat(board.history().actions()).last().asString().startsWith("use lunge ");
    }

    @Test
    void aCommandFillsInWhatOnlyOneChoiceWouldFit() throws CatalogException {
        Match<QuestAction, QuestView> match = rangers(1);
        playUntil(match, "never-shop", match::inFight);

        assertThat(Stream.of("use", "use 1 2", "use pinning shot 2")
                        .map(text -> match.parse(text).text()))
                .containsExactly("use pinning-shot 1", "use pinning-shot 2", "use pinning-shot 2");
        assertThatThrownBy(() -> match.apply("use pining-shot")).hasMessageContaining("Did you mean \"pinning-shot\"?");
        assertThatThrownBy(() -> match.apply("use breath")).hasMessageContaining("Fenn Longstride cannot use Breath.");
        match.apply("attack");
        assertThat(match.parse("cast mend fenn").text()).isEqualTo("cast mend 1");
    }

    @Test
    void theOddsOfEveryChoiceAgreeWithManyRollsWhileStatusesAreInPlay() throws CatalogException {
        Match<BoardAction, BoardView> match = oneWithStatusesOnBothSides();
        BattleView battle = match.view().battle().orElseThrow();

        for (BattleView.Odds odds : battle.choices().stream()
                .filter(odds -> odds.target().isPresent())
                .toList()) {
            LongSummaryStatistics hits = new LongSummaryStatistics();
            for (int seed = 0; seed < 2000; seed++) {
                Match<BoardAction, BoardView> fork = match.fork(Dice.seeded(seed));
                fork.onEvent(event -> {
                    if (event instanceof CombatEvent.Hit hit && hit.attacker().equals(battle.actor())) {
                        hits.accept(hit.damage());
                    }
                });
                fork.apply(odds.action());
            }
            assertThat(hits.getCount() / 20.0).isCloseTo(odds.chance() / 100.0, within(3.0));
            assertThat(List.of(hits.getMin(), hits.getMax())).containsExactly(odds.minDamage(), odds.maxDamage());
        }
        assertThat(battle.choices().get(0).target()).isPresent();
    }

    private static Match<BoardAction, BoardView> oneWithStatusesOnBothSides() throws CatalogException {
        Predicate<List<BattleView.Fighter>> anyStatus =
                side -> side.stream().anyMatch(fighter -> !fighter.statuses().isEmpty());
        for (int seed = 1; seed < 100; seed++) {
            Match<BoardAction, BoardView> match = fangs(seed);
            playUntil(
                    match,
                    "greedy",
                    () -> match.view()
                            .battle()
                            .filter(battle -> anyStatus.test(battle.attackers()) && anyStatus.test(battle.defenders()))
                            .isPresent());
            if (match.inFight()) {
                return match;
            }
        }
        throw new AssertionError("no such battle");
    }

    @Test
    void aPartyThatIsStunnedForEverDrawsItsFightAndWalksOn() throws CatalogException {
        QuestCatalog catalog = Catalogs.questFormat().fromJson("""
                {"extends": "builtin", "rules": {"exhaustionRound": 1000},
                 "statuses": [{"id": "stone", "name": "Stone", "stuns": true, "modifiers": {"damageTaken": -100}}],
                 "armors": [{"id": "padded-coat", "statuses": ["stone"]}]}""");
        Match<QuestAction, QuestView> match = new QuestGame(catalog)
                .start(QuestSetup.of(QuestSetup.Recruit.of("bram").withItems("padded-coat")), Dice.seeded(1));
        List<Battle.Result> results = new ArrayList<>();
        match.onEvent(event -> {
            if (event instanceof CombatEvent.BattleEnded ended) {
                results.add(ended.result());
            }
        });

        playUntil(match, "never-shop", () -> !results.isEmpty());

        assertThat(results).containsExactly(Battle.Result.DRAWN);
        assertThat(match.inFight()).isFalse();
        assertThat(match.view().fightsLost()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            quest | 'spells': [{'id': 'spark', 'do': [{'effect': 'heel', 'amount': 1}]}] | spells[0].do[0].effect: | Did you mean "heal"?
            quest | 'spells': [{'id': 'spark', 'do': [{'effect': 'strike', 'turns': 1}]}] | spells[0].do[0].turns: | unknown key
            quest | 'spells': [{'id': 'spark', 'do': [{'effect': 'status', 'status': 'posion'}]}] | spells[0].do[0].status: | no status "posion"
            quest | 'spells': [{'id': 'spark', 'do': [{'effect': 'escape'}]}] | spells[0].do[0].effect: | this game cannot use that effect
            quest | 'spells': [{'id': 'spark', 'do': [{'effect': 'strike', 'target': 'self'}]}] | spells[0].do[0].target: | Use "hurt"
            quest | 'spells': [{'id': 'spark', 'do': [{'effect': 'heal', 'amount': 1, 'of': 'fullhp'}]}] | spells[0].do[0].of: | Did you mean "full-hp"?
            quest | 'spells': [{'id': 'spark', 'do': [{'effect': 'strike', 'if': {}}]}] | spells[0].do[0].if: | either a "status" or "hpBelow"
            quest | 'spells': [{'id': 'spark', 'do': [{'effect': 'raise', 'stat': 'defense', 'amount': 1}]}] | spells[0].do[0].stat: | no stat "defense"
            quest | 'monsters': [{'id': 'bog-wisp', 'moves': ['atack']}] | monsters[0].moves[0]: | Did you mean "attack"?
            quest | 'heroes': [{'id': 'bram', 'class': 'paladine'}] | heroes[0].class: | Did you mean "paladin"?
            quest | 'classes': [{'id': 'monk', 'name': 'Monk', 'favors': ['hp']}] | classes[0].favors: | strength, dexterity and agility
            quest | 'statuses': [{'id': 's', 'name': 'S', 'modifiers': {'damageDelt': 5}}] | statuses[0].modifiers.damageDelt: | Did you mean "damageDealt"?
            quest | 'statuses': [{'id': 's', 'name': 'S', 'triggers': [{'when': 'lap', 'do': [{'effect': 'cleanse'}]}]}] | statuses[0].triggers[0].when: | no trigger "lap"
            quest | 'statuses': [{'id': 's', 'name': 'S', 'triggers': [{'when': 'fight-won', 'do': [{'effect': 'strike'}]}]}] | statuses[0].triggers[0].do[0].effect: | needs a fight
            board | 'items': [{'id': 'potion', 'do': [{'effect': 'mana', 'amount': 1}]}] | items[0].do[0].effect: | this game cannot use that effect
            board | 'abilities': [{'id': 'a', 'name': 'A', 'mana': 1, 'do': [{'effect': 'strike'}]}] | abilities[0].mana: | this game has no mana
            board | 'abilities': [{'id': 'attack', 'name': 'A', 'do': [{'effect': 'strike'}]}] | abilities[0].id: | is the plain blow
            board | 'abilities': [{'id': 'a', 'name': 'A', 'do': []}] | abilities[0].do: | List at least one effect
            board | 'weapons': [{'id': 'sword', 'abilities': ['lunge']}] | weapons[0].abilities[0]: | no ability "lunge"
            """)
    void badContentIsToldItsPathAndTheMend(String game, String changes, String path, String mend) {
        CatalogFormat<?> format = game.equals("quest") ? Catalogs.questFormat() : Catalogs.boardFormat();

        assertThatThrownBy(() -> format.fromJson(("{'extends': 'builtin', " + changes + "}").replace('\'', '"')))
                .isInstanceOfSatisfying(
                        CatalogException.class,
                        refusal -> assertThat(refusal.faults()).hasSize(1))
                .hasMessageContainingAll(path, mend);
    }

    @Test
    void aModIsExportedWholeAndPassesTheSchema() throws CatalogException {
        CatalogFormat<QuestCatalog> format = Catalogs.questFormat();
        QuestCatalog catalog = Catalogs.quest(MODS.resolve("rangers.json"));

        assertThat(format.fromJson(format.toJson(catalog))).isEqualTo(catalog);
        assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                        .getSchema(format.schema())
                        .validate(format.toJson(catalog), InputFormat.JSON))
                .isEmpty();
    }
}
