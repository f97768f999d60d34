package org.questrpg.modes.tycoon;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.content.board.BoardTable;
import org.questrpg.content.scene.Fights;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Sheet;
import org.questrpg.core.Who;
import org.questrpg.modes.tycoon.TycoonView.PlayerView;

/** The sheets of the players, in turn order, and of a fight's monsters. */
record TycoonSheets(TycoonPresentation words, BoardTable table, TycoonWares wares, TycoonView view) {

    List<Sheet> all() {
        return Stream.concat(
                        view.order().stream().map(view.players()::get).map(this::player),
                        view.monsters().stream()
                                .map(monster -> table.sheet(monster, view.battle())
                                        .boss(view.fight().equals(Optional.of(FightKind.BOSS)))
                                        .build()))
                .toList();
    }

    private Sheet player(PlayerView player) {
        Who who = player.who();
        Standings standings = new Standings(view);
        return Fights.mark(words.sheet(who, Picture.player(who.index())), who, view.battle())
                .level(player.level())
                .note(player.missesTurn() ? "misses a turn" : player.underdog() ? "underdog" : "")
                .gauge(Sheet.Gauge.Kind.HP, player.hp(), player.fullHp())
                .money("Gold", player.gold())
                .figures(List.of(standings.figure(player)))
                .details(BoardTable.figures(player.stats()))
                .details(List.of(
                        Figure.of("Lands", standings.lands(player)),
                        Figure.of("Pay for a lap", words.rules().salary() + player.tolls()),
                        Figure.of("Fights to a level", words.rules().fightsPerLevel() - (long) player.fights())))
                .gear(wares.of(player.weapon(), player.upgrades()).name())
                .statuses(Fights.statuses(player.relics().owned()))
                .bag(wares.bag(player))
                .out(player.resigned())
                .build();
    }
}
