package org.questrpg.content.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.questrpg.content.json.Json;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Problem;
import org.questrpg.core.Range;
import org.questrpg.core.Tagged;
import org.questrpg.core.Variants;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.internal.StateHash;

class UnionsAndMapsTest {
    @Tagged("effect")
    @Variants({Strike.class, FullHeal.class, Flee.class})
    interface Effect {}

    record Strike(
            @Omittable(100) int amount,
            @Omittable @Range(min = 1, max = 9) int turns) implements Effect {}

    record FullHeal() implements Effect {}

    @Key("escape")
    record Flee() implements Effect {}

    record Twice(@Key("do") List<Effect> effects) implements Effect {}

    enum Stat {
        FULL_HP,
        MANA
    }

    record Spell(@Key("do") @Omittable List<Effect> effects) {}

    @Variants(Twice.class)
    record Book(
            @Omittable Spell spell,
            @Omittable @Range(min = -100, max = 100) Map<String, Integer> modifiers,
            @Omittable Map<Stat, Spell> costs,
            @Omittable Set<String> tags,
            @Omittable boolean rare) {}

    private static List<String> problems(String json, Class<? extends Record> type) {
        return catchThrowableOfType(InvalidDataException.class, () -> Json.read(json.replace('\'', '"'), type))
                .problems()
                .stream()
                .map(problem -> problem.toString().replace('"', '\''))
                .toList();
    }

    @Test
    void whatIsReadIsWrittenBackInItsOrderWithoutDefaults() {
        String json = ("{'spell':{'do':[{'effect':'strike'},{'effect':'strike','amount':0,'turns':2},"
                        + "{'effect':'twice','do':[{'effect':'full-heal'},{'effect':'escape'}]}]},"
                        + "'modifiers':{'z':1,'a':-2},'costs':{'mana':{},'full-hp':{}},'tags':['z','a']}")
                .replace('\'', '"');
        Book book = Json.read(json, Book.class);
        assertThat(book.spell().effects()).startsWith(new Strike(100, 0), new Strike(0, 2));
        assertThat(Json.write(book)).isEqualTo(json);
        assertThat(Json.read("{}", Book.class))
                .isEqualTo(new Book(new Spell(List.of()), Map.of(), Map.of(), Set.of(), false));
    }

    @Test
    void aGamesOwnVariantIsUnknownOutsideItsRecord() {
        assertThat(problems("{'do':[{'effect':'twice','do':[]}]}", Spell.class))
                .containsExactly("do[0].effect: There is no effect 'twice'. Choose one of strike, full-heal, escape.");
    }

    @Test
    void aFaultInAUnionHasItsPathAndItsMend() {
        String effects = "{'effect':'strik'},{'efect':'strike'},{'amount':1},{'effect':'escape','amount':1},'strike',"
                + "{'effect':'twice','do':[{'effect':'strike','status':'x','turns':10}]}";
        assertThat(problems("{'spell':{'do':[" + effects + "]}}", Book.class))
                .containsExactly(
                        "spell.do[0].effect: There is no effect 'strik'. Did you mean 'strike'?",
                        "spell.do[1].efect: unknown key. Did you mean 'effect'?",
                        "spell.do[2].effect: missing. Add it, as one of strike, full-heal, escape, twice.",
                        "spell.do[3].amount: unknown key. The effect 'escape' takes no other key.",
                        "spell.do[4]: expected an object in { } with the key 'effect', found 'strike'",
                        "spell.do[5].do[0].status: unknown key. The effect 'strike' takes: amount, turns.",
                        "spell.do[5].do[0].turns: expected a whole number from 1 to 9, found 10");
    }

    @Test
    void aFaultInAMapOrASetHasItsPathAndItsMend() {
        assertThat(problems("{'modifiers':{'a':101},'costs':{'manna':{'do':1}},'tags':['a','a']}", Book.class))
                .containsExactly(
                        "modifiers.a: expected a whole number from -100 to 100, found 101",
                        "costs.manna.do: expected a list in [ ], found 1",
                        "costs.manna: unknown key. Did you mean 'mana'?",
                        "tags[1]: is listed twice. Keep one.");
    }

    @Test
    void rangesAreCheckedInsideMapsAndUnionsButNotOnADefault() {
        Spell spell = new Spell(List.of(new Strike(100, 0), new Strike(100, 10)));
        Checks checks = new Checks();
        checks.ranges(
                "", new Book(new Spell(List.of()), Map.of("a", 101), Map.of(Stat.FULL_HP, spell), Set.of(), true));
        assertThat(catchThrowableOfType(InvalidDataException.class, checks::finish)
                        .problems())
                .extracting(Problem::path)
                .containsExactly("modifiers.a", "costs.full-hp.do[1].turns");
    }

    @Test
    void theHashTellsVariantsAndDefaultsApartAndIgnoresTheOrderOfKeys() {
        assertThat(List.of(new FullHeal(), new Flee(), new Strike(100, 0), new Strike(0, 0)))
                .extracting(StateHash::of)
                .doesNotHaveDuplicates();
        assertThat(hash("{'modifiers':{'a':1,'b':2},'tags':['x','y']}"))
                .isEqualTo(hash("{'modifiers':{'b':2,'a':1},'tags':['y','x']}"))
                .isNotEqualTo(hash("{'modifiers':{'a':2,'b':1},'tags':['x','y']}"))
                .isNotEqualTo(hash("{'modifiers':{'a':1,'b':2},'tags':['x']}"));
    }

    private static String hash(String json) {
        return StateHash.of(Json.read(json.replace('\'', '"'), Book.class));
    }
}
