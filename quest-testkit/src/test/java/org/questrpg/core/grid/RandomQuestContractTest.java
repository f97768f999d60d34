package org.questrpg.core.grid;

import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.testkit.GameContract;
import org.questrpg.testkit.RandomMods;

@ParameterizedClass
@ValueSource(longs = {1, 2})
class RandomQuestContractTest extends GameContract<QuestSetup, QuestAction, QuestView> {
    private final QuestGame game;

    RandomQuestContractTest(long seed) {
        super(QuestModule.INSTANCE, QuestState.class, RandomMods.questSetups());
        game = RandomMods.quest(seed);
    }

    @Override
    protected QuestGame game() {
        return game;
    }
}
