package org.questrpg.modes.tycoon;

import com.google.common.collect.Iterables;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.questrpg.core.Bot;
import org.questrpg.core.Entry;
import org.questrpg.core.Match;
import org.questrpg.core.Turn;
import org.questrpg.core.authoring.OwnState;
import org.questrpg.core.bot.Bots;
import org.questrpg.modes.tycoon.TycoonView.Phase;

/** The bots of Tycoon. Each agrees to end a game only if nobody is richer than it (T26). */
final class TycoonBots {
    private static final int SEARCH_STEPS = 4000;

    private TycoonBots() {}

    /**
     * Besides those on offer, some measure what a choice is worth: a {@link Handicap}, and {@code greedy:ID}, which always
     * wants that weapon or relic, or the last option of that card.
     */
    static Map<String, Bot<TycoonAction, TycoonView>> byName(TycoonCatalog catalog) {
        Map<String, Bot<TycoonAction, TycoonView>> bots = new LinkedHashMap<>();
        GreedyBot greedy = new GreedyBot(Handicap.NONE, "");
        bots.put("random", Bots.random());
        bots.put("naive", TycoonBots::naive);
        bots.put("greedy", greedy);
        bots.put("search", Bots.search(greedy, SEARCH_STEPS, TycoonBots::hasPlayPassed));
        for (Handicap handicap : EnumSet.complementOf(EnumSet.of(Handicap.NONE))) {
            bots.put(handicap.name().toLowerCase(Locale.ROOT).replace('_', '-'), new GreedyBot(handicap, ""));
        }
        for (Entry entry : Iterables.<Entry>concat(catalog.weapons(), catalog.relics(), catalog.cards())) {
            bots.put("greedy:" + entry.id(), new GreedyBot(Handicap.NONE, entry.id()));
        }
        bots.replaceAll((name, bot) -> voting(bot));
        return bots;
    }

    private static Bot<TycoonAction, TycoonView> voting(Bot<TycoonAction, TycoonView> bot) {
        return turn -> {
            TycoonState state = OwnState.of(turn, TycoonState.class);
            return state.phase() == Phase.VOTE
                    ? new ExitActions.Answer(state.leaders().contains(state.actor()))
                    : bot.choose(turn);
        };
    }

    private static boolean hasPlayPassed(Turn<TycoonAction, TycoonView> turn, Match<TycoonAction, TycoonView> future) {
        TycoonState now = OwnState.of(turn, TycoonState.class);
        TycoonState then = OwnState.of(future, TycoonState.class);
        return then.current.seat() != now.current.seat() || then.round != now.round;
    }

    /** Moves farthest, attacks the first foe, claims Camps, pays tolls, and never shops or builds. */
    private static TycoonAction naive(Turn<TycoonAction, TycoonView> turn) {
        TycoonState state = OwnState.of(turn, TycoonState.class);
        return switch (state.phase()) {
            case MOVE -> new TravelActions.Go(TravelActions.reach(state));
            case LAP, HOME, SHOP -> new VisitActions.Done();
            default -> turn.legalActions().get(0);
        };
    }
}
