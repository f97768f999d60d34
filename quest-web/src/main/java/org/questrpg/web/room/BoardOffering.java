package org.questrpg.web.room;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.json.JsonTree;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;

/** Monopoly RPG: a seat for each player, and a layout. */
final class BoardOffering extends Offering<BoardSetup, BoardAction, BoardView> {
    BoardOffering(BoardGame game) {
        super(BoardModule.INSTANCE, game);
    }

    @Override
    int minSeats() {
        return BoardSetup.MIN_PLAYERS;
    }

    @Override
    int maxSeats() {
        return BoardSetup.MAX_PLAYERS;
    }

    @Override
    Record choices() {
        return new Choices(List.of(BoardSetup.Layout.values()));
    }

    @Override
    BoardSetup setup(JsonTree options, List<String> names) {
        BoardSetup setup = BoardSetup.of(names.toArray(String[]::new));
        return options.as(Options.class, "options")
                .layout()
                .map(setup::withLayout)
                .orElse(setup);
    }

    @Override
    Record options(BoardSetup setup) {
        return new Options(Optional.of(setup.layout()));
    }

    @Override
    List<String> names(BoardSetup setup) {
        return setup.players().stream().map(BoardSetup.Entrant::name).toList();
    }

    record Options(Optional<BoardSetup.Layout> layout) {}

    record Choices(List<BoardSetup.Layout> layouts) {}
}
