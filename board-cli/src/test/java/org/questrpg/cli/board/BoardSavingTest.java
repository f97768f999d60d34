package org.questrpg.cli.board;

import org.questrpg.terminal.Frontend;
import org.questrpg.terminal.testing.SavingContract;

class BoardSavingTest extends SavingContract {
    @Override
    protected Frontend<?, ?, ?> frontend() {
        return new BoardFrontend();
    }

    @Override
    protected String cast() {
        return "--players Ann,Bo";
    }
}
