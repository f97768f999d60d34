package org.questrpg.cli.board;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.BoardView.BagRow;
import org.questrpg.core.board.BoardView.MonsterView;
import org.questrpg.core.board.BoardView.PlayerView;
import org.questrpg.core.board.BoardView.Stats;
import org.questrpg.core.combat.BattleView;
import org.questrpg.terminal.wording.BattlePanels;
import org.questrpg.terminal.wording.Narrator;
import org.questrpg.terminal.wording.Panels;
import org.questrpg.terminal.wording.Phrases;

/** Draws players and monsters, and what players carry. */
final class PlayerPanels {
    private PlayerPanels() {}

    /** Every player in brief, in turn order. */
    static List<Text> standings(BoardView view, int columns) {
        Table table = new Table("", "", ">", ">", ">", "");
        for (int seat : view.order()) {
            PlayerView player = view.players().get(seat);
            boolean won = view.outcome()
                    .filter(outcome -> outcome.winners().contains(seat))
                    .isPresent();
            table.row(
                    Text.of("[", RingPanel.token(player.who()), "]"),
                    Narrator.name(player.who()),
                    "Lv " + player.level(),
                    player.out() ? Text.styled(Style.BAD, "out") : Figures.outOf(player.hp(), player.fullHp()) + " HP",
                    BoardNarrator.gold(player.gold()),
                    won ? Text.styled(Style.GOOD.bolder(), "wins") : "");
        }
        return table.lines(columns);
    }

    /** What the standings leave out about one player. */
    static List<Text> statistics(PlayerView player) {
        String experience = Figures.outOf(player.experience(), player.experienceNeeded());
        return List.of(Text.of(stats(player.stats())), Text.of(BoardItems.weapon(player), ", experience ", experience));
    }

    /** Both sides of a battle, with a mark at the player who is to act. */
    static List<Text> battle(BoardView view, BattleView battle) {
        boolean actorAttacks = battle.attackers().get(0).who().equals(battle.actor());
        Table table = new Table("", "", "", "", "");
        for (BattleView.Fighter own : actorAttacks ? battle.attackers() : battle.defenders()) {
            add(table, ">", own, BoardItems.weapon(view.players().get(own.who().index())));
        }
        int target = 0;
        for (BattleView.Fighter foe : actorAttacks ? battle.defenders() : battle.attackers()) {
            Text prospect = BattlePanels.brief(battle, new BoardAction.Attack(target).text());
            add(
                    table,
                    Integer.toString(++target),
                    foe,
                    foe.hp() == 0 ? Text.styled(Style.MUTED, "defeated") : prospect);
        }
        List<Text> lines = new ArrayList<>();
        String kind = view.monsters().isEmpty() ? "Duel" : "Battle";
        lines.add(Glyphs.ASCII.rule(Text.of(kind, ", round ", battle.round()), Panels.WIDTH));
        lines.addAll(table.lines(Panels.WIDTH));
        return lines;
    }

    private static void add(Table table, String mark, BattleView.Fighter fighter, Text note) {
        table.row(
                mark,
                Narrator.name(fighter.who()),
                "Lv " + fighter.level(),
                BattlePanels.health(fighter.hp(), fighter.fullHp()),
                fighter.stunned() && fighter.hp() > 0 ? Text.of(note, ", stunned") : note);
    }

    static List<Text> player(BoardView view, PlayerView player) {
        String tile = BoardItems.tile(view.ring().get(player.position()));
        String place =
                tile + (player.position() == 0 ? "" : ", " + Figures.count(player.position(), "tile") + " past START");
        Table table = new Table("", "")
                .row("HP", BattlePanels.health(player.hp(), player.fullHp()))
                .row("Statistics", stats(player.stats()))
                .row("Experience", Figures.outOf(player.experience(), player.experienceNeeded()))
                .row("Weapon", Text.of(BoardItems.weapon(player), " (", BoardItems.figures(player.weapon()), ")"))
                .row("Place", player.out() ? "out of the game" : place + ", lap " + (player.laps() + 1));
        return Phrases.section(heading(player), table);
    }

    static List<Text> monster(MonsterView monster) {
        Table table = new Table("", "")
                .row("HP", BattlePanels.health(monster.hp(), monster.fullHp()))
                .row("Statistics", stats(monster.stats()));
        return Phrases.section(Text.of(Narrator.name(monster.who()), ", level ", monster.level()), table);
    }

    static List<Text> bag(PlayerView player) {
        Table table = new Table(">#", "Item", ">Have", "Figures", ">Sells for", "");
        int number = 0;
        for (BagRow row : player.bag()) {
            table.row(
                    ++number,
                    BoardItems.name(row),
                    row.count(),
                    BoardItems.figures(row.item()),
                    Figures.of(row.salePrice()),
                    row.inUse() ? "in hand" : "");
        }
        return Phrases.section(heading(player), table);
    }

    private static Text heading(PlayerView player) {
        String health = Figures.outOf(player.hp(), player.fullHp()) + " HP, ";
        return Text.of(
                Narrator.name(player.who()),
                ", level ",
                player.level(),
                ", ",
                health,
                BoardNarrator.gold(player.gold()));
    }

    private static String stats(Stats stats) {
        return "strength " + Figures.of(stats.strength()) + ", defense " + Figures.of(stats.defense()) + ", agility "
                + Figures.of(stats.agility());
    }
}
