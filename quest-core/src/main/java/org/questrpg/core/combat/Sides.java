package org.questrpg.core.combat;

import com.google.common.base.Preconditions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Who;

/** Who is in a battle, and each one's {@link Stance}. A place counts fighters from 0, attackers first. */
final class Sides {
    private static final Stance[] NO_STANCES = {};

    List<Role> attackers;
    List<Role> defenders;
    private Role[] fighters;
    private int firstDefender;

    // By place, and only as long as it need be. It is replaced and never changed, so that forks can share it.
    private Stance[] stances = NO_STANCES;

    Sides(List<? extends Role> attackers, List<? extends Role> defenders) {
        lineUp(attackers, defenders);
    }

    private void lineUp(List<? extends Role> first, List<? extends Role> second) {
        attackers = List.copyOf(first);
        defenders = List.copyOf(second);
        firstDefender = first.size();
        fighters = new Role[firstDefender + second.size()];
        for (int i = 0; i < fighters.length; i++) {
            fighters[i] = i < firstDefender ? first.get(i) : second.get(i - firstDefender);
        }
    }

    /** Gives these copies of some fighters all that the originals have from the fight. */
    void copyFrom(Sides originals) {
        stances = originals.stances;
        for (int place = 0; place < fighters.length; place++) {
            fighters[place].statuses = originals.fighters[place].statuses;
        }
    }

    int size() {
        return fighters.length;
    }

    Role at(int place) {
        return fighters[place];
    }

    /** The first place from this one on whose fighter is standing, or else the size. */
    int nextStanding(int from) {
        int place = from;
        while (place < fighters.length && !fighters[place].isStanding()) {
            place++;
        }
        return place;
    }

    int placeOf(Role fighter) {
        for (int place = 0; place < fighters.length; place++) {
            if (fighters[place] == fighter) {
                return place;
            }
        }
        throw new IllegalArgumentException("that fighter is not in this battle");
    }

    int checkedPlace(int place) {
        Preconditions.checkArgument(place >= 0 && place < fighters.length, "the fight has no fighter %s", place);
        return place;
    }

    List<Role> alliesAt(int place) {
        return place < firstDefender ? attackers : defenders;
    }

    List<Role> foesAt(int place) {
        return place < firstDefender ? defenders : attackers;
    }

    /** The index, in the other side, of the one faced from a place, or -1 if none is standing. */
    int faced(int place, Function<Role, Statuses> statuses) {
        int from = firstFoeOf(place);
        int to = from == 0 ? firstDefender : fighters.length;
        for (int foe = from; foe < to; foe++) {
            if (statuses.apply(fighters[foe]).taunts() && fighters[foe].isStanding()) {
                return foe - from;
            }
        }
        int faces = stance(place).faces();
        int wanted = faces != Stance.OPPOSITE ? faces : from == 0 ? place - firstDefender : place;
        if (wanted < to - from && fighters[from + wanted].isStanding()) {
            return wanted;
        }
        for (int foe = from; foe < to; foe++) {
            if (fighters[foe].isStanding()) {
                return foe - from;
            }
        }
        return -1;
    }

    /** The index of the first standing taunter among the foes of a place, or -1. */
    int taunter(int place) {
        int from = firstFoeOf(place);
        int to = from == 0 ? firstDefender : fighters.length;
        for (int foe = from; foe < to; foe++) {
            if (fighters[foe].statuses.taunts() && fighters[foe].isStanding()) {
                return foe - from;
            }
        }
        return -1;
    }

    /** The index of a taunter among the foes of a place, or else of the first standing one with the least HP. */
    int weakest(int place) {
        int from = firstFoeOf(place);
        int to = from == 0 ? firstDefender : fighters.length;
        int weakest = -1;
        long least = Long.MAX_VALUE;
        for (int foe = from; foe < to; foe++) {
            long hp = fighters[foe].hp();
            if (fighters[foe].statuses.taunts() && hp > 0) {
                return foe - from;
            } else if (hp > 0 && hp < least) {
                weakest = foe - from;
                least = hp;
            }
        }
        return weakest;
    }

