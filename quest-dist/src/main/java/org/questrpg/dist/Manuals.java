package org.questrpg.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.questrpg.cli.board.BoardMain;
import org.questrpg.cli.quest.QuestMain;
import org.questrpg.content.GameModule;
import org.questrpg.terminal.launch.CommandRunner;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.codegen.docgen.manpage.ManPageGenerator;

/** Writes each command's completion script and the AsciiDoc of its manual pages, from the flags that it really has. */
public final class Manuals {
    private Manuals() {}

    /** Writes them into the folder that is the only argument. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        for (List<GameModule<?, ?, ?, ?>> games : List.of(QuestMain.modules(), BoardMain.modules())) {
            CommandLine command = CommandRunner.commandLine(games);
            String name = command.getCommandName();
            Files.writeString(folder.resolve(name + ".bash"), AutoComplete.bash(name, command));
            ManPageGenerator.generateManPage(folder.toFile(), null, new boolean[0], false, command.getCommandSpec());
        }
    }
}
