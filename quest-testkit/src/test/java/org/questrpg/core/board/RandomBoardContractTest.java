package org.questrpg.core.board;

import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.board.BoardModule;
import org.questrpg.testkit.GameContract;
import org.questrpg.testkit.RandomMods;

@ParameterizedClass
@ValueSource(longs = {1, 2})
class RandomBoardContractTest extends GameContract<BoardSetup, BoardAction, BoardView> {
    private final BoardGame game;

    RandomBoardContractTest(long seed) {
        super(BoardModule.INSTANCE, BoardState.class, RandomMods.boardSetups());
        game = RandomMods.board(seed);
    }

    @Override
    protected BoardGame game() {
        return game;
    }
}
