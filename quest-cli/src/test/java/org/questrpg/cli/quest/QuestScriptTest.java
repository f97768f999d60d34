package org.questrpg.cli.quest;

import org.questrpg.core.Event;
import org.questrpg.core.grid.QuestEvent;
import org.questrpg.terminal.Frontend;
import org.questrpg.terminal.testing.ScriptContract;

class QuestScriptTest extends ScriptContract {
    @Override
    protected Frontend<?, ?, ?> frontend() {
        return new QuestFrontend();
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
