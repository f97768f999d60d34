package org.questrpg.cli.quest.saves;

import org.questrpg.cli.quest.QuestFrontend;
import org.questrpg.terminal.Frontend;
import org.questrpg.terminal.testing.SavingContract;

class QuestSavingTest extends SavingContract {
    @Override
    protected Frontend<?, ?, ?> frontend() {
        return new QuestFrontend();
    }

    @Override
    protected String cast() {
        return "--heroes bram --goal-level 2";
    }
}
