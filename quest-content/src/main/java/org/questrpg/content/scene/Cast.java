package org.questrpg.content.scene;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.questrpg.core.Event;
import org.questrpg.core.Who;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.combat.EffectEvent;

/** Knows who is in the latest fight or on the grid, so that two fighters with one name can be told apart. */
final class Cast {
    private final Set<Who> fighters = new LinkedHashSet<>();

    void meet(BattleView battle) {
        fighters.clear();
        battle.attackers().forEach(fighter -> fighters.add(fighter.who()));
        battle.defenders().forEach(fighter -> fighters.add(fighter.who()));
    }

    void follow(Event event) {
        if (event instanceof CombatEvent.BattleStarted started) {
            fighters.clear();
            fighters.addAll(started.attackers());
            fighters.addAll(started.defenders());
        } else if (event instanceof EffectEvent.Joined joined) {
            add(joined.who());
        }
    }

    /** Takes in those who stand on a grid, and says whether any of their names changes by it. */
    boolean notice(List<Who> tokens) {
        List<String> before = tokens.stream().map(this::name).toList();
        tokens.forEach(this::add);
        return !before.equals(tokens.stream().map(this::name).toList());
    }

    private void add(Who newcomer) {
        fighters.removeIf(old -> old.monster() == newcomer.monster() && old.index() == newcomer.index());
        fighters.add(newcomer);
    }

    /** The number is the one that a command aims with. */
    String name(Who who) {
        boolean hasTwin = fighters.stream()
                .anyMatch(other -> other.monster() == who.monster()
                        && other.index() != who.index()
                        && other.name().equals(who.name()));
        return hasTwin ? who.name() + " " + (who.index() + 1) : who.name();
    }
}
