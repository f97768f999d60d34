package org.questrpg.terminal.serve;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.store.GameStore;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Game;
import org.questrpg.core.text.Names;
import org.questrpg.terminal.program.CatalogOptions;
import org.questrpg.terminal.program.Failure;
import org.questrpg.terminal.program.Output;
import org.questrpg.terminal.program.Program;
import org.questrpg.web.ServerSettings;
import org.questrpg.web.WebServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Starts the web server, and says where it is. */
@Command(name = "serve", description = "Play in a browser, alone or online with friends.", usageHelpWidth = 100)
public final class ServeCommand implements Callable<Integer> {
    private static final int LAST_PORT = 65_535;

    private final Program<?, ?, ?> program;

    @Option(names = "--port", paramLabel = "N", description = "Listen on this port; 0 picks a free one. Default: 8080.")
    private int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Listen on this address; 0.0.0.0 lets your network in. Default: this computer only.")
    private String host = "127.0.0.1";

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description = "The address of a proxy or tunnel in front of the server. Everyone plays there.")
    private @Nullable String publicUrl;

    @Option(names = "--open", description = "Open the game in your browser.")
    private boolean open;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Keep the rooms under DIR. Default: $QUEST_DATA_DIR, or your data folder.")
    private @Nullable Path data;

    @Mixin
    private CatalogOptions catalog;

    @SuppressWarnings("UnusedVariable") // Picocli acts on it.
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help message and exit.")
    private boolean help;

    /** The subcommand of one game. */
    public ServeCommand(Program<?, ?, ?> program) {
        this.program = program;
    }

    @Override
    public Integer call() throws IOException {
        InetSocketAddress address = address();
        Optional<URI> outside = Optional.ofNullable(publicUrl).map(ServeCommand::webAddress);
        Game<?, ?, ?> game = catalog.game(program.module());
        Path root = data == null ? GameStore.dataFolder(program.shell().environment()) : data;
        Path folder = root.resolve("rooms").resolve(program.name());
        ServerSettings settings = new ServerSettings(address, outside, folder)
                .withPicked(program.hasModeFlag() || !catalog.files().isEmpty());
        try {
            WebServer.serve(program.modules(), game, settings, (url, sharing) -> greet(url, sharing, folder));
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }

    private InetSocketAddress address() {
        if (port < 0 || port > LAST_PORT) {
            throw Failure.usage("--port takes a number from 0 to " + LAST_PORT + ", not " + port + ".");
        }
        InetSocketAddress address = new InetSocketAddress(host, port);
        if (address.isUnresolved()) {
            throw Failure.usage("--host takes an address of this computer, such as 127.0.0.1 or 0.0.0.0, not "
                    + Names.quote(host) + ".");
        }
        return address;
    }

    private static URI webAddress(String text) {
        Failure wrong = Failure.usage("--public-url takes an address such as https://games.example.org/board/, not "
                + Names.quote(text) + ".");
        URI url;
        try {
            url = new URI(text);
        } catch (URISyntaxException e) {
            throw wrong;
        }
        if (url.getHost() == null || !text.matches("(?i)https?://[^?#@]+")) {
            throw wrong;
        }
        return url;
    }

    private void greet(URI url, List<String> sharing, Path folder) {
        Output out = program.out();
        out.line(program.module().title(), " is ready at ", Text.styled(Style.COMMAND, url.toString()));
        sharing.forEach(out::line);
        out.line("Rooms are kept in ", folder.toString(), ". Ctrl-C stops the server, and loses nothing.");
        out.flush();
        if (open) {
            openBrowser(url);
        }
    }

    /** {@code java.awt.Desktop} would do it, at the price of the JDK's largest module in every package. */
    private void openBrowser(URI url) {
        String opener = program.shell().variable("BROWSER");
        if (opener.isEmpty()) {
            String system = System.getProperty("os.name");
            opener = system.startsWith("Windows") ? "explorer" : system.startsWith("Mac") ? "open" : "xdg-open";
        }
        try {
            new ProcessBuilder(opener, url.toString())
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.INHERIT)
                    .start();
        } catch (IOException e) {
            program.warn("No browser could be started with " + Names.quote(opener) + ". Open the address yourself.");
        }
    }
}
