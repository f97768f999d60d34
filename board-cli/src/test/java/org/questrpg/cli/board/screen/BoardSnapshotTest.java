package org.questrpg.cli.board.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.content.Catalogs;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.text.Width;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardBots;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardSetup.Entrant;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.BoardView.Phase;
import org.questrpg.core.dice.Dice;
import org.questrpg.terminal.screen.SceneViewer;

/** Each screen is drawn from a scene and a size alone. */
class BoardSnapshotTest {
    private static final BoardGame GAME = new BoardGame(Catalogs.board());
    private static final BoardSetup PLAYERS = BoardSetup.of(
                    Entrant.of("Ann").withLevel(4).withItems("potion", "fire-bomb"),
                    Entrant.of("Bo").withLevel(4).withGold(130),
                    Entrant.of("Cy").withLevel(4).withItems("smoke-bomb", "hammer"))
            .withLayout(BoardSetup.Layout.CLASSIC);

    /** The first scene of a game between bots that is as wanted. */
    private static Scene first(BoardSetup setup, Predicate<BoardView> wanted) {
        Match<BoardAction, BoardView> match = GAME.start(setup, Dice.seeded(7));
        while (!wanted.test(match.view())) {
            match.apply(BoardBots.greedy().choose(match.turn()));
        }
        return BoardModule.INSTANCE.present(match).scene();
    }

    private static String draw(Scene scene, String keys) {
        return new SceneViewer(scene).press(keys).screen();
    }

    @ParameterizedTest
    @CsvSource({"roll,ROLL,''", "shop,SHOP,DOWN DOWN", "shop-sell,SHOP,LEFT", "rest,REST,''"})
    void eachPhase(String name, Phase phase, String keys) {
        SceneViewer.check(name, draw(first(PLAYERS, view -> view.phase() == phase), keys));
    }

    @Test
    void aBattleWithThreeMonsters() {
        Scene battle = first(PLAYERS, view -> view.monsters().size() == 3);
        SceneViewer.check("battle", draw(battle, "RIGHT"));
        SceneViewer.check("battle-large", new SceneViewer(battle).screen(120, 36));
    }

    @Test
    void aDuelOffersNoFlight() {
        String screen = draw(
                first(
                        PLAYERS,
                        view -> view.battle().isPresent() && view.monsters().isEmpty()),
                "");
        assertThat(screen).contains("Duel").doesNotContain("Flee");
        SceneViewer.check("duel", screen);
    }

    @Test
    void fourTokensShareATileAndNoNameBendsTheRing() {
        BoardSetup names = BoardSetup.of("王小明王小明王小明王小明", "Zoe\u0308", "A".repeat(40), "a王小明王小明王小明");
        String screen = draw(first(names, view -> true), "");
        assertThat(screen).contains("│1234 │");
        assertThat(screen.lines().limit(19).map(line -> Width.prefix(line, 55)))
                .allMatch(ring -> Width.of(ring) == 55 && ring.matches(".*[┐│┤┘]"));
        assertThat(screen.lines().filter(line -> line.contains(" Lv 1")).map(Width::of))
                .containsExactly(80, 80, 80, 80);
        SceneViewer.check("names", screen);
    }
}
