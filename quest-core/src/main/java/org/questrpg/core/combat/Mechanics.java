package org.questrpg.core.combat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.questrpg.core.Entry;

/**
 * A catalog's statuses and abilities by id, with its game's {@link Vocabulary}: all that effects need to run and to
 * describe themselves. It is immutable, and all the matches of a game share it.
 */
public final class Mechanics {
    /** For a game with no statuses or abilities. */
    public static final Mechanics NONE = new Mechanics(Vocabulary.STANDARD, List.of());

    private final Vocabulary vocabulary;
    private final boolean empty;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /** Indexes lists of a catalog: its statuses, abilities and relics, and any that the game's own effects name. */
    public Mechanics(Vocabulary vocabulary, List<? extends List<? extends Entry>> lists) {
        this.vocabulary = vocabulary;
        lists.forEach(list -> list.forEach(entry -> entries.putIfAbsent(entry.id(), entry)));
        this.empty = entries.isEmpty();
    }

    /** The words that the catalog may use. */
    Vocabulary vocabulary() {
        return vocabulary;
    }

    /** The entry of a type with an id, if there is one. */
    public <E extends Entry> Optional<E> find(Class<E> type, String id) {
        Entry entry = entries.get(id);
        return type.isInstance(entry) ? Optional.of(type.cast(entry)) : Optional.empty();
    }

    /** The ids of the entries of a type, in the catalog's order. */
    public List<String> ids(Class<? extends Entry> type) {
        return entries.values().stream().filter(type::isInstance).map(Entry::id).toList();
    }

    /** The status or relic with an id that has been checked. */
    public Status status(String id) {
        return (Status) Objects.requireNonNull(entries.get(id), id);
    }

    /** The statuses with ids that have been checked. */
    public List<Status> statuses(List<String> ids) {
        return ids.isEmpty() ? List.of() : ids.stream().map(this::status).toList();
    }

    /** The ability with an id that has been checked, or {@link Ability#ATTACK} for its id. */
    public Ability ability(String id) {
        return id.equals(Ability.ATTACK.id()) ? Ability.ATTACK : (Ability) Objects.requireNonNull(entries.get(id), id);
    }

    /** The abilities or moves with ids that have been checked. */
    public List<Ability> abilities(List<String> ids) {
        return ids.isEmpty() ? List.of() : ids.stream().map(this::ability).toList();
    }

    /** What a list does, as a sentence: "Strikes for 60%, then gives the foe Poison for 3 turns." */
    public String describe(List<Effect> effects) {
        return Descriptions.of(effects, this);
    }

    /** What a status does, in sentences. */
    public String describe(Status status) {
        return Descriptions.of(status, this);
    }

    /** An effect's amount in words: "12 HP", or with an {@code of}, "8% of full HP". The unit may be empty. */
    public String describe(int amount, Optional<String> of, String unit) {
        if (of.isEmpty()) {
            return (amount + " " + unit).strip();
        }
        String share = amount + "% of " + vocabulary.measure(of.get()).words();
        return unit.isEmpty() || unit.equals("HP") ? share : share + " in " + unit;
    }

    boolean isEmpty() {
        return empty;
    }
}
