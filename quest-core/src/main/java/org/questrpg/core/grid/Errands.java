package org.questrpg.core.grid;

import java.util.function.BooleanSupplier;
import org.questrpg.core.Autopilot;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Reason;

/** The routine play that only The Quest has. */
final class Errands {
    private Errands() {}

    static Autopilot<QuestAction, QuestView> toMarket(QuestState state) {
        if (state.inFight() || state.atMarket()) {
            throw new IllegalActionException(
                    Reason.NOT_NOW, state.inFight() ? "Finish the fight first." : "The party is at a market already.");
        }
        return new Autopilot<>(
                turn -> new QuestAction.Move(
                        state.world.waysToMarket(state.position).get(0)),
                () -> state.inFight() || state.atMarket());
    }

    static Autopilot<QuestAction, QuestView> toNextLevel(QuestState state) {
        return new Autopilot<>(QuestBots.neverShop(), new LevelOrFaint(state));
    }

    private static final class LevelOrFaint implements BooleanSupplier {
        private final QuestState state;
        private final int levels;
        private final int fightsLost;
        private long fainted;

        LevelOrFaint(QuestState state) {
            this.state = state;
            this.levels = levels();
            this.fightsLost = state.fightsLost;
            this.fainted = fainted();
        }

        @Override
        public boolean getAsBoolean() {
            // Those who were down when the errand began do not end it, but they do if they fall again.
            fainted = Math.min(fainted, fainted());
            return levels() > levels || state.fightsLost > fightsLost || fainted() > fainted;
        }

        private int levels() {
            return state.party.stream().mapToInt(Hero::level).sum();
        }

        private long fainted() {
            return state.party.stream().filter(hero -> !hero.isStanding()).count();
        }
    }
}
