package org.questrpg.modes.expedition;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.core.Entry;
import org.questrpg.core.combat.Escape;
import org.questrpg.core.combat.Figure;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Modifier;
import org.questrpg.core.combat.Status;
import org.questrpg.core.combat.Vocabulary;
import org.questrpg.core.text.Spelling;

/** A catalog, indexed. All the runs of a game share it. */
final class Content {
    static final String FURY = "fury";
    private static final int MOST_FURY = 100;
    private static final Vocabulary VOCABULARY = Vocabulary.STANDARD
            .withCurrency("coins")
            .without(Escape.class)
            .without(Figure.DEFENSE)
            .without(Figure.AGILITY);

    final ExpeditionCatalog catalog;
    final ExpeditionRules rules;
    final Mechanics mechanics;

    Content(ExpeditionCatalog catalog) {
        this.catalog = catalog;
        rules = catalog.rules();
        mechanics = mechanics(
                rules,
                List.of(
                        catalog.statuses(),
                        catalog.relics(),
                        catalog.abilities(),
                        catalog.monsters(),
                        catalog.classes(),
                        catalog.heroes(),
                        catalog.weapons(),
                        catalog.armors(),
                        catalog.potions(),
                        catalog.spells(),
                        catalog.events(),
                        List.of(catalog.camp())));
    }

    static Mechanics mechanics(ExpeditionRules rules, List<List<? extends Entry>> lists) {
        Status fury = new Status(
                FURY,
                "Fury",
                false,
                MOST_FURY,
                Map.of(Modifier.DAMAGE_DEALT.key(), rules.furyPercent()),
                false,
                false,
                List.of(),
                Optional.of("After round " + rules.furyRound() + ", monsters hit harder every round."));
        List<List<? extends Entry>> all = new ArrayList<>(lists);
        all.add(List.of(fury));
        return new Mechanics(VOCABULARY, all);
    }

    /**
     * The entry with an id.
     *
     * @throws IllegalArgumentException if there is none, which only a setup or a save can cause
     */
    <E extends Entry> E get(Class<E> type, String id) {
        return mechanics
                .find(type, id)
                .orElseThrow(() -> new IllegalArgumentException(Spelling.unknown("id", id, mechanics.ids(type))));
    }

    <E extends Entry> List<E> all(Class<E> type, List<String> ids) {
        return ids.stream().map(id -> get(type, id)).toList();
    }

    static List<String> ids(List<? extends Entry> entries) {
        return entries.stream().map(Entry::id).toList();
    }
}
