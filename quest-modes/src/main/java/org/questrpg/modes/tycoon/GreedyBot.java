package org.questrpg.modes.tycoon;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.questrpg.core.Bot;
import org.questrpg.core.Turn;
import org.questrpg.core.authoring.OwnState;

/**
 * Takes what looks best right now.
 *
 * @param wanted the id of a weapon or a relic that it always wants, or of a card whose last option it takes; or empty
 */
record GreedyBot(Handicap handicap, String wanted) implements Bot<TycoonAction, TycoonView> {
    /** The gold that it keeps in hand for tolls and seizures. */
    private static final int RESERVE = 150;

    private static final TycoonAction DONE = new VisitActions.Done();

    @Override
    public TycoonAction choose(Turn<TycoonAction, TycoonView> turn) {
        TycoonState state = OwnState.of(turn, TycoonState.class);
        Player player = state.actor();
        if (state.inFight()) {
            return new GreedyFighter(state, player, state.battle()).choose();
        }
        List<TycoonAction> legal = turn.legalActions();
        GreedyTraveller traveller = new GreedyTraveller(state, handicap);
        return switch (state.phase()) {
            case OPENING, RELIC ->
                legal.contains(new VisitActions.PickRelic(wanted)) ? new VisitActions.PickRelic(wanted) : legal.get(0);
            case ROLL -> legal.get(2 * player.hp() < player.fullHp() && legal.size() > 1 ? 1 : 0);
            case MOVE -> best(legal, traveller::score);
            case LAP, HOME -> build(state, legal);
            case SHOP -> shop(state, turn, legal).orElseGet(() -> build(state, legal));
            case CARD -> legal.get(state.card().id().equals(wanted) ? legal.size() - 1 : 0);
            case TOLL ->
                handicap == Handicap.NO_PAY || traveller.wouldStorm(state.here(), player.hp())
                        ? new LandActions.Storm()
                        : new LandActions.Pay();
            case CLAIM -> claim(state);
            case SPOILS -> best(legal, take -> traveller.worth(state.lands.at(((LandActions.TakeLand) take).tile())));
            default -> legal.get(0);
        };
    }

    /** The first of those that score highest. */
    private static TycoonAction best(List<TycoonAction> actions, ToLongFunction<TycoonAction> score) {
        TycoonAction best = actions.get(0);
        long most = Long.MIN_VALUE;
        for (TycoonAction action : actions) {
            long points = score.applyAsLong(action);
            if (points > most) {
                best = action;
                most = points;
            }
        }
        return best;
    }

    private TycoonAction claim(TycoonState state) {
        LandActions.Claim tower = new LandActions.Claim(LandSize.TOWER);
        if (handicap == Handicap.NO_CLAIM) {
            return DONE;
        }
        return handicap != Handicap.NO_BUILD && state.current.gold() >= tower.cost(state) + RESERVE
                ? tower
                : new LandActions.Claim(LandSize.CAMP);
    }

    /** A favorite weapon in the first half of the game, then one healing item, then upgrades until the boss lands. */
    private Optional<TycoonAction> shop(
            TycoonState state, Turn<TycoonAction, TycoonView> turn, List<TycoonAction> legal) {
        List<TycoonAction> wishes = new ArrayList<>();
        if (state.round <= state.rules.rounds() / 2
                && state.current.weapon().id().equals(state.rules.startWeapon())) {
            List<TycoonItem.Weapon> weapons = state.content.catalog.weapons();
            boolean committed = state.content.goods.find(wanted) != null;
            wishes.add(new VisitActions.Buy(
                    committed ? wanted : weapons.get(turn.taste(weapons.size())).id()));
        }
        if (state.current.bag().items().stream().noneMatch(TycoonItem.Consumable::heals)) {
            state.content.catalog.items().stream()
                    .filter(TycoonItem.Consumable::heals)
                    .forEach(item -> wishes.add(new VisitActions.Buy(item.id())));
        }
        if (state.round < state.rules.bossRound()) {
            wishes.add(new VisitActions.Upgrade());
        }
        return wishes.stream()
                .filter(wish -> handicap != Handicap.NO_SHOP && legal.contains(wish))
                .findFirst();
    }

    /** The highest toll first. */
    private TycoonAction build(TycoonState state, List<TycoonAction> legal) {
        long spare = state.current.gold() - (state.round < state.rules.rounds() ? RESERVE : 0);
        return best(legal, action -> {
            if (action instanceof LandActions.Build build
                    && handicap != Handicap.NO_BUILD
                    && build.cost(state) <= spare) {
                return state.toll(state.lands.at(build.tile()));
            }
            return action.equals(DONE) ? -1 : Long.MIN_VALUE;
        });
    }
}