    int firstFoeOf(int place) {
        return place < firstDefender ? firstDefender : 0;
    }

    @Nullable
    Role foeOf(Role fighter, Function<Role, Statuses> statuses) {
        int place = placeOf(fighter);
        int index = faced(place, statuses);
        return index < 0 ? null : foesAt(place).get(index);
    }

    Ability nextMove(int place) {
        List<Ability> moves = fighters[place].moveCycle();
        return moves.isEmpty() ? Ability.ATTACK : moves.get(stance(place).move());
    }

    Stance stance(int place) {
        return place < stances.length ? stances[place] : Stance.FIRST;
    }

    @SuppressWarnings("ReferenceEquality") // It only saves a copy.
    void setStance(int place, Stance stance) {
        if (stance != stance(place)) {
            Stance[] changed = new Stance[Math.max(stances.length, place + 1)];
            Arrays.setAll(changed, other -> other == place ? stance : stance(other));
            stances = changed;
        }
    }

    boolean hasStances() {
        return stances.length > 0;
    }

    void endTurn(int place) {
        setStance(place, stance(place).afterTurn(fighters[place].moveCycle().size()));
    }

    void change(Role fighter, UnaryOperator<Stance> change) {
        int place = placeOf(fighter);
        setStance(place, change.apply(stance(place)));
    }

    /** Puts a newcomer at an index of a fighter's side, to wait for the next round. */
    void join(Role fighter, int index, Role newcomer) {
        boolean attacking = placeOf(fighter) < firstDefender;
        List<Role> side = new ArrayList<>(attacking ? attackers : defenders);
        int place = attacking ? index : firstDefender + index;
        if (index == side.size()) {
            side.add(newcomer);
            for (int later = fighters.length; later > place; later--) {
                setStance(later, stance(later - 1));
            }
        } else {
            Preconditions.checkArgument(!side.set(index, newcomer).isStanding(), "that place is taken");
        }
        lineUp(attacking ? side : attackers, attacking ? defenders : side);
        setStance(place, Stance.FIRST.waiting(true));
    }

    void endWaiting() {
        for (int place = 0; place < stances.length; place++) {
            if (stances[place].waits()) {
                setStance(place, stances[place].waiting(false));
            }
        }
    }

    void enterFight() {
        for (Role fighter : fighters) {
            fighter.enterFight();
        }
    }

    void leaveFight() {
        for (Role fighter : fighters) {
            fighter.leaveFight();
        }
    }

    /** Who has won, if a side is down. */
    Battle.@Nullable Result decided() {
        if (!anyStanding(0, firstDefender)) {
            return Battle.Result.DEFENDERS_WON;
        }
        return anyStanding(firstDefender, fighters.length) ? null : Battle.Result.ATTACKERS_WON;
    }

    private boolean anyStanding(int from, int to) {
        // Merging the HP has no branch to mispredict, and this runs after every blow.
        long hp = 0;
        for (int place = from; place < to; place++) {
            hp |= fighters[place].hp();
        }
        return hp > 0;
    }

    CombatEvent started() {
        return new CombatEvent.BattleStarted(whoIn(attackers), whoIn(defenders));
    }

    CombatEvent ended(Battle.Result result, int rounds) {
        int level = fighters[fighters[0].who().monster() ? 0 : firstDefender].level();
        return new CombatEvent.BattleEnded(result, rounds, level, whoIn(attackers), whoIn(defenders));
    }

    private static List<Who> whoIn(List<Role> side) {
        // List.of copies an array, so the usual sides do without one.
        return switch (side.size()) {
            case 1 -> List.of(side.get(0).who());
            case 2 -> List.of(side.get(0).who(), side.get(1).who());
            case 3 -> List.of(side.get(0).who(), side.get(1).who(), side.get(2).who());
            default -> side.stream().map(Role::who).toList();
        };
    }
}
