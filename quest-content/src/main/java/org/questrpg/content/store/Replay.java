package org.questrpg.content.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.History;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.core.text.Names;

/**
 * A place in a saved game, reached by playing its actions again from the seed. Every hash in the save is checked as it
 * is passed, and the replay goes no further than the first that differs.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class Replay<A extends Action, V> {
    private final SavedGame<A, V> saved;
    private final boolean edited;
    private final List<Event> events = new ArrayList<>();
    private Session<A, V> session;
    private Optional<String> difference = Optional.empty();

    Replay(Reading<A, V> reading) {
        this.saved = reading.saved();
        this.edited = reading.edited();
        this.session = listened(saved.restart());
        verify();
    }

    /** Stands before the first action of a session's game so far. The session itself is left alone. */
    public static <A extends Action, V> Replay<A, V> of(Session<A, V> session) {
        return new Replay<>(new Reading<>(SavedGame.of(session), session, "", false));
    }

    private Session<A, V> listened(Session<A, V> fresh) {
        fresh.match().onEvent(events::add);
        return fresh;
    }

    /** How many actions the save holds. */
    public int length() {
        return saved.history().actions().size();
    }

    /** How many of them have been played. */
    public int position() {
        return match().step();
    }

    /** Whether the save does not match its checksum. If no hash shows that, {@link #difference} does at the end. */
    public boolean isEdited() {
        return edited;
    }

    /** The seed of the dice. */
    public long seed() {
        return saved.seed();
    }

    /** The game as it stands here. It is for looking at, and a move back replaces it. */
    public Session<A, V> session() {
        return session;
    }

    /** The match of {@link #session()}. */
    public Match<A, V> match() {
        return session.match();
    }

    /** How the game so far differs from the save, if it does, as a sentence that names the stretch of actions. */
    public Optional<String> difference() {
        return difference;
    }

    /** Plays the next action. It is empty at the end, and once there is a difference. */
    public Optional<Step<V>> forward() {
        V before = match().view();
        return advance().map(action -> new Step<>(before, action, List.copyOf(events)));
    }

    /** Goes to the place after that many actions, or as near to it as the replay can get. */
    public void seek(int wanted) {
        if (wanted < position()) {
            session = listened(saved.restart());
            difference = Optional.empty();
        }
        boolean moving = true;
        while (moving && position() < wanted) {
            moving = advance().isPresent();
        }
    }

    private Optional<A> advance() {
        if (position() == length() || difference.isPresent()) {
            return Optional.empty();
        }
        events.clear();
        String text = saved.history().actions().get(position());
        try {
            A action = match().parse(text);
            match().apply(action);
            verify();
            return Optional.of(action);
        } catch (IllegalActionException e) {
            int number = position() + 1;
            differs(number, "action " + number + ", " + Names.quote(text) + ", is refused. " + e.getMessage());
            return Optional.empty();
        }
    }

    private void verify() {
        int step = position();
        if (step > 0 && step % History.HASH_INTERVAL == 0) {
            expect(saved.history().hashes().get(step / History.HASH_INTERVAL - 1));
        }
        if (step == length()) {
            expect(saved.position().hash());
            if (!Position.of(session).draws().equals(saved.position().draws())) {
                differs(step, "the dice were not rolled as often as the save says.");
            }
            if (edited && difference.isEmpty()) {
                difference = Optional.of("The replay reaches every hash, but the save has been edited or damaged: it"
                        + " does not match its checksum.");
            }
        }
    }

    private void expect(String hash) {
        String actual = match().hash();
        if (!actual.equals(hash)) {
            differs(position(), "the hash is " + actual + ", and the save has " + Names.quote(hash) + ".");
        }
    }

    /** Notes the first difference, which began somewhere after the last hash that matched. */
    private void differs(int last, String how) {
        if (difference.isEmpty()) {
            int first = (last - 1) / History.HASH_INTERVAL * History.HASH_INTERVAL + 1;
            String stretch = last == 0
                    ? "before the first action"
                    : first == last ? "at action " + last : "in actions " + first + " to " + last;
            difference = Optional.of("The replay differs " + stretch + ": " + how);
        }
    }

    /**
     * One action, played.
     *
     * @param before the view before it
     * @param action the action
     * @param events what came of it
     * @param <V> the game's view
     */
    public record Step<V>(V before, Action action, List<Event> events) {}
}
