package org.questrpg.terminal;

import org.questrpg.content.GameModule;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.terminal.serve.Server;
import org.questrpg.terminal.wording.Narrator;
import org.questrpg.terminal.wording.Panels;

/**
 * All that is particular to one game in a terminal.
 *
 * @param <S> the game's setup
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public interface Frontend<S, A extends Action, V> {
    /** The game's catalogs and stored forms. Its id is the command's name. */
    GameModule<?, S, A, V> kind();

    /** The game's name. */
    default String title() {
        return kind().title();
    }

    /** One sentence on what the game is. */
    String pitch();

    /** Puts events into words. */
    Narrator narrator();

    /** Draws views as text. */
    Panels<V> panels(Game<?, A, V> game);

    /** The web server, which loads nothing until it is asked to serve. */
    Server server();
}
