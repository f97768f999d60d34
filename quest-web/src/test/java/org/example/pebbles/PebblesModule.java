package org.example.pebbles;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.questrpg.content.GameModule;
import org.questrpg.content.scene.Field;
import org.questrpg.core.Action;
import org.questrpg.core.CatalogGame;
import org.questrpg.core.Game;
import org.questrpg.core.Outcome;
import org.questrpg.core.Stage;
import org.questrpg.core.State;
import org.questrpg.core.dice.Dice;

/** Somebody else's game, with no presentation and no bot of its own: whoever takes the last pebble wins. */
public class PebblesModule
        extends GameModule<PebblesModule.Rules, PebblesModule.Setup, PebblesModule.Take, PebblesModule.View> {
    public record Rules(int mostTaken) {}

    public record Setup(List<String> players, int heap) {}

    public record View(int heap, int seat) {}

    public record Take(int count) implements Action {
        @Override
        public String text() {
            return "take " + count;
        }
    }

    public PebblesModule() {
        super("pebbles", "Pebbles", Rules.class, Setup.class);
    }

    @Override
    public CatalogGame<Rules, Setup, Take, View> game(Rules rules) {
        return new CatalogGame<>(rules) {
            @Override
            public String id() {
                return "pebbles";
            }

            @Override
            protected State<Take, View> open(Setup setup, Dice dice) {
                return new Heap(rules, new View(setup.heap(), 0));
            }
        };
    }

    @Override
    public List<Field> fields(Game<Setup, Take, View> game) {
        return List.of(new Field.Seats("players", "Players", "", 2, 2), new Field.Count("heap", "Heap", "", 1, 9, 5));
    }

    @Override
    public List<String> art() {
        return List.of("pebbles.svg");
    }

    @Override
    public List<String> styles() {
        return List.of("pebbles.css");
    }

    private static final class Heap implements State<Take, View> {
        private final Rules rules;
        private View view;

        Heap(Rules rules, View view) {
            this.rules = rules;
            this.view = view;
        }

        @Override
        public int seats() {
            return 2;
        }

        @Override
        public int seat() {
            return view.seat();
        }

        @Override
        public boolean inFight() {
            return false;
        }

        @Override
        public Optional<Outcome> outcome() {
            return view.heap() > 0
                    ? Optional.empty()
                    : Optional.of(new Outcome(Outcome.Ending.GOAL_REACHED, List.of(1 - seat())));
        }

        @Override
        public List<Take> legalActions() {
            return IntStream.rangeClosed(1, Math.min(rules.mostTaken(), view.heap()))
                    .mapToObj(Take::new)
                    .toList();
        }

        @Override
        public void perform(Take take, Stage stage) {
            view = new View(view.heap() - take.count(), 1 - seat());
        }

        @Override
        public View view() {
            return view;
        }

        @Override
        public Heap copy() {
            return new Heap(rules, view);
        }

        @Override
        public double score(int seat) {
            return outcome().filter(end -> end.winners().contains(seat)).isPresent() ? 1 : 0;
        }
    }
}
