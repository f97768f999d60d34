package org.questrpg.terminal.screen;

import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.questrpg.core.combat.BattleView;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.widget.Menu;

/**
 * A row in one of several menus.
 *
 * @param tab which menu: a shop's shelf or, in a fight, the target
 * @param row the menu's row
 */
public record Cursor(int tab, int row) {
    /** The first row of the first menu. */
    public static final Cursor START = new Cursor(0, 0);

    /** The side that the fighter who is to act can aim at. */
    public static List<BattleView.Fighter> opponents(BattleView battle) {
        boolean attacking =
                battle.attackers().stream().anyMatch(fighter -> fighter.who().equals(battle.actor()));
        return attacking ? battle.defenders() : battle.attackers();
    }

    /** The target and the row of a command in a fight. One that has no target leaves the weakest opponent marked. */
    public static Cursor on(String command, BattleView battle, IntFunction<Menu<Choice>> menuAgainst) {
        List<BattleView.Fighter> opponents = opponents(battle);
        List<Integer> targets = IntStream.range(0, opponents.size())
                .filter(target -> opponents.get(target).hp() > 0)
                .boxed()
                .sorted(Comparator.comparingLong(target -> opponents.get(target).hp()))
                .toList();
        for (int target : targets) {
            List<String> commands = Lists.transform(menuAgainst.apply(target).values(), Choice::command);
            if (commands.contains(command)) {
                return new Cursor(target, commands.indexOf(command));
            }
        }
        return new Cursor(targets.get(0), 0);
    }

    /** The same row against the next opponent who is standing (1) or the one before (-1). */
    public Cursor aimedOn(BattleView battle, int step) {
        List<BattleView.Fighter> opponents = opponents(battle);
        int target = tab;
        do {
            target = Math.floorMod(target + step, opponents.size());
        } while (opponents.get(target).hp() == 0);
        return new Cursor(target, row);
    }

    /** Where a key leaves it in its menu. */
    public Cursor moved(Menu<?> menu, Key key) {
        return new Cursor(tab, menu.moved(row, key));
    }
}
