package org.questrpg.modes.tycoon;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Battle;
import org.questrpg.modes.tycoon.TycoonView.Phase;

/** What each kind of prompt offers. */
record Prompts(TycoonState state) {

    /** The answers to the prompt. Some may be closed, as for want of gold. */
    List<Decision> answers() {
        List<Decision> answers = new ArrayList<>();
        Player player = state.actor();
        switch (state.phase()) {
            case OPENING, RELIC ->
                player.relics().offered().forEach(relic -> answers.add(new VisitActions.PickRelic(relic.id())));
            case ROLL -> {
                answers.add(new TravelActions.Roll());
                player.bag()
                        .items()
                        .forEach(item -> answers.add(new FightActions.UseItem(item.id(), Battle.NO_TARGET)));
            }
            case MOVE -> addDestinations(answers);
            case LAP, HOME -> addBuilding(answers);
            case SHOP -> {
                state.content.stock.forEach(item -> answers.add(new VisitActions.Buy(item.id())));
                answers.add(new VisitActions.Upgrade());
                addBuilding(answers);
            }
            case CARD ->
                IntStream.range(0, state.card().options().size())
                        .forEach(option -> answers.add(new VisitActions.PickOption(option)));
            case TOLL -> Collections.addAll(answers, new LandActions.Pay(), new LandActions.Storm());
            case FIGHT -> addFighting(answers, player, state.battle());
            case CLAIM ->
                Collections.addAll(
                        answers,
                        new LandActions.Claim(LandSize.CAMP),
                        new LandActions.Claim(LandSize.TOWER),
                        new VisitActions.Done());
            case SEIZE -> Collections.addAll(answers, new LandActions.Seize(), new VisitActions.Done());
            case SPOILS ->
                state.lands
                        .belowCastle(state.loser())
                        .forEach(land -> answers.add(new LandActions.TakeLand(land.tile())));
            case VOTE -> Collections.addAll(answers, new ExitActions.Answer(true), new ExitActions.Answer(false));
            case OVER -> {}
        }
        return answers;
    }

    private void addDestinations(List<Decision> answers) {
        int reach = TravelActions.reach(state);
        for (int steps = 1; steps <= reach; steps++) {
            TravelActions.Go go = new TravelActions.Go(steps);
            if (go.isStop(state, reach)) {
                answers.add(go);
            }
        }
        for (int seat = 0; seat < state.seats(); seat++) {
            TravelActions.Duel duel = new TravelActions.Duel(seat);
            if (duel.isInReach(state, reach)) {
                answers.add(duel);
            }
        }
        if (state.boss != null) {
            answers.add(new TravelActions.Challenge());
        }
    }

    private void addBuilding(List<Decision> answers) {
        state.lands.belowCastle(state.current).forEach(land -> answers.add(new LandActions.Build(land.tile())));
        answers.add(new VisitActions.Done());
    }

    private static void addFighting(List<Decision> answers, Player player, Battle battle) {
        battle.targets(Ability.ATTACK).forEach(target -> answers.add(new FightActions.Attack(target)));
        for (Ability ability : player.knownAbilities()) {
            battle.targets(ability).forEach(target -> answers.add(new FightActions.UseAbility(ability.id(), target)));
        }
        for (TycoonItem.Consumable item : player.bag().items()) {
            battle.targets(item).forEach(target -> answers.add(new FightActions.UseItem(item.id(), target)));
        }
        answers.add(new FightActions.Flee());
    }

    /** What a player who answers some other prompt is told. */
    static String reminder(Phase phase) {
        return switch (phase) {
            case OPENING, RELIC -> "First pick a relic.";
            case ROLL -> "First roll the dice.";
            case MOVE -> "First choose where to go.";
            case LAP, HOME -> "Only building can be done here.";
            case SHOP -> "That cannot be done in a shop.";
            case CARD -> "First pick an option of the card.";
            case TOLL -> "First pay the toll, or fight the guardians.";
            case FIGHT -> "Finish the fight first.";
            case CLAIM -> "First claim the land, or leave it.";
            case SEIZE -> "First seize the land, or leave it.";
            case SPOILS -> "First take one of the loser's lands.";
            case VOTE -> "First answer the proposal to end the game.";
            case OVER -> "The game is over.";
        };
    }
}
