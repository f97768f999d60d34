package org.questrpg.terminal.screen;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.Launch;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.wording.Panels;

/** One run of the full screen: from the title to a game, to its end, and back, until the player quits. */
final class Visit<S, A extends Action, V> {
    private final Launch<S, A, V> launch;
    private final Screens<S, A, V> screens;
    private Optional<Session<A, V>> playing;

    Visit(Launch<S, A, V> launch) {
        this.launch = launch;
        this.screens = launch.program().frontend().screens();
        this.playing = launch.ready(); // Wrong flags are reported before the terminal is taken over.
    }

    void run(Window window) {
        playing = playing.or(() -> new TitleScreen<>(window, launch, screens).run());
        while (playing.isPresent() && play(window, playing.get()) == Exit.TITLE) {
            playing = Optional.empty();
            playing = new TitleScreen<>(window, launch, screens).run();
        }
    }

    private Exit play(Window window, Session<A, V> session) {
        Match<A, V> match = session.match();
        Panels<V> panels = launch.program().frontend().panels(match.game());
        Play<A, V> play = new Play<>(window, launch, screens, panels, session);
        Optional<Exit> left = play.run();
        if (left.isPresent()) {
            return left.get();
        }
        List<Text> ending = panels.ending(match.view());
        List<Text> summary = play.lastWords()
                .map(words -> Blocks.above(List.of(words), ending))
                .orElse(ending);
        return EndScreen.run(window, screens.banner(), summary, match, play.log());
    }

    /** What to leave on the ordinary screen. */
    List<Text> farewell() {
        if (playing.isEmpty()) {
            return List.of();
        }
        Match<A, V> match = playing.get().match();
        String next = match.outcome().isPresent()
                ? "The game is over."
                : launch.store().isAutosaving()
                        ? "The game is kept: run " + launch.program().name() + " and choose Continue."
                        : "The game was not saved automatically.";
        return List.of(Text.of("Seed ", Launch.seedOf(match), ", ", Figures.count(match.step(), "action"), ". ", next));
    }
}
