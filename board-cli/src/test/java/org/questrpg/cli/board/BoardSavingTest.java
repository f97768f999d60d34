package org.questrpg.cli.board;

import org.questrpg.content.GameModule;
import org.questrpg.content.board.BoardModule;
import org.questrpg.terminal.testing.SavingContract;

class BoardSavingTest extends SavingContract {
    @Override
    protected GameModule<?, ?, ?, ?> module() {
        return BoardModule.INSTANCE;
    }

    @Override
    protected String cast() {
        return "--players Ann,Bo";
    }
}
