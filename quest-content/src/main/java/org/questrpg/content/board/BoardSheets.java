package org.questrpg.content.board;

import java.util.List;
import java.util.stream.Stream;
import org.questrpg.content.scene.Fights;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.scene.Sheet.Gauge;
import org.questrpg.content.text.Figures;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.BoardView.Phase;
import org.questrpg.core.board.BoardView.PlayerView;

/** The sheets of the players, in turn order, and of the monsters. */
record BoardSheets(BoardPresentation words, BoardTable table, BoardWares wares, BoardView view) {
    List<Sheet> all() {
        return Stream.concat(
                        view.order().stream().map(view.players()::get).map(this::player),
                        view.monsters().stream()
                                .map(monster ->
                                        table.sheet(monster, view.battle()).build()))
                .toList();
    }

    private Sheet player(PlayerView player) {
        Who who = player.who();
        String tile = RingTiles.tile(view.ring().get(player.position())).label();
        String place =
                player.position() == 0 ? tile : tile + ", " + Figures.count(player.position(), "tile") + " past START";
        return Fights.mark(words.sheet(who, Picture.player(who.index())), who, view.battle())
                .level(player.level())
                .statuses(Fights.statuses(player.statuses()))
                .gauge(Gauge.Kind.HP, player.hp(), player.fullHp())
                .gauge(Gauge.Kind.XP, player.experience(), player.experienceNeeded())
                .money("Gold", player.gold())
                .figures(BoardTable.figures(player.stats()))
                .details(
                        player.out()
                                ? List.of()
                                : List.of(Figure.of("Lap", player.laps() + 1L), Figure.of("Place", place)))
                .gear(BoardTable.weaponName(player.weapon().name(), player.upgrades()))
                .bag(wares.bag(player, view.seat() == who.index() && view.phase() != Phase.OVER))
                .build();
    }
}
