package org.example.climb;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.questrpg.core.Action;
import org.questrpg.core.Bot;
import org.questrpg.core.CatalogGame;
import org.questrpg.core.Entry;
import org.questrpg.core.Event;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Outcome;
import org.questrpg.core.Range;
import org.questrpg.core.Stage;
import org.questrpg.core.State;
import org.questrpg.core.Tagged;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** Somebody else's game: nothing in it is public, and it has no code for snapshots. */
class Climb extends CatalogGame<Climb.Catalog, Climb.Setup, Climb.Take, Climb.View> {
    record Catalog(
            @Range(min = 1) int summit,
            List<Route> routes,
            @Omittable List<Effect> everyTurn,
            @Omittable @Range(max = 9) Map<Weather, Integer> forecast) {}

    enum Weather {
        CLEAR,
        HEAVY_SNOW
    }

    record Route(String id, String name, @Key("do") List<Effect> effects) implements Entry {}

    @Tagged("effect")
    sealed interface Effect {}

    record Rise(@Omittable(1) @Range(min = 1, max = 99) int amount) implements Effect {}

    record Find(String thing) implements Effect {}

    record Maybe(@Key("do") List<Effect> effects) implements Effect {}

    record Setup(@Omittable int height) {}

    record Take(String route) implements Action {
        @Override
        public String text() {
            return "take " + route;
        }
    }

    record Rose(int height) implements Event {}

    record View(int height, Map<String, Integer> pack, Set<String> tried) {}

    Climb(Catalog catalog) {
        super(catalog);
    }

    @Override
    public String id() {
        return "climb";
    }

    @Override
    protected Ascent open(Setup setup, Dice dice) {
        return new Ascent(setup.height());
    }

    @Override
    protected Map<String, Bot<Take, View>> bots() {
        return Map.of("careful", turn -> new Take("path"));
    }

    final class Ascent implements State<Take, View> {
        final Map<String, Integer> pack = new LinkedHashMap<>();
        final Set<String> tried = new LinkedHashSet<>();
        int height;

        Ascent(int height) {
            this.height = height;
        }

        @Override
        public boolean inFight() {
            return false;
        }

        @Override
        public Optional<Outcome> outcome() {
            return Optional.of(new Outcome(Outcome.Ending.GOAL_REACHED, List.of(0)))
                    .filter(won -> height >= catalog().summit());
        }

        @Override
        public List<Take> legalActions() {
            return catalog().routes().stream()
                    .map(route -> new Take(route.id()))
                    .toList();
        }

        @Override
        public void perform(Take take, Stage stage) {
            tried.add(take.route());
            run(catalog().routes().get(legalActions().indexOf(take)).effects(), stage);
            run(catalog().everyTurn(), stage);
        }

        private void run(List<Effect> effects, Stage stage) {
            for (Effect effect : effects) {
                if (effect instanceof Rise rise) {
                    height += rise.amount();
                    stage.announce(() -> new Rose(height));
                } else if (effect instanceof Find find) {
                    pack.merge(find.thing(), 1, Integer::sum);
                } else if (effect instanceof Maybe maybe && stage.dice().chance(Purpose.OTHER, Dice.CERTAIN / 3)) {
                    run(maybe.effects(), stage);
                }
            }
        }

        @Override
        public View view() {
            return new View(
                    height,
                    Collections.unmodifiableMap(new LinkedHashMap<>(pack)),
                    Collections.unmodifiableSet(new LinkedHashSet<>(tried)));
        }

        @Override
        public Ascent copy() {
            return copyOf(this);
        }

        @Override
        public double score(int seat) {
            return height;
        }
    }

    /** A test overrides this, to make the mistakes that the contract must find. */
    Ascent copyOf(Ascent original) {
        Ascent copy = new Ascent(original.height);
        copy.pack.putAll(original.pack);
        copy.tried.addAll(original.tried);
        return copy;
    }
}
