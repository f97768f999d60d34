package org.questrpg.core.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.Outcome;
import org.questrpg.core.Stage;
import org.questrpg.core.State;
import org.questrpg.core.dice.Dice;

/** Runs a piece of a mechanism on a real stage, which only a match can provide. */
public final class Scene extends Game<Consumer<Stage>, Action, Scene.Picture> {
    /** There is nothing to see. */
    public record Picture() {}

    private Scene() {}

    /** The events that a piece reports. */
    public static List<Event> play(Dice dice, Consumer<Stage> piece) {
        List<Event> events = new ArrayList<>();
        Match<Action, Picture> match = new Scene().start(piece, dice);
        match.onEvent(events::add);
        match.apply(match.legalActions().get(0));
        return events;
    }

    public static List<Event> play(Consumer<Stage> piece) {
        return play(Dice.seeded(1), piece);
    }

    /** A match whose only action, {@code go on}, plays the piece. It relies on every default of {@link State}. */
    public static Match<Action, Picture> match(Consumer<Stage> piece) {
        return new Scene().start(piece, Dice.seeded(1));
    }

    @Override
    public String id() {
        return "scene";
    }

    @Override
    protected State<Action, Picture> open(Consumer<Stage> piece, Dice dice) {
        return new Playing(piece);
    }

    private record GoOn() implements Action {
        @Override
        public String text() {
            return "go on";
        }
    }

    private record Playing(Consumer<Stage> piece) implements State<Action, Picture> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public int seat() {
            return 0;
        }

        @Override
        public boolean inFight() {
            return false;
        }

        @Override
        public Optional<Outcome> outcome() {
            return Optional.empty();
        }

        @Override
        public List<Action> legalActions() {
            return List.of(new GoOn());
        }

        @Override
        public void perform(Action action, Stage stage) {
            piece.accept(stage);
        }

        @Override
        public Picture view() {
            return new Picture();
        }

        @Override
        public Record snapshot() {
            return view();
        }

        @Override
        public State<Action, Picture> copy() {
            return this;
        }

        @Override
        public double score(int seat) {
            return 0;
        }
    }
}
