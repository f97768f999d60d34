package org.questrpg.core.combat;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.questrpg.core.Entry;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** Checks the parts of a catalog that are written in effects. Problems go to the catalog's {@link Checks}. */
public final class EffectChecks {
    private static final int LONGEST_LIST = 20;
    private static final int LONGEST_TEXT = 300;

    private final Mechanics mechanics;
    private final Vocabulary vocabulary;
    private final Checks checks;

    /** Checks against the entries and the vocabulary of some mechanics. */
    public EffectChecks(Mechanics mechanics, Checks checks) {
        this.mechanics = mechanics;
        this.vocabulary = mechanics.vocabulary();
        this.checks = checks;
    }

    /** Notes a problem. */
    public void fail(String path, String message) {
        checks.fail(path, message);
    }

    /** Checks a catalog's list with {@link Checks#entries}, and then each entry further, given its path. */
    public <E extends Entry> void entries(String path, List<E> entries, BiConsumer<String, E> further) {
        checks.entries(path, entries);
        each(path, entries, further);
    }

    /** Checks a catalog's whole list of statuses or of relics, {@link Checks#entries} included. */
    public void statuses(String path, List<Status> statuses) {
        entries(path, statuses, (at, status) -> {
            status.text().ifPresent(text -> text(at + ".text", text));
            for (String key : status.modifiers().keySet()) {
                word(at + ".modifiers." + key, "modifier", key, Lists.transform(vocabulary.modifiers, Modifier::key));
            }
            eachOfAFew(at + ".triggers", status.triggers(), this::reaction);
        });
    }

    private void reaction(String path, Status.Reaction reaction) {
        boolean known =
                word(path + ".when", "trigger", reaction.when(), Lists.transform(vocabulary.triggers, Trigger::key));
        effects(
                path + ".do",
                reaction.effects(),
                !known || vocabulary.trigger(reaction.when()).inFight());
    }

    /** Checks a catalog's whole list of abilities, {@link Checks#entries} included. */
    public void abilities(String path, List<Ability> abilities) {
        entries(path, abilities, (at, ability) -> {
            checks.require(
                    !ability.id().equals(Ability.ATTACK.id()),
                    at + ".id",
                    "\"attack\" is the plain blow. Choose another id.");
            checks.require(
                    ability.mana() == 0 || vocabulary.figures.contains(Figure.MANA),
                    at + ".mana",
                    "this game has no mana. Remove it, or give a cooldown.");
            effects(at + ".do", ability.effects());
        });
    }

    /** Checks a catalog's whole list of cards or events, {@link Checks#entries} included. */
    public void cards(String path, List<Card> cards) {
        if (checks.fits(path, cards)) {
            each(path, cards, this::card);
        }
    }

    /** Checks one card, {@link Checks#entry} included. */
    public void card(String path, Card card) {
        checks.entry(path, card);
        text(path + ".text", card.text());
        checks.require(!card.options().isEmpty(), path + ".options", "there is nothing to choose. Add an option.");
        eachOfAFew(path + ".options", card.options(), (line, option) -> {
            option.name().ifPresent(name -> checks.name(line + ".name", name));
            effectsOutsideFights(line + ".do", option.effects());
        });
    }

    /** Checks a list that is used in fights. Its numbers are left to {@link Checks#ranges}. */
    public void effects(String path, List<Effect> effects) {
        effects(path, effects, true);
    }

    /** Checks a list that runs where there is no fight. Its numbers are left to {@link Checks#ranges}. */
    public void effectsOutsideFights(String path, List<Effect> effects) {
        effects(path, effects, false);
    }

    private void effects(String path, List<Effect> effects, boolean inFight) {
        checks.require(!effects.isEmpty(), path, "it does nothing. List at least one effect.");
        eachOfAFew(path, effects, (at, effect) -> {
            if (vocabulary.barred.contains(effect.getClass())) {
                fail(at + ".effect", "this game cannot use that effect. Remove it, or choose another.");
            } else if (effect.needsFight() && !inFight) {
                fail(at + ".effect", "that effect needs a fight, and this list runs outside one. Choose another.");
            }
            effect.of()
                    .ifPresent(key ->
                            word(at + ".of", "measure", key, Lists.transform(vocabulary.measures, Measure::key)));
            effect.onlyIf().ifPresent(condition -> condition.check(at + ".if", this));
            effect.unless().ifPresent(condition -> condition.check(at + ".unless", this));
            effect.check(at, this);
        });
    }

    /** Checks the ids of statuses that a monster, a hero or some gear has. */
    public void statusIds(String path, List<String> ids) {
        eachOfAFew(path, ids, (at, id) -> id(at, Status.class, "status", id));
    }

    /** Checks the ids of abilities that a class or a weapon has. */
    public void abilityIds(String path, List<String> ids) {
        eachOfAFew(path, ids, (at, id) -> id(at, Ability.class, "ability", id));
        checks.require(Set.copyOf(ids).size() == ids.size(), path, "list each ability only once");
    }

    /** Checks a monster's moves. */
    public void moves(String path, List<String> ids) {
        if (!ids.isEmpty()) {
            List<String> known = new ArrayList<>(mechanics.ids(Ability.class));
            known.add(0, Ability.ATTACK.id());
            eachOfAFew(path, ids, (at, id) -> word(at, "move", id, known));
        }
    }

    /** Checks that the mechanics have an entry of a type, which the message calls by the noun. */
    public void id(String path, Class<? extends Entry> type, String noun, String id) {
        if (mechanics.find(type, id).isEmpty()) {
            word(path, noun, id, mechanics.ids(type));
        }
    }

    void figure(String path, Figure figure) {
        word(path, "stat", figure.key(), Lists.transform(vocabulary.figures, Figure::key));
    }

    private boolean word(String path, String noun, String word, List<String> known) {
        if (!known.contains(word)) {
            fail(path, Spelling.unknown(noun, word, known));
        }
        return known.contains(word);
    }

    private void text(String path, String text) {
        checks.require(
                !text.isBlank()
                        && text.length() <= LONGEST_TEXT
                        && Names.printable(text).equals(text),
                path,
                "expected one line of 1 to " + LONGEST_TEXT + " printable characters");
    }

    private <T> void eachOfAFew(String path, List<T> list, BiConsumer<String, T> check) {
        if (list.size() > LONGEST_LIST) {
            fail(path, "has " + list.size() + " entries, and the limit is " + LONGEST_LIST);
        } else {
            each(path, list, check);
        }
    }

    private static <T> void each(String path, List<T> list, BiConsumer<String, T> check) {
        for (int i = 0; i < Math.min(list.size(), Checks.MAX_ENTRIES); i++) {
            check.accept(Checks.at(path, i), list.get(i));
        }
    }
}
