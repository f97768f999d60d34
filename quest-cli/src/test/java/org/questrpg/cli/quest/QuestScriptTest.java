package org.questrpg.cli.quest;

import org.questrpg.content.GameModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.Event;
import org.questrpg.core.grid.QuestEvent;
import org.questrpg.terminal.testing.ScriptContract;

class QuestScriptTest extends ScriptContract {
    @Override
    protected GameModule<?, ?, ?, ?> module() {
        return QuestModule.INSTANCE;
    }

    @Override
    protected String cast() {
        return "--heroes bram --goal-level 2";
    }

    @Override
    protected Class<? extends Event> ownEvents() {
        return QuestEvent.class;
    }
}
