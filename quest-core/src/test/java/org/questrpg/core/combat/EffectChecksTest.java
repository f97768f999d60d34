package org.questrpg.core.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.combat.Skirmish.ability;
import static org.questrpg.core.combat.Skirmish.cleanse;
import static org.questrpg.core.combat.Skirmish.give;
import static org.questrpg.core.combat.Skirmish.has;
import static org.questrpg.core.combat.Skirmish.heal;
import static org.questrpg.core.combat.Skirmish.hurt;
import static org.questrpg.core.combat.Skirmish.mana;
import static org.questrpg.core.combat.Skirmish.raise;
import static org.questrpg.core.combat.Skirmish.strike;
import static org.questrpg.core.combat.Skirmish.with;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;
import org.questrpg.core.authoring.Checks;

/** Bad content is named by its path and its cause, and good content passes. */
class EffectChecksTest {
    private static final String NEEDS_A_FIGHT =
            ".effect: that effect needs a fight, and this list runs outside one. Choose another.";
    private static final String NO_POISONN = "There is no status \"poisonn\". Did you mean \"poison\"?";
    private static final String BAD_TEXT = ".text: expected one line of 1 to 300 printable characters";

    private final Skirmish game = new Skirmish();
    private final Status poison = game.status("poison");
    private final Ability bite = ability("bite", strike(100));
    private Vocabulary vocabulary = Skirmish.VOCABULARY;

    private Mechanics mechanics() {
        return new Mechanics(vocabulary, List.of(List.of(poison), List.of(bite)));
    }

    private static List<String> noted(Consumer<Checks> check) {
        Checks checks = new Checks();
        try {
            check.accept(checks);
            checks.finish();
            return List.of();
        } catch (InvalidDataException e) {
            return Lists.transform(e.problems(), Problem::toString);
        }
    }

    private List<String> problems(Consumer<EffectChecks> check) {
        return noted(checks -> check.accept(new EffectChecks(mechanics(), checks)));
    }

    private List<String> problemsOf(Effect... effects) {
        return problems(checks -> checks.effects("do", List.of(effects)));
    }

    private List<String> problemsOf(Status status) {
        return problems(checks -> checks.statuses("s", List.of(status)));
    }

    private List<String> problemsOf(Card card) {
        return problems(checks -> checks.cards("c", List.of(card)));
    }

    private static Card.Option option(String name, Effect... effects) {
        return new Card.Option(Optional.of(name), List.of(effects));
    }

    @Test
    void aListHoldsOneToTwentyEffects() {
        assertThat(problemsOf()).containsExactly("do: it does nothing. List at least one effect.");
        assertThat(problems(checks -> checks.effects("do", Collections.nCopies(20, strike(100)))))
                .isEmpty();
        assertThat(problems(checks -> checks.effects("do", Collections.nCopies(21, strike(100)))))
                .containsExactly("do: has 21 entries, and the limit is 20");
    }

    @Test
    void everyStatusAndMeasureThatAnEffectNamesMustExist() {
        assertThat(problemsOf(give("poison", 1, Target.FOE), cleanse("status", "poison"), heal(5, "of", "land")))
                .isEmpty();
        assertThat(problemsOf(
                        give("poisonn", 1, Target.FOE),
                        cleanse("status", "poisonn"),
                        heal(5, "onlyIf", has("poisonn", Condition.On.SELF)),
                        heal(5, "unless", has("poisonn", Condition.On.SELF)),
                        heal(5, "of", "lands")))
                .containsExactly(
                        "do[0].status: " + NO_POISONN,
                        "do[1].status: " + NO_POISONN,
                        "do[2].if.status: " + NO_POISONN,
                        "do[3].unless.status: " + NO_POISONN,
                        "do[4].of: There is no measure \"lands\". Did you mean \"land\"?");
    }

    @Test
    void aConditionTestsOneThingAndAStrikeIsAimedAtFoes() {
        Condition both = new Condition(Optional.of("poison"), Optional.of(50), Condition.On.SELF);

        assertThat(problemsOf(heal(5, "onlyIf", both), strike(100, "target", Target.ALLY)))
                .containsExactly(
                        "do[0].if: give either a \"status\" or \"hpBelow\"",
                        "do[1].target: a strike is aimed at foe, foes or other-foes. Use \"hurt\" on the user's side.");
    }

    @Test
    void blowsStatusesAndEscapesNeedAFight() {
        List<Effect> effects = List.of(strike(100), give("poison", 1, Target.SELF), new Escape(), heal(5));

        assertThat(problems(checks -> checks.effectsOutsideFights("do", effects)))
                .containsExactly("do[0]" + NEEDS_A_FIGHT, "do[1]" + NEEDS_A_FIGHT, "do[2]" + NEEDS_A_FIGHT);
        assertThat(Stream.of(new Escape(), hurt(1, Target.FOE), heal(5))
                        .map(effect -> ability("a", effect).needsFight()))
                .containsExactly(true, true, false);
    }

    @Test
    void aTriggerThatFiresOutsideFightsCannotStrike() {
        assertThat(problemsOf(game.trigger("spur", Trigger.HIT, strike(100)))).isEmpty();
        assertThat(problemsOf(game.trigger("spur", Skirmish.LAP, strike(100))))
                .containsExactly("s[0].triggers[0].do[0]" + NEEDS_A_FIGHT);
    }

