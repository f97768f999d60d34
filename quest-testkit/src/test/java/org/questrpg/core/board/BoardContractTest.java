package org.questrpg.core.board;

import static org.questrpg.core.board.BoardPlay.player;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.questrpg.content.board.BoardModule;
import org.questrpg.core.Entry;
import org.questrpg.core.Game;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.testkit.GameOfChanceContract;

class BoardContractTest extends GameOfChanceContract<BoardSetup, BoardAction, BoardView> {
    private static final int MOST = 1_000_000;
    private static final BoardGame GAME =
            new BoardGame(SmallBoard.with("monsters[2]", new MonsterKind("golem", "Golem", 300, 90, 250, 40)));
    private static final List<BoardAction> ACTIONS = everyAction();

    BoardContractTest() {
        super(BoardModule.INSTANCE, BoardState.class, setups());
    }

    @Override
    protected BoardGame game() {
        return GAME;
    }

    @Override
    protected Optional<Game<BoardSetup, BoardAction, BoardView>> extremeGame() {
        return Optional.of(withTheLargestFigures());
    }

    private static BoardGame withTheLargestFigures() {
        BoardRules.Curve steepest = new BoardRules.Curve(MOST, MOST, MOST);
        BoardRules.Curve falling = new BoardRules.Curve(-MOST, -MOST, -MOST);
        BoardRules rules = BoardRules.DEFAULTS.toBuilder()
                .start(new BoardRules.Start(MOST, MOST, MOST, MOST, MOST, MOST))
                .experienceCurve(falling)
                .levelGain(new BoardRules.LevelGain(MOST, MOST, MOST, MOST))
                .roundsPerMonsterLevel(1)
                .monsterCurve(new BoardRules.MonsterCurve(steepest, steepest, falling, steepest))
                .goldBase(MOST)
                .goldPerLevel(MOST)
                .expBase(MOST)
                .expPerLevel(MOST)
                .upgradeCost(MOST)
                .upgradeCostStep(MOST)
                .upgradeStrength(MOST)
                .dropChance(100)
                .maxRounds(1000)
                .build();
        return new BoardGame(SmallBoard.with("monsters[2]", new MonsterKind("titan", "Titan", MOST, MOST, MOST, MOST))
                .withRules(rules));
    }

    private static List<BoardSetup> setups() {
        return List.of(
                BoardSetup.of("Ann", "Bo"),
                BoardSetup.of(
                        player("Ann").withLevel(999).withGold(Amounts.MAX),
                        player("Bo").withLevel(5),
                        player("Cy").withLevel(5).withItems("dagger")),
                BoardSetup.of(
                        player("Ann").withLevel(5).withItems("hammer", "potion", "brew"),
                        player("Bo").withLevel(5).withItems("war-axe", "smoke-bomb"),
                        player("Cy").withLevel(5).withItems("hammer", "fire-bomb", "heart"),
                        player("Di").withLevel(5).withGold(3000)));
    }

    @Override
    protected List<BoardAction> playingActions() {
        return ACTIONS;
    }

    @Override
    protected List<BoardAction> unlistedActions() {
        // Proposals outnumber resignations, which soon leave nobody to play.
        return List.of(
                new BoardAction.Resign(),
                new BoardAction.ProposeEnd(),
                new BoardAction.ProposeEnd(),
                new BoardAction.ProposeEnd());
    }

    private static List<BoardAction> everyAction() {
        List<BoardAction> actions = new ArrayList<>(List.of(
                new BoardAction.Roll(),
                new BoardAction.Upgrade(),
                new BoardAction.Done(),
                new BoardAction.Flee(),
                new BoardAction.Agree(),
                new BoardAction.Refuse()));
        IntStream.rangeClosed(-1, 3).forEach(target -> actions.add(new BoardAction.Attack(target)));
        for (String item : Iterables.concat(Lists.transform(SmallBoard.CATALOG.goods(), Entry::id), List.of("laser"))) {
            actions.addAll(List.of(
                    new BoardAction.Buy(item),
                    new BoardAction.Sell(item),
                    new BoardAction.Equip(item),
                    new BoardAction.Use(item)));
        }
        return actions;
    }
}
