package org.questrpg.terminal.screen;

import java.util.Optional;
import org.questrpg.content.scene.Score;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.program.Launch;
import org.questrpg.terminal.screen.tty.Window;

/** A game that is about to be played, with the launch of its module. */
record OpenGame<A extends Action, V>(Launch<?, A, V> launch, Session<A, V> session) {
    Exit play(Window window) {
        return new PlayScreen<>(window, launch, session).run(TitleScreen.banner(launch.module()));
    }

    /** The game that follows this one, which has a score. */
    OpenGame<A, V> sequel(Exit exit) {
        return new OpenGame<>(
                launch, launch.startAfter(session, score().flatMap(Score::next).filter(any -> exit == Exit.NEXT)));
    }

    private Optional<Score> score() {
        return launch.module().present(session.match()).score();
    }

    /** What to leave on the ordinary screen. */
    Text farewell() {
        Match<A, V> match = session.match();
        String next = match.outcome().isPresent()
                ? score().map(Score::share).filter(line -> !line.isEmpty()).orElse("The game is over.")
                : launch.store().isAutosaving()
                        ? "The game is kept: run " + launch.program().name() + " and choose Continue."
                        : "The game was not saved automatically.";
        return Text.of("Seed ", Launch.seedOf(match), ", ", Figures.count(match.step(), "action"), ". ", next);
    }
}