    @Test
    void aStatusHasKnownModifiersAndTriggersAndALineOfText() {
        Status odd = game.status(
                "odd",
                "modifiers",
                Map.of("dodgy", 5),
                "triggers",
                List.of(new Status.Reaction("struk", List.of(strike(100)))));

        assertThat(problemsOf(odd))
                .containsExactly(
                        "s[0].modifiers.dodgy: There is no modifier \"dodgy\". Did you mean \"dodge\"?",
                        "s[0].triggers[0].when: There is no trigger \"struk\". Did you mean \"struck\"?");
        assertThat(problemsOf(with(poison, "text", "x".repeat(300)))).isEmpty();
        assertThat(List.of(" ", "x".repeat(301), "two\nlines"))
                .allSatisfy(text ->
                        assertThat(problemsOf(with(poison, "text", text))).containsExactly("s[0]" + BAD_TEXT));
    }

    @Test
    void anAbilityIsNotCalledAttackAndDoesSomething() {
        assertThat(problems(checks -> checks.abilities("a", List.of(with(bite, "mana", 3), ability("attack")))))
                .containsExactly(
                        "a[1].id: \"attack\" is the plain blow. Choose another id.",
                        "a[1].do: it does nothing. List at least one effect.");
    }

    @Test
    void aGameWithoutManaRefusesEveryUseOfItAndNothingElse() {
        vocabulary = vocabulary.without(Figure.MANA);

        assertThat(problems(checks -> checks.abilities("a", List.of(bite, with(bite, "id", "zap", "mana", 3)))))
                .containsExactly("a[1].mana: this game has no mana. Remove it, or give a cooldown.");
        assertThat(problemsOf(mana(1), raise(Figure.MANA, 1), raise(Figure.HP, 1)))
                .satisfiesExactly(
                        problem -> assertThat(problem)
                                .isEqualTo(
                                        "do[0].effect: this game cannot use that effect. Remove it, or choose another."),
                        problem -> assertThat(problem).startsWith("do[1].stat: There is no stat \"mana\"."));
        assertThat(problemsOf(with(poison, "modifiers", Map.of("manaCost", 5, "dodge", 5))))
                .singleElement()
                .asString()
                .startsWith("s[0].modifiers.manaCost: There is no modifier");
    }

    @Test
    void aGameWithoutAnotherFigureKeepsItsMana() {
        vocabulary = vocabulary.without(Figure.DEXTERITY);

        assertThat(problemsOf(mana(1))).isEmpty();
        assertThat(problemsOf(with(poison, "modifiers", Map.of("manaCost", 5)))).isEmpty();
        assertThat(problemsOf(raise(Figure.DEXTERITY, 1))).hasSize(1);
    }

    @Test
    void aCardHasAnIdATextAndNamedOptionsThatWorkOutsideFights() {
        assertThat(problemsOf(new Card("well", "Well", "Deep.", List.of(option("Drink", heal(5))))))
                .isEmpty();
        assertThat(problemsOf(new Card("well", "Well", "", List.of())))
                .containsExactly("c[0]" + BAD_TEXT, "c[0].options: there is nothing to choose. Add an option.");
        assertThat(problemsOf(new Card("Well!", "Well", "Deep.", List.of(option("", strike(100))))))
                .map(problem -> problem.substring(0, problem.indexOf(':')))
                .containsExactly("c[0].id", "c[0].options[0].name", "c[0].options[0].do[0].effect");
    }

    @Test
    void listsOfIdsNameWhatExistsAndAMoveMayBeThePlainAttack() {
        assertThat(problems(checks -> {
                    checks.statusIds("statuses", List.of("poison", "poisonn"));
                    checks.abilityIds("abilities", List.of("bite", "bite", "bitte"));
                    checks.moves("moves", List.of("attack", "bite", "bitte"));
                }))
                .containsExactly(
                        "statuses[1]: " + NO_POISONN,
                        "abilities[2]: There is no ability \"bitte\". Did you mean \"bite\"?",
                        "abilities: list each ability only once",
                        "moves[2]: There is no move \"bitte\". Did you mean \"bite\"?");
        assertThat(mechanics().abilities(List.of("attack", "bite"))).containsExactly(Ability.ATTACK, bite);
        assertThat(mechanics().statuses(List.of("poison"))).containsExactly(poison);
    }

    @Test
    void aSituationHasAFewKnownMonstersAndStatusesOnlyInAFight() {
        List<Ability> monsters = List.of(ability("goblin"));

        assertThat(noted(checks -> Situations.checkFight(List.of("goblin", "goblinn"), monsters, 2, checks)))
                .containsExactly("fight[1]: There is no monster \"goblinn\". Did you mean \"goblin\"?");
        assertThat(noted(checks -> Situations.checkFight(List.of("goblin", "goblin"), monsters, 1, checks)))
                .containsExactly("fight: a fight has at most 1 monsters, not 2");
        assertThat(noted(checks -> Situations.checkStatuses("ann", List.of("poisonn"), true, mechanics(), checks)))
                .containsExactly("ann.statuses[0]: " + NO_POISONN);
        assertThat(noted(checks -> Situations.checkStatuses("ann", List.of("poison"), false, mechanics(), checks)))
                .containsExactly("ann.statuses: only somebody who begins in the \"fight\" can bear a status");
    }
}
