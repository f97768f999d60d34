package org.questrpg.terminal.wording;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.text.Text;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.combat.BattleView;

/**
 * Draws one game's views as ASCII lines, {@value #WIDTH} columns wide at most. Where a method takes the words typed
 * after a command, they may be empty, and it throws {@link IllegalActionException} if they name nobody.
 *
 * @param <V> the game's view
 */
public interface Panels<V> {
    /** The width that panels keep within. */
    int WIDTH = 79;

    /** How the game is played and won, in a few unwrapped paragraphs. */
    List<Text> rules();

    /** The game's own commands, for {@code help}. */
    List<Usage> commands();

    /** What to say when play begins or resumes. */
    List<Text> opening(V view);

    /** What to show before asking for an action, with the commands that are open. */
    List<Text> scene(Scene<V> scene);

    /** Who is being asked, or where. */
    Text prompt(V view);

    /** The whole map or board, with its legend. */
    List<Text> map(V view);

    /** The figures of one fighter, or of all. */
    List<Text> info(V view, String who);

    /** What one hero or player carries. */
    List<Text> inventory(V view, String who);

    /** What is on sale. */
    List<Text> market(V view, String who);

    /** The fight, if there is one. */
    Optional<BattleView> battle(V view);

    /** The result of a game that is over. */
    List<Text> ending(V view);
}
