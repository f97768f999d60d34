package org.questrpg.dist;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.core.Stage;
import org.questrpg.core.State;
import org.questrpg.core.combat.Role;

/** What each module may know of the others. The core's own test holds the layers inside it. */
class LayersTest {
    private static final String TERMINAL = "org.questrpg.terminal..";
    private static final String WEB = "org.questrpg.web..";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(
                    "org.questrpg.core",
                    "org.questrpg.content",
                    "org.questrpg.terminal",
                    "org.questrpg.web",
                    "org.questrpg.modes",
                    "org.questrpg.cli");

    @Test
    void modulesDependOnlyDownwards() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("core")
                .definedBy("org.questrpg.core..")
                .layer("content")
                .definedBy("org.questrpg.content..")
                .layer("terminal")
                .definedBy("org.questrpg.terminal..")
                .optionalLayer("web")
                .definedBy("org.questrpg.web..")
                .layer("commands")
                .definedBy("org.questrpg.cli..")
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .whereLayer("content")
                .mayOnlyAccessLayers("core")
                .whereLayer("terminal")
                .mayOnlyAccessLayers("core", "content", "web")
                .whereLayer("web")
                .mayOnlyAccessLayers("core", "content")
                .check(PRODUCT);
    }

    @Test
    void theCommandsDoNotKnowEachOther() {
        slices().matching("org.questrpg.cli.(*)..")
                .should()
                .notDependOnEachOther()
                .check(PRODUCT);
    }

    @Test
    void frontendsReachTheRulesOnlyThroughAMatch() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.questrpg.core..", "org.questrpg.content..", "org.questrpg.modes..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(State.class, Stage.class, Role.class)
                .check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "org.jline.., org.questrpg.terminal..",
        "org.bouncycastle.., org.questrpg.terminal.store..",
        "com.exceptionfactory.., org.questrpg.terminal.store..",
        "io.javalin.., org.questrpg.web..",
        "org.eclipse.jetty.., org.questrpg.web.."
    })
    void aHeavyLibraryStaysWhereItIsNeeded(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage(home)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT);
    }

    @Test
    void frontendsAndGamesUseNothingInternal() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        TERMINAL,
                        WEB,
                        "org.questrpg.cli..",
                        "org.questrpg.modes..",
                        "..core.grid..",
                        "..core.board..",
                        "..content.quest..",
                        "..content.board..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.questrpg..internal..")
                .check(PRODUCT);
    }

    @Test
    void whatServesAnyGameNamesNone() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        TERMINAL,
                        WEB,
                        "..content.scene..",
                        "..content.play..",
                        "..content.script..",
                        "..content.store..",
                        "..content.internal..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "..core.grid..",
                        "..core.board..",
                        "..content.quest..",
                        "..content.board..",
                        "org.questrpg.modes..")
                .check(PRODUCT);
    }

    @Test
    void theServerIsReachedOnlyByItsWayIn() {
        noClasses()
                .that()
                .resideOutsideOfPackage(WEB)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.questrpg.web.*..")
                .check(PRODUCT);
    }

    @Test
    void onlyACommandEndsTheProcess() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.questrpg.cli..", "org.questrpg.terminal..")
                .should()
                .callMethod(System.class, "exit", int.class)
                .check(PRODUCT);
    }
}
