package org.questrpg.cli.quest.screen;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.play.Lineup;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Event;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestEvent;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;
import org.questrpg.terminal.Launch;
import org.questrpg.terminal.screen.Controls;
import org.questrpg.terminal.screen.Screens;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.Banner;
import org.questrpg.terminal.wording.Usage;

/** The Quest's part of the full-screen mode. */
public final class QuestScreens implements Screens<QuestSetup, QuestAction, QuestView> {
    private static final String BANNER = """
                                    T   H   E

             ######    ##    ##   ########    #######   ########
            ##    ##   ##    ##   ##         ##            ##
            ##    ##   ##    ##   ######      ######       ##
            ##  ####   ##    ##   ##               ##      ##
             ######     ######    ########   #######       ##
                  ###
            """;

    @Override
    public List<Text> banner() {
        return Banner.of(Style.MONEY, BANNER);
    }

    @Override
    public List<Usage> keys() {
        return List.of(
                new Usage("Arrows, WASD", "Move; in a fight, ←→ pick the target"),
                new Usage("Enter", "Enter the market; in a fight, take the marked row"),
                new Usage("m", "Walk to the nearest market; in a fight, the map"),
                new Usage("i", "Heroes and their bags; Tab goes to the next hero"),
                new Usage("g", "Let a bot fight on until a level is gained; any key stops"));
    }

    @Override
    public Optional<Lineup<QuestSetup>> setUp(Window window, Launch<QuestSetup, QuestAction, QuestView> launch) {
        return new Recruiting((QuestGame) launch.game(), launch.form()::adjust)
                .run(window)
                .map(Lineup::of);
    }

    @Override
    public Controls<QuestView> controls() {
        return new QuestControls();
    }

    @Override
    public boolean logs(Event event) {
        return !(event instanceof QuestEvent.Regained);
    }
}
