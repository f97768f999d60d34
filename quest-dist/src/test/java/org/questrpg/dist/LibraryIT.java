package org.questrpg.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.internal.InternalFutures;
import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.Catalogs;
import org.questrpg.core.Game;
import org.questrpg.modes.tycoon.TycoonModule;

/** The library's jars, as an outsider's compiler and JVM meet them. */
class LibraryIT {
    private static final List<Path> CORE = Stream.of(
                    Game.class, ImmutableList.class, InternalFutures.class, NullMarked.class)
            .map(LibraryIT::jarOf)
            .toList();
    private static final List<Path> CONTENT = Stream.concat(
                    CORE.stream(), Stream.of(jarOf(Catalogs.class), jarOf(JsonObject.class)))
            .toList();

    private static final String IMPORTS = Stream.of(
                    "java.nio.file",
                    "java.util",
                    "org.questrpg.core",
                    "org.questrpg.core.board",
                    "org.questrpg.core.bot",
                    "org.questrpg.core.combat",
                    "org.questrpg.core.dice",
                    "org.questrpg.core.grid",
                    "org.questrpg.core.lab")
            .map(name -> "import " + name + ".*;")
            .collect(Collectors.joining());
    private static final String CONTENT_IMPORTS = Stream.of("", ".json", ".play", ".quest", ".scene")
            .map(name -> "import org.questrpg.content" + name + ".*;")
            .collect(Collectors.joining());

    @TempDir
    Path folder;

    enum Linking {
        CLASS_PATH,
        MODULE_PATH
    }

    static Stream<Arguments> pagesWithJava() {
        return Stream.of("README.md", "docs/library.md")
                .map(name -> new Page(Page.ROOT.resolve(name)))
                .flatMap(page -> Arrays.stream(Linking.values()).map(linking -> Arguments.of(page, linking)));
    }

    /** A page's blocks are one program, in which each goes on from the one before. */
    @ParameterizedTest
    @MethodSource("pagesWithJava")
    void theManualsJavaRuns(Page page, Linking linking) throws Exception {
        String statements = String.join("", page.code("java"));

        assertThat(run(linking, CONTENT, "org.questrpg.content", CONTENT_IMPORTS, statements))
                .isNotBlank();
    }

    @ParameterizedTest
    @EnumSource
    void everyGameIsPlayedWordedAndSaved(Linking linking) throws Exception {
        String statements = """
                class Trial {
                    <S, A extends Action, V> void of(GameModule<?, S, A, V> module) throws Exception {
                        var game = module.game();
                        var match = game.start(new SetupForm<>(module, game).lineup().setup(), Dice.seeded(1));
                        var words = module.present(match);
                        match.onEvent(event -> words.tell(event).forEach(Messages::brief));
                        match.onEvent(event -> Json.write(Messages.event(event)));
                        while (match.step() < 300 && match.outcome().isEmpty()) {
                            match.apply(game.bot("greedy").choose(match.turn()));
                            Messages.brief(words.scene());
                            Json.write(match.view());
                        }
                        String save = Saves.of(module).toJson(new Session<>(match, Map.of()));
                        System.out.print(Saves.of(module).fromJson(save).match().hash().equals(match.hash()));
                    }
                }
                new Trial().of(org.questrpg.content.quest.QuestModule.INSTANCE);
                new Trial().of(org.questrpg.content.board.BoardModule.INSTANCE);
                new Trial().of(org.questrpg.modes.expedition.ExpeditionModule.INSTANCE);
                new Trial().of(org.questrpg.modes.tycoon.TycoonModule.INSTANCE);
                """;
        List<Path> jars = Stream.concat(CONTENT.stream(), Stream.of(jarOf(TycoonModule.class)))
                .toList();

        assertThat(run(linking, jars, "org.questrpg.modes", CONTENT_IMPORTS, statements))
                .isEqualTo("true".repeat(4));
    }

    @ParameterizedTest
    @EnumSource
    void theCoreNeedsOnlyGuava(Linking linking) throws Exception {
        for (String name : List.of("Career.java", "Gladiator.java", "Roster.java")) {
            String source =
                    Files.readString(Page.ROOT.resolve("examples/arena/src/main/java/com/example/arena/" + name));
            Files.writeString(folder.resolve(name), source.replace("package com.example.arena;", "package app;"));
        }
        String statements = """
                var ada = new Roster.Kind("ada", "Ada", 30, 6);
                var game = new Game<String, Career.Move, Career.View>() {
                    public String id() { return "arena"; }
                    protected Career open(String name, Dice dice) {
                        return new Career(new Roster(name, ada, List.of(ada), List.of()), new Gladiator(false, ada, 1));
                    }
                };
                var match = game.start("Arena", Dice.seeded(1));
                match.apply("fight");
                System.out.print(match.legalActions().get(0).text() + " " + match.hash());
                """;

        assertThat(run(linking, CORE, "org.questrpg.core", "", statements)).matches("strike \\p{XDigit}{16}");
    }

    @ParameterizedTest
    @ValueSource(classes = {Game.class, Catalogs.class})
    void aLibraryHasSourcesAndJavadocAndExportsNothingInternal(Class<?> type) throws IOException {
        Path jar = jarOf(type);
        String name = type.getName().replace('.', '/');
        ModuleDescriptor module =
                ModuleFinder.of(jar).findAll().iterator().next().descriptor();

        assertThat(entries(jar, "sources")).contains(name + ".java");
        assertThat(entries(jar, "javadoc"))
                .contains(module.name() + "/" + name + ".html")
                .noneMatch(entry -> entry.contains("/internal/"));
        assertThat(module.exports())
                .noneMatch(export -> !export.isQualified() && export.source().contains("internal"));
    }

    private String run(Linking linking, List<Path> jars, String library, String imports, String statements)
            throws IOException, InterruptedException {
        Map<Boolean, String> isImport = statements
                .lines()
                .collect(Collectors.partitioningBy(line -> line.startsWith("import "), Collectors.joining("\n")));
        Files.writeString(
                folder.resolve("Main.java"),
                "package app; %s %s %s public class Main { public static void main(String[] args) throws Exception {%n%s%n} }"
                        .formatted(IMPORTS, imports, isImport.get(true), isImport.get(false)));
        String link = "java -cp \"$1:out\" app.Main";
        String compile = "javac -cp \"$1\" -d out *.java";
        if (linking == Linking.MODULE_PATH) {
            // Opening the package lets the engine read the records of a game's snapshot.
            Files.writeString(folder.resolve("module-info.java"), "open module app { requires " + library + "; }");
            link = "java -p \"$1:out\" -m app/app.Main";
            compile = "javac -p \"$1\" -d out *.java";
        }
        String path = jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        return Processes.succeed(folder, "sh", "-c", compile + " && " + link, "sh", path);
    }

    private static List<String> entries(Path jar, String classifier) throws IOException {
        try (JarFile file = new JarFile(jar.toString().replaceFirst("\\.jar$", "-" + classifier + ".jar"))) {
            return file.stream().map(ZipEntry::getName).toList();
        }
    }

    private static Path jarOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
