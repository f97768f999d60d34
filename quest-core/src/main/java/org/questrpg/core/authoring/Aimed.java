package org.questrpg.core.authoring;

import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Pick;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Usable;

/**
 * The words of a command such as {@code use fire bolt 2}, split into what is used and whom it is aimed at.
 *
 * @param name the words that name what is used; there may be none
 * @param target the word that names the target, by number or id, if there is one
 */
public record Aimed(List<String> name, List<String> target) {

    /** Splits a command's arguments. A number alone is a row of the menu, and words that spell a known id are all name. */
    public static Aimed of(List<String> words, Battle battle, Predicate<String> isKnown) {
        String last = words.isEmpty() ? "" : words.get(words.size() - 1);
        boolean namesFighter = Stream.concat(battle.attackers().stream(), battle.defenders().stream())
                .anyMatch(fighter -> fighter.who().id().equals(last));
        boolean endsWithTarget = (words.size() > 1 && Command.isNumber(last)) || namesFighter;
        // A logged "cast bolt 2" must keep its meaning in a catalog that also has a "bolt-2".
        boolean allName = endsWithTarget
                && isKnown.test(Command.id(words))
                && !isKnown.test(Command.id(words.subList(0, words.size() - 1)));
        int split = endsWithTarget && !allName ? words.size() - 1 : words.size();
        return new Aimed(words.subList(0, split), words.subList(split, words.size()));
    }

    /** The target for {@link Battle#use}. With no word for it, it is the foe faced, or the ally with the least HP left. */
    public int targetOf(Usable usable, Battle battle) {
        if (usable.pick() == Pick.NOBODY) {
            return target.isEmpty() ? Battle.NO_TARGET : 0; // The battle says that it takes none.
        } else if (usable.pick() == Pick.FOE) {
            return Command.target(target, battle);
        }
        List<Role> allies = battle.alliesOf(battle.actor());
        if (!target.isEmpty()) {
            return Command.row(
                    "ally",
                    target.get(0),
                    Lists.transform(allies, ally -> ally.who().id()));
        }
        return allies.indexOf(allies.stream()
                .filter(Role::isStanding)
                .min(Comparator.comparingDouble(ally -> (double) ally.hp() / ally.fullHp()))
                .orElseThrow());
    }

    /** An action's text with its target, which is counted from 1. */
    public static String text(String command, int target) {
        return target == Battle.NO_TARGET ? command : command + " " + (target + 1L);
    }
}
