package org.questrpg.modes.expedition;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.Game;
import org.questrpg.core.combat.Ability;
import org.questrpg.testkit.GameContract;

class ExpeditionContractTest extends GameContract<ExpeditionSetup, ExpeditionAction, ExpeditionView> {
    ExpeditionContractTest() {
        super(
                ExpeditionModule.INSTANCE,
                Run.class,
                List.of(
                        ExpeditionSetup.of(1),
                        ExpeditionSetup.of(1, "bram", "ilse", "cedric"),
                        Situation.setup(
                                "{'coins':900,'map':['@M?C?','M?TM?','?MEMB'],'relics':['stopped-sundial','trophy-belt','duelists-ribbon']}"),
                        Situation.setup(
                                "{'region':2,'fight':['hive-colossus'],'heroes':[{'id':'tove','items':['worldsplitter','knights-plate','ox-blood']},"
                                        + "{'id':'oren','items':['sunfall','aegis-of-dawn','heros-feast']},{'id':'joren','items':['thunder-maul','knights-plate','mana-tonic']}]}"),
                        Situation.setup("{'tier':5,'region':3,'daylight':-2}")));
    }

    @Override
    protected Optional<Game<ExpeditionSetup, ExpeditionAction, ExpeditionView>> extremeGame() {
        return Optional.of(Situation.modded("""
                'rules':{'nightPercent':1000,'furyRound':1,'furyPercent':1000,'monsterHpPercent':1000,'pricePercent':0,'experiencePerLevel':1},
                'heroes':[{'id':'bram','hp':1000000,'strength':1000000},{'id':'tove','hp':1000000},{'id':'ilse','dexterity':1000000}],
                'monsters':[{'id':'hive-colossus','hp':1000000,'damage':1000000},{'id':'thorn-wyvern','hp':1000000,'damage':1000000}]"""));
    }

    @Override
    protected List<ExpeditionAction> playingActions() {
        return List.of(
                new Walk(-1, 99),
                new TakeRelic("laser"),
                new ChooseOption(7, Optional.empty()),
                new ChooseOption(0, Optional.of("nobody")),
                new Deed(Ability.ATTACK, 5));
    }

    /** Daylight is the one figure that may be below 0. */
    @Override
    protected boolean mayBeNegative(Record part) {
        return part instanceof ExpeditionView
                || part instanceof ExpeditionEvent.Walked
                || part instanceof ExpeditionEvent.DaylightChanged;
    }
}
