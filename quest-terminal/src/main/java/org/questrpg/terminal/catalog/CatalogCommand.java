package org.questrpg.terminal.catalog;

import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.CatalogException;
import org.questrpg.content.CatalogFormat;
import org.questrpg.content.GameModule;
import org.questrpg.content.play.SetupForm;
import org.questrpg.content.report.CatalogTables;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.CatalogGame;
import org.questrpg.core.Game;
import org.questrpg.terminal.program.CatalogOptions;
import org.questrpg.terminal.program.Failure;
import org.questrpg.terminal.program.Program;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** Lists, checks and exports catalogs, and prints their schema. */
@Command(
        name = "catalog",
        description = "Look at the game's content, and check your own.",
        synopsisSubcommandLabel = "list|check|export|schema",
        usageHelpWidth = 100)
public final class CatalogCommand implements Runnable {
    private static final int MOST_WARNINGS = 5;

    private final Program<?, ?, ?> program;
    private final CatalogFormat<?> format;

    @SuppressWarnings("UnusedVariable") // Picocli acts on it.
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help message and exit.")
    private boolean help;

    /** The subcommand of one game. */
    public CatalogCommand(Program<?, ?, ?> program) {
        this.program = program;
        this.format = program.module().catalogs();
    }

    @Override
    public void run() {
        throw Failure.usage("Say what to do: \"" + program.name() + " catalog list\", check FILE, export or schema.");
    }

    @Command(description = "Show the catalog in force as tables.", usageHelpWidth = 100)
    void list(
            @Mixin CatalogOptions catalogs,
            @Parameters(paramLabel = "TABLE", arity = "0..*", description = "Show only these, such as monsters.")
                    @Nullable
                    List<String> tables)
            throws CatalogException {
        CatalogTables listing = new CatalogTables(game(program.module(), catalogs.files()));
        try {
            program.out().lines(tables == null ? listing.all() : listing.only(tables));
        } catch (IllegalArgumentException unknown) {
            throw Failure.usage(String.valueOf(unknown.getMessage()));
        }
    }

    @Command(description = "Report every problem in catalog files.", usageHelpWidth = 100)
    int check(
            @Mixin CatalogOptions catalogs,
            @Parameters(
                            paramLabel = "FILE",
                            arity = "1..*",
                            description = "Each is checked by itself, on top of any --catalog files.")
                    List<Path> files) {
        Set<CatalogException.Fault> faults = new LinkedHashSet<>();
        for (Path file : files) {
            try {
                checkOne(program.module(), catalogs.files(), file);
            } catch (CatalogException e) {
                faults.addAll(e.faults());
            }
        }
        program.out().flush();
        faults.forEach(fault -> program.warn(fault.toString()));
        return faults.isEmpty() ? 0 : Failure.BAD_INPUT;
    }

    @Command(description = "Print the catalog in force as a whole file to edit.", usageHelpWidth = 100)
    void export(@Mixin CatalogOptions catalogs) throws CatalogException {
        program.out().raw(restate(format, catalogs.files()));
    }

    @Command(description = "Print the JSON Schema of catalog files, for an editor.", usageHelpWidth = 100)
    void schema() {
        program.out().raw(format.schema());
    }

    private static <C extends Record, S, A extends Action, V> CatalogGame<C, S, A, V> game(
            GameModule<C, S, A, V> module, List<Path> files) throws CatalogException {
        return module.game(module.catalogs().read(files));
    }

    private <S, A extends Action, V> void checkOne(GameModule<?, S, A, V> module, List<Path> base, Path file)
            throws CatalogException {
        CatalogGame<?, S, A, V> after =
                game(module, Stream.concat(base.stream(), Stream.of(file)).toList());
        program.out().line(file, ": ", Text.styled(Style.GOOD, "OK"));
        program.out().lines(Blocks.indent(2, new CatalogTables(after).changesFrom(format.read(base))));
        List<String> warnings = new ArrayList<>(warnings(module, after));
        warnings.removeAll(
                warnings(module, module.game())); // What the built-in catalog brings is not the file's doing.
        warn(warnings);
    }

    private static <S, A extends Action, V> List<String> warnings(GameModule<?, S, A, V> module, Game<S, A, V> game) {
        return game.review(new SetupForm<>(module, game).lineup().setup()).warnings();
    }

    private void warn(List<String> warnings) {
        for (String warning : Iterables.limit(warnings, MOST_WARNINGS)) {
            program.out().line("  ", Text.styled(Style.WARNING, "Warning: "), warning);
        }
        if (warnings.size() > MOST_WARNINGS) {
            program.out().line("  \"simulate\" lists all ", warnings.size(), " warnings.");
        }
    }

    private static <C extends Record> String restate(CatalogFormat<C> format, List<Path> files)
            throws CatalogException {
        return format.toJson(format.read(files));
    }
}
