package org.questrpg.dist;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.questrpg.cli.board.BoardMain;
import org.questrpg.cli.quest.QuestMain;
import org.questrpg.content.GameModule;
import org.questrpg.terminal.launch.CommandRunner;
import org.questrpg.terminal.program.Program;
import org.questrpg.terminal.program.SetupFlags;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.codegen.docgen.manpage.ManPageGenerator;

/** Writes each command's completion script and the AsciiDoc of its manual pages, from the flags that it really has. */
public final class Manuals {
    private Manuals() {}

    /** Writes them into the folder that is the only argument. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        for (List<GameModule<?, ?, ?, ?>> games : List.of(QuestMain.modules(), BoardMain.modules())) {
            CommandLine command = CommandRunner.commandLine(games);
            addModes(command.getCommandSpec(), games);
            String name = command.getCommandName();
            Files.writeString(folder.resolve(name + ".bash"), AutoComplete.bash(name, command));
            ManPageGenerator.generateManPage(folder.toFile(), null, new boolean[0], false, command.getCommandSpec());
        }
    }

    /** A run has the flags of one mode alone, but a manual must have those of all. */
    private static void addModes(CommandSpec command, List<GameModule<?, ?, ?, ?>> games) {
        OptionSpec mode = command.findOption(Program.MODE);
        command.remove(mode);
        // The subcommands have inherited the flag already, and would refuse it a second time.
        command.addOption(mode.toBuilder()
                .scopeType(CommandLine.ScopeType.LOCAL)
                .completionCandidates(Lists.transform(games, GameModule::id))
                .build());
        for (GameModule<?, ?, ?, ?> game : games) {
            addFlags(command, game);
            addFlags(
                    Objects.requireNonNull(command.subcommands().get("simulate"))
                            .getCommandSpec(),
                    game);
        }
    }

    private static void addFlags(CommandSpec command, GameModule<?, ?, ?, ?> game) {
        for (OptionSpec flag : new SetupFlags().mixin(game).options()) {
            if (command.findOption(flag.longestName()) == null) {
                String meaning = "With " + Program.MODE + " " + game.id() + ". " + String.join(" ", flag.description());
                command.addOption(flag.toBuilder().description(meaning).build());
            }
        }
    }
}
