package org.questrpg.core.combat;

import java.util.ArrayList;
import java.util.List;

/**
 * What a battle remembers about one fighter's turns. It is immutable, so forks share it.
 *
 * @param move the index of a monster's next move
 * @param faces the index of the foe that the game has it face, or {@link #OPPOSITE}
 * @param waits whether it joined in this round, and so does not act
 * @param cooldowns what is barred
 */
record Stance(int move, int faces, boolean waits, List<FighterProgress.Cooldown> cooldowns) {
    static final int OPPOSITE = -1;
    static final Stance FIRST = new Stance(0, OPPOSITE, false, List.of());

    Stance withMove(int index) {
        return new Stance(index, faces, waits, cooldowns);
    }

    Stance facing(int index) {
        return new Stance(move, index, waits, cooldowns);
    }

    Stance waiting(boolean isWaiting) {
        return new Stance(move, faces, isWaiting, cooldowns);
    }

    /** The turn under way counts too, since it has yet to end. */
    Stance barring(Usable usable) {
        List<FighterProgress.Cooldown> more = new ArrayList<>(cooldowns);
        more.add(new FighterProgress.Cooldown(usable.id(), usable.cooldown() + 1));
        return new Stance(move, faces, waits, List.copyOf(more));
    }

    int turnsBarred(Usable usable) {
        for (int i = 0; i < cooldowns.size(); i++) {
            if (cooldowns.get(i).ability().equals(usable.id())) {
                return cooldowns.get(i).turns();
            }
        }
        return 0;
    }

    Stance afterTurn(int moves) {
        if (moves < 2 && cooldowns.isEmpty()) {
            return this;
        }
        List<FighterProgress.Cooldown> left = new ArrayList<>(cooldowns.size());
        for (FighterProgress.Cooldown cooldown : cooldowns) {
            if (cooldown.turns() > 1) {
                left.add(new FighterProgress.Cooldown(cooldown.ability(), cooldown.turns() - 1));
            }
        }
        return new Stance(moves < 2 ? 0 : (move + 1) % moves, faces, waits, List.copyOf(left));
    }
}
