package org.questrpg.modes.tycoon;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.Game;
import org.questrpg.core.combat.Battle;
import org.questrpg.testkit.GameContract;

class TycoonContractTest extends GameContract<TycoonSetup, TycoonAction, TycoonView> {

    TycoonContractTest() {
        super(
                TycoonModule.INSTANCE,
                TycoonState.class,
                List.of(
                        TycoonSetup.of("Ann", "Bo"),
                        Table.setup(
                                15,
                                "'level':6,'position':27,'items':['potion','fire-bomb','hammer'],'lands':{'a1':'castle','a2':'camp','h3':'tower'}",
                                "'level':5,'position':29,'gold':0,'items':['smoke-bomb'],'lands':{'a3':'tower','b1':'camp'}",
                                "'level':7,'position':30,'relics':['thorn-mail','masons-trowel'],'lands':{'b2':'castle'}",
                                "'position':26,'gold':3000"),
                        Table.setup(
                                "{'players':[{'name':'Ann','position':2,'statuses':['poison']},{'name':'Bo','lands':{'a2':'camp'}},{'name':'Cy'}],'round':4,'fight':['wolf','wolf']}")));
    }

    @Override
    protected Optional<Game<TycoonSetup, TycoonAction, TycoonView>> extremeGame() {
        return Optional.of(Table.modded("""
                'rules':{'start':{'hp':M,'strength':M,'defense':M,'agility':M,'gold':M},'levelGain':{'hp':M,'strength':M,'defense':M,'agility':M},
                  'monsterCurve':{'hp':{'base':M,'linear':M,'square':M},'agility':{'base':-M,'linear':-M,'square':-M}},
                  'landPrices':[M,M,M],'tollPercent':1000,'salary':M,'goldPerLevel':M,'bossGold':1000,'bossRound':2,'underdogGold':M},
                'relics':[{'id':'toll-gate','modifiers':{'toll':1000,'prices':-1000}}]
                """.replaceAll("\\bM\\b", "1000000")));
    }

    @Override
    protected List<TycoonAction> playingActions() {
        return List.of(
                new TravelActions.Go(0),
                new TravelActions.Go(7),
                new TravelActions.Duel(-1),
                new TravelActions.Duel(4),
                new TravelActions.Challenge(),
                new LandActions.Build(1),
                new LandActions.TakeLand(1),
                new VisitActions.Buy("elixir"),
                new VisitActions.Buy("laser"),
                new VisitActions.PickOption(2),
                new VisitActions.PickRelic("laser"),
                new FightActions.Attack(3),
                new FightActions.UseAbility("inferno", 0),
                new FightActions.UseItem("sword", Battle.NO_TARGET),
                new FightActions.UseItem("potion", 0),
                new ExitActions.Answer(true));
    }

    @Override
    protected List<TycoonAction> unlistedActions() {
        // Proposals outnumber resignations, which soon leave nobody to play.
        return List.of(
                new ExitActions.Resign(),
                new ExitActions.ProposeEnd(),
                new ExitActions.ProposeEnd(),
                new ExitActions.ProposeEnd());
    }
}
