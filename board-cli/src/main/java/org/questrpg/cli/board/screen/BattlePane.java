package org.questrpg.cli.board.screen;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.BattleView.Fighter;
import org.questrpg.terminal.screen.Cursor;
import org.questrpg.terminal.screen.Gauges;
import org.questrpg.terminal.screen.Moment;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.wording.Narrator;

/** Both sides of a battle over the choices of the player who is to act, in the middle of the ring. */
final class BattlePane {
    private static final int BLOW_COLUMNS = 5;
    private static final int ROOMY = 18;

    private BattlePane() {}

    static void draw(Canvas canvas, Moment<BoardView> moment, Cursor cursor) {
        BoardView view = moment.view();
        BattleView battle = view.battle().orElseThrow();
        boolean choosing = moment.mode() == Moment.Mode.CHOOSING;
        Optional<Who> target = Optional.of(Cursor.opponents(battle))
                .filter(any -> choosing)
                .map(opponents -> opponents.get(cursor.tab()).who());
        String kind = view.monsters().isEmpty() ? "Duel" : "Battle";
        canvas.write(0, 0, Text.styled(Style.WARNING.bolder(), kind, ", round ", battle.round()));
        int gap = canvas.height() >= ROOMY ? 1 : 0;
        int y = 1 + gap;
        for (Fighter fighter : Iterables.concat(battle.attackers(), battle.defenders())) {
            List<Text> lines = fighter(moment, fighter, target.equals(Optional.of(fighter.who())), canvas.width());
            canvas.below(y).write(lines);
            y += lines.size() + gap;
        }
        if (choosing) {
            Text actor = Narrator.name(battle.actor()).cut(canvas.width() / 2);
            canvas.write(0, y, Glyphs.UNICODE.rule(Text.of(actor, "'s move"), canvas.width()));
            BoardMenus.of(view, cursor.tab()).draw(canvas.below(y + 1), cursor.row());
        }
    }

    private static List<Text> fighter(Moment<BoardView> moment, Fighter fighter, boolean marked, int columns) {
        BoardView view = moment.view();
        Who who = fighter.who();
        long hp = Gauges.hp(moment, who, fighter.hp());
        int nameColumns = columns * 2 / 5;
        Text top = Text.of(
                Gauges.name(who, marked, nameColumns).left(nameColumns),
                " ",
                Gauges.health(hp, fighter.fullHp(), columns - nameColumns - BLOW_COLUMNS - 1),
                Gauges.blow(moment, who).right(BLOW_COLUMNS));
        if (!who.monster() && !view.monsters().isEmpty()) {
            return List.of(top);
        }
        BoardView.Stats stats = who.monster()
                ? view.monsters().get(who.index()).stats()
                : view.players().get(who.index()).stats();
        Text left = Text.of(PlayerCards.stats(stats), "  ");
        Text figures = Text.of(left, menace(view.battle().orElseThrow(), fighter, columns - 2 - left.width()));
        return List.of(top, Text.of("  ", hp == 0 ? Text.styled(Style.MUTED, "defeated") : figures));
    }

    private static Text menace(BattleView battle, Fighter fighter, int columns) {
        if (fighter.stunned()) {
            return Text.styled(Style.GOOD, "stunned");
        }
        return battle.threats().stream()
                .filter(threat -> threat.attacker().equals(fighter.who()))
                .findFirst()
                .map(threat -> Text.of(
                        Gauges.percent(threat.chance()),
                        " for ",
                        Figures.range(threat.minDamage(), threat.maxDamage())))
                .map(odds -> odds.width() + "hits ".length() <= columns ? Text.of("hits ", odds) : odds)
                .orElse(Text.EMPTY);
    }
}
