package org.questrpg.terminal.test;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.CatalogException;
import org.questrpg.content.GameModule;
import org.questrpg.content.script.Script;
import org.questrpg.content.script.ScriptException;
import org.questrpg.content.script.ScriptReader;
import org.questrpg.content.store.AtomicFile;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.text.Names;
import org.questrpg.terminal.program.CatalogOptions;
import org.questrpg.terminal.program.Failure;
import org.questrpg.terminal.program.Program;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs many scripts in one JVM, and says which fail. */
@Command(
        name = "test",
        mixinStandardHelpOptions = true,
        description = "Run scripts as tests, and exit with 1 if one fails.")
public final class TestCommand implements Callable<Integer> {
    private final Program<?, ?, ?> program;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A script, or a folder to search for .txt files.")
    private List<Path> paths = new ArrayList<>();

    @Mixin
    private CatalogOptions catalogs = new CatalogOptions();

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the results to FILE as JUnit XML.")
    private @Nullable Path junit;

    /** The subcommand of a program. */
    public TestCommand(Program<?, ?, ?> program) {
        this.program = program;
    }

    @Override
    public Integer call() throws IOException {
        if (junit != null) {
            if (!junit.toString()
                    .toLowerCase(Locale.ROOT)
                    .endsWith(".xml")) { // It may be a script that was meant to run.
                throw Failure.usage(
                        "--junit takes a file that ends in .xml, not " + Names.quote(junit.toString()) + ".");
            }
            AtomicFile.checkWritable(junit);
        }
        List<Verdict> verdicts = new ArrayList<>();
        for (Path file : Script.find(paths)) {
            Verdict verdict = run(file);
            verdicts.add(verdict);
            print(verdict);
        }
        long failed = verdicts.stream()
                .filter(verdict -> verdict.failure().isPresent())
                .count();
        program.out()
                .line(
                        Figures.count(verdicts.size(), "script"),
                        ": ",
                        verdicts.size() - failed,
                        " passed, ",
                        failed,
                        " failed.");
        if (junit != null) {
            AtomicFile.write(junit, JUnitReport.of(program.name(), verdicts).getBytes(StandardCharsets.UTF_8));
        }
        return failed == 0 ? 0 : Failure.BAD_INPUT;
    }

    private Verdict run(Path file) throws IOException {
        List<GameModule<?, ?, ?, ?>> modules = new ArrayList<>(program.modules());
        modules.add(0, program.module());
        Stopwatch watch = Stopwatch.createStarted();
        Optional<String> failure = Optional.empty();
        try (ScriptReader lines = ScriptReader.open(file)) {
            Script.run(lines, modules, catalogs.files());
        } catch (ScriptException e) {
            failure = Optional.of(String.valueOf(e.getMessage()));
        } catch (CatalogException e) {
            failure = Optional.of(file + ": " + e.getMessage());
        } catch (RuntimeException e) { // A fault of the game's in one script must not hide the others.
            failure = Optional.of(
                    file + ": The game failed: " + (program.isDebugging() ? Throwables.getStackTraceAsString(e) : e));
        }
        return new Verdict(file, failure, watch.elapsed());
    }

    private void print(Verdict verdict) {
        if (verdict.failure().isEmpty()) {
            program.out().line(Text.styled(Style.GOOD, "ok    "), verdict.file().toString());
        } else {
            List<String> lines = verdict.failure().get().lines().toList();
            program.out().line(Text.styled(Style.BAD, "FAIL  "), lines.get(0));
            lines.stream().skip(1).forEach(line -> program.out().line("      ", line));
        }
        program.out().flush();
    }
}
