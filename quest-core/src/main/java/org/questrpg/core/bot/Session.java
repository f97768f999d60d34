package org.questrpg.core.bot;

import com.google.common.base.Preconditions;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Action;
import org.questrpg.core.Autopilot;
import org.questrpg.core.Bot;
import org.questrpg.core.Errand;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.Reason;

/**
 * A match together with who plays it: the seats that bots hold, and the errands that people have left to bots. This is
 * what a frontend runs and a save stores. It is not thread-safe.
 *
 * <pre>{@code
 * while (match.outcome().isEmpty()) {
 *     match.apply(session.automaticAction().orElseGet(this::askThePlayer));
 * }
 * }</pre>
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class Session<A extends Action, V> {
    private final Match<A, V> match;
    private final SortedMap<Integer, String> botNames = new TreeMap<>();
    private final Map<Integer, Bot<A, V>> bots = new HashMap<>();
    private final Map<Integer, Autopilot<A, V>> errands = new HashMap<>();
    private boolean helped;

    /**
     * Seats bots, named by seat, at a match. People play the other seats.
     *
     * @throws IllegalArgumentException if the match has no such seat, or the game no such bot
     */
    public Session(Match<A, V> match, Map<Integer, String> bots) {
        this.match = match;
        bots.forEach(this::seatBot);
    }

    /** The match. */
    public Match<A, V> match() {
        return match;
    }

    /** The name of the bot in each seat that one of the game's bots holds, in seat order. */
    public Map<Integer, String> bots() {
        return Collections.unmodifiableSortedMap(new TreeMap<>(botNames));
    }

    /** Hands a seat to one of the game's bots. */
    public void seatBot(int seat, String name) {
        seatBot(seat, match.game().bot(name));
        botNames.put(seat, name.toLowerCase(Locale.ROOT));
    }

    /** Hands a seat to a bot of your own. A save cannot hold it, so seat it again in a session that was opened. */
    public void seatBot(int seat, Bot<A, V> bot) {
        Preconditions.checkArgument(seat >= 0 && seat < match.seats(), "there is no seat %s", seat);
        seatPerson(seat);
        bots.put(seat, bot);
    }

    /** Hands a seat back to a person, from a bot or from an errand. */
    public void seatPerson(int seat) {
        bots.remove(seat);
        botNames.remove(seat);
        errands.remove(seat);
    }

    /**
     * Starts an errand for the seat that is to act. Errands are not saved.
     *
     * @throws IllegalActionException if it cannot be run now
     */
    public void startErrand(Errand errand) {
        if (match.outcome().isPresent()) {
            throw new IllegalActionException(Reason.GAME_OVER, "The game is over.");
        }
        errands.put(match.seat(), match.game().autopilot(errand, match));
        helped = true;
    }

    /** Whether a person has had a {@link #hint} or started an errand. A list of best runs shows it. */
    public boolean wasHelped() {
        return helped;
    }

    /** Notes that a person has been helped, as before the game was saved. */
    public void markHelped() {
        helped = true;
    }

    /** Stops a seat's errand, if it is on one. */
    public void stopErrand(int seat) {
        errands.remove(seat);
    }

    /** Whether a seat is on an errand. */
    public boolean isOnErrand(int seat) {
        errands.values()
                .removeIf(errand -> match.outcome().isPresent() || errand.done().getAsBoolean());
        return errands.containsKey(seat);
    }

    /** Whether a bot or an errand chooses the next action. Ask after every action, so that errands end in time. */
    public boolean isAutomatic() {
        return pilot() != null;
    }

    /** What the bot or errand that is to act chooses; empty if it is a person's turn or the match is over. */
    public Optional<A> automaticAction() {
        Bot<A, V> pilot = pilot();
        return pilot == null ? Optional.empty() : Optional.of(pilot.choose(match.turn()));
    }

    private @Nullable Bot<A, V> pilot() {
        if (match.outcome().isPresent()) {
            return null;
        }
        int seat = match.seat();
        return isOnErrand(seat) ? Objects.requireNonNull(errands.get(seat)).bot() : bots.get(seat);
    }

    /** What the game's {@code search} bot would do now. It changes nothing in the match, the dice included. */
    public A hint() {
        helped = true;
        return match.game().bot("search").choose(match.turn());
    }

    /** How the current fight is likely to end, or empty outside one. It changes nothing, the dice included. */
    public Optional<Forecast> forecast() {
        if (!match.inFight()) {
            return Optional.empty();
        }
        Bot<A, V> bot =
                match.game().botNames().contains("greedy") ? match.game().bot("greedy") : Bots.random();
        return Optional.of(Forecast.of(match.turn(), bot));
    }
}
