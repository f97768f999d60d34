package org.questrpg.content.script;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.content.GameModule;
import org.questrpg.content.json.Json;
import org.questrpg.content.play.Words;
import org.questrpg.content.text.Figures;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.combat.EffectEvent;
import org.questrpg.core.economy.TradeEvent;
import org.questrpg.core.progression.ProgressEvent;
import org.questrpg.core.text.Spelling;

/** The events of a script's last command, with what bots played after it, and the expectations about them. */
final class LastEvents {
    private static final List<Class<? extends Event>> SHARED =
            List.of(CombatEvent.class, EffectEvent.class, TradeEvent.class, ProgressEvent.class);

    /** Bots may play for ever after one command. */
    private static final int MOST_KEPT = 200_000;

    private static final int MOST_SHOWN = 5;

    private final GameModule<?, ?, ?, ?> module;
    private final List<Event> events = new ArrayList<>();
    private final Set<Class<?>> heard = new LinkedHashSet<>();
    private boolean played;

    LastEvents(GameModule<?, ?, ?, ?> module, Match<?, ?> match) {
        this.module = module;
        match.onEvent(event -> {
            played = true;
            heard.add(event.getClass());
            if (events.size() <= MOST_KEPT) {
                events.add(event);
            }
        });
    }

    void clear() {
        played = true;
        events.clear();
    }

    List<Event> all() {
        return List.copyOf(events);
    }

    /** Checks that some event fits a name and conditions, or that none does. */
    void expect(String text, boolean wanted, Supplier<KnownTexts> known) {
        Words words = Words.of(text);
        List<Class<?>> types = typesNamed(words.first());
        List<Condition> conditions = Condition.allOf(words.rest());
        Class<?> type = typeThatHas(conditions, types);
        if (!played) {
            throw new Unmet("No command has been played yet, so there are no events to look at.");
        } else if (events.size() > MOST_KEPT) {
            throw new Unmet("The last command led to more than " + Figures.of(MOST_KEPT)
                    + " events, which are too many to look at.");
        }
        conditions.forEach(condition -> condition.checkSpelling(Found.root(type, null), known));
        List<Found> named = events.stream()
                .filter(type::isInstance)
                .map(event -> Found.root(type, event))
                .toList();
        Optional<Found> fitting = named.stream()
                .filter(event -> conditions.stream().allMatch(condition -> condition.holds(event)))
                .findFirst();
        String claim = Condition.shown(text);
        if (wanted && fitting.isEmpty()) {
            throw new Unmet(
                    "Expected the event " + claim + ", but " + whatHappened(words.first(), named, conditions) + ".");
        } else if (!wanted && fitting.isPresent()) {
            throw new Unmet("Expected no event " + claim + ", but there was " + words.first() + " "
                    + Condition.shown(fitting.get().value()) + ".");
        }
    }

    private List<Class<?>> typesNamed(String name) {
        if (name.isEmpty()) {
            throw new Unmet("Name the event, as in \"expect event hit damage=48\".");
        }
        Set<Class<?>> known = new LinkedHashSet<>(Lists.transform(events, Object::getClass));
        known.addAll(heard);
        Stream.concat(module.events().stream(), SHARED.stream()).forEach(type -> addRecords(type, known));
        ListMultimap<String, Class<?>> byName = Multimaps.index(known, type -> Json.name(type));
        if (!byName.containsKey(name)) {
            throw new Unmet(Spelling.unknown("event", name, byName.keySet())
                    + (module.events().isEmpty() ? " A game lists its own in GameModule.events()." : ""));
        }
        return byName.get(name);
    }

    private static void addRecords(Class<?> type, Set<Class<?>> records) {
        if (type.isRecord()) {
            records.add(type);
        } else if (type.isSealed()) {
            Arrays.stream(type.getPermittedSubclasses()).forEach(permitted -> addRecords(permitted, records));
        }
    }

    /** A game's event may have the name of a shared one. Of those that have the fields, one that happened is first. */
    private static Class<?> typeThatHas(List<Condition> conditions, List<Class<?>> types) {
        List<Unmet> faults = new ArrayList<>();
        for (Class<?> type : types) {
            try {
                conditions.forEach(condition -> condition.holds(Found.root(type, null)));
                return type;
            } catch (Unmet fault) {
                faults.add(fault);
            }
        }
        throw faults.get(0);
    }

    private String whatHappened(String name, List<Found> named, List<Condition> conditions) {
        if (named.isEmpty()) {
            String names = events.stream()
                    .map(event -> Json.name(event.getClass()))
                    .distinct()
                    .collect(Collectors.joining(", "));
            return events.isEmpty() ? "nothing happened" : "the events were " + names;
        }
        String shown = named.stream()
                .limit(MOST_SHOWN)
                .map(event -> conditions.stream()
                        .map(it -> it.actual(event))
                        .collect(Collectors.joining(" ", name + " ", "")))
                .collect(Collectors.joining("; "));
        return "there was " + shown
                + (named.size() > MOST_SHOWN ? "; and " + (named.size() - MOST_SHOWN) + " more" : "");
    }
}
