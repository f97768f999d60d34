package org.questrpg.core.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Event;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.testing.Scene;

class OffTheMapTest {
    @Test
    void heroesAndMonstersFightByTheQuestsFormulasOnEitherSideOfAnyBattle() {
        QuestGame game = new QuestGame(SmallQuest.CATALOG);
        Hero hero = game.hero(0, QuestSetup.Recruit.of("ilse").withLevel(3));
        Monster monster = game.monster(0, game.catalog().monsters().get(0).id(), 3);

        List<Event> events = Scene.play(Dice.scripted(1).always(Purpose.HIT, true), stage -> {
            Battle battle = Battle.start(game.fightRules(), List.of(monster), List.of(hero), stage);
            FightRules.cast(battle, game.catalog().spells().get(0), 0, stage);
            battle.endAction(stage);
        });

        assertThat(monster.fullHp()).isEqualTo(300).isGreaterThan(monster.hp());
        assertThat(events)
                .hasAtLeastOneElementOfType(QuestEvent.Weakened.class)
                .hasAtLeastOneElementOfType(QuestEvent.Regained.class);
    }
}
