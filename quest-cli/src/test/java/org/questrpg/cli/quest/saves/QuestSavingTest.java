package org.questrpg.cli.quest.saves;

import org.questrpg.content.GameModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.terminal.testing.SavingContract;

class QuestSavingTest extends SavingContract {
    @Override
    protected GameModule<?, ?, ?, ?> module() {
        return QuestModule.INSTANCE;
    }

    @Override
    protected String cast() {
        return "--heroes bram --goal-level 2";
    }
}
