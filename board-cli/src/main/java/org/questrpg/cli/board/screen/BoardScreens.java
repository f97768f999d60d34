package org.questrpg.cli.board.screen;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.play.Lineup;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Event;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;
import org.questrpg.terminal.Launch;
import org.questrpg.terminal.screen.Controls;
import org.questrpg.terminal.screen.Pace;
import org.questrpg.terminal.screen.Screens;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.Banner;
import org.questrpg.terminal.wording.Usage;

/** Monopoly RPG's part of the full-screen mode. */
public final class BoardScreens implements Screens<BoardSetup, BoardAction, BoardView> {
    private static final String BANNER = """
                M   O   N   O   P   O   L   Y
             #######    #######     #######
             ##    ##   ##    ##   ##
             #######    #######    ##   ####
             ##   ##    ##         ##     ##
             ##    ##   ##          #######
            """;
    private static final int FRAMES_OF_NEWS = 12;

    @Override
    public List<Text> banner() {
        return Banner.of(Style.COMMAND, BANNER);
    }

    @Override
    public List<Usage> keys() {
        return List.of(
                new Usage("Enter, Space", "Roll; on a bot's turn, skip ahead to the next person's"),
                new Usage("←→", "In a battle, pick the target; in a shop, buy or sell"),
                new Usage("i", "The bag of the player to act"),
                new Usage("m", "What the shops sell"));
    }

    @Override
    public Optional<Lineup<BoardSetup>> setUp(Window window, Launch<BoardSetup, BoardAction, BoardView> launch) {
        return new Seating(launch.game(), launch.form()::adjust).run(window);
    }

    @Override
    public Controls<BoardView> controls() {
        return new BoardControls();
    }

    @Override
    public Pace pace(Event event) {
        if (event instanceof BoardEvent.Rolled rolled) {
            return Throw.pace(rolled);
        }
        return event instanceof BoardEvent.Eliminated ? new Pace(0, FRAMES_OF_NEWS) : Pace.of(event);
    }
}
