package org.questrpg.core;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Role;
import org.questrpg.core.economy.Shop;
import org.questrpg.core.progression.Experience;

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .importUrl(Game.class.getProtectionDomain().getCodeSource().getLocation());
    private static final String QUEST = "..core.grid..";
    private static final String BOARD = "..core.board..";

    @Test
    void theEngineAndTheSharedMechanismsKnowNeitherGame() {
        noClasses()
                .that()
                .resideOutsideOfPackages(QUEST, BOARD)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(QUEST, BOARD)
                .check(CORE);
    }

    @Test
    void nothingInTheCoreNeedsTheLab() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..core.lab..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..core.lab..")
                .check(CORE);
    }

    @Test
    void theGamesDoNotKnowEachOther() {
        noClasses()
                .that()
                .resideInAPackage(QUEST)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(BOARD)
                .check(CORE);
        noClasses()
                .that()
                .resideInAPackage(BOARD)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(QUEST)
                .check(CORE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"combat", "economy", "progression"})
    void eachMechanismCanBeUsedWithoutTheOthers(String mechanism) {
        noClasses()
                .that()
                .resideInAPackage("..core." + mechanism)
                .should()
                .dependOnClassesThat(describe(
                        "belong to another mechanism",
                        type -> type.getPackageName().matches(".*core\\.(combat|economy|progression|bot)")
                                && !type.getPackageName().endsWith(mechanism)))
                .check(CORE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid.Hero", "grid.Monster", "board.Player", "board.Monster"})
    void everyFighterExtendsTheAbstractClassRole(String fighter) {
        assertThat(CORE.get("org.questrpg.core." + fighter).isAssignableTo(Role.class))
                .isTrue();
        assertThat(CORE.get(Role.class).getModifiers()).contains(JavaModifier.PUBLIC, JavaModifier.ABSTRACT);
    }

    @ParameterizedTest
    @ValueSource(classes = {Battle.class, Shop.class, Experience.class})
    void bothGamesUseTheSharedMechanism(Class<?> mechanism) {
        assertThat(CORE.get(mechanism).getMethodCallsToSelf())
                .extracting(call -> call.getOriginOwner().getPackageName())
                .contains("org.questrpg.core.grid", "org.questrpg.core.board");
    }

    @Test
    void theCoreHasNoInputOutputClockOrThreads() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(io\\.(?!Serializable).*|nio\\.(?!charset).*|net\\..*|time\\..*|util\\.(concurrent|logging)\\..*"
                                + "|util\\.(Date|Calendar|Timer|Scanner)|lang\\.(Thread|ThreadLocal|Runtime(?!Exception)|Process).*)|com\\.google\\.common\\.(io\\..*|base\\.(Stopwatch|Ticker))")
                .orShould()
                .accessTargetWhere(describe(
                        "is in System, and is not a copy",
                        access -> access.getTargetOwner().isEquivalentTo(System.class)
                                && !access.getName().equals("arraycopy")))
                .orShould()
                .callMethodWhere(
                        describe("goes parallel", call -> call.getName().startsWith("parallel")))
                .check(CORE);
    }

    @Test
    void diceAreTheOnlyChance() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(util\\.(Random|SplittableRandom|UUID)|security\\..*)")
                .orShould()
                .callMethodWhere(
                        describe("draws its own numbers", call -> isCall(call, "Math\\.random|Collections\\.shuffle")))
                .check(CORE);
        noClasses()
                .that()
                .resideOutsideOfPackage("..core.dice")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.util.random")
                .check(CORE);
    }

    @Test
    void nothingDependsOnTheDefaultLocale() {
        noClasses()
                .should()
                .callMethodWhere(describe(
                        "uses the default locale",
                        call -> isCall(call, "String\\.(toLowerCase|toUpperCase|format|formatted)|Locale\\.getDefault")
                                && call.getTarget().getRawParameterTypes().stream()
                                        .noneMatch(type -> type.isEquivalentTo(Locale.class))))
                .check(CORE);
    }

    @Test
    void thereIsNoGlobalState() {
        fields().that().areStatic().should().beFinal().check(CORE);
    }

    @Test
    void actionsAndEventsAreRecords() {
        classes()
                .that()
                .implement(Action.class)
                .or()
                .implement(Event.class)
                .should()
                .beRecords()
                .check(CORE);
    }

    private static boolean isCall(JavaMethodCall call, String pattern) {
        return (call.getTargetOwner().getSimpleName() + "." + call.getName()).matches("(Strict)?(" + pattern + ")");
    }
}
