package org.questrpg.terminal.screen;

import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.Launch;
import org.questrpg.terminal.screen.tty.Window;

/** A game that is about to be played, with the launch of its module. */
record OpenGame<A extends Action, V>(Launch<?, A, V> launch, Session<A, V> session) {
    Exit play(Window window) {
        return new PlayScreen<>(window, launch, session).run(TitleScreen.banner(launch.module()));
    }

    /** What to leave on the ordinary screen. */
    Text farewell() {
        Match<A, V> match = session.match();
        String next = match.outcome().isPresent()
                ? "The game is over."
                : launch.store().isAutosaving()
                        ? "The game is kept: run " + launch.program().name() + " and choose Continue."
                        : "The game was not saved automatically.";
        return Text.of("Seed ", Launch.seedOf(match), ", ", Figures.count(match.step(), "action"), ". ", next);
    }
}
