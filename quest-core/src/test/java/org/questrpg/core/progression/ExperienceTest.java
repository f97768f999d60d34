package org.questrpg.core.progression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Event;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.testing.Scene;

class ExperienceTest {
    private static final LevelCurve TEN_A_LEVEL_UP_TO_FOUR = new LevelCurve(0, 10, 0, 4);

    private final Pupil pupil = new Pupil();
    private final Experience experience = new Experience(TEN_A_LEVEL_UP_TO_FOUR, 0);

    @Test
    void pointsAreSpentOnEveryLevelThatTheyPayFor() {
        List<Event> events = Scene.play(stage -> experience.gain(pupil, 30, stage));

        assertThat(events)
                .containsExactly(
                        new ProgressEvent.LeveledUp(pupil.who(), 2, 20),
                        new ProgressEvent.LeveledUp(pupil.who(), 3, 30));
        assertThat(experience.points()).isZero();
    }

    @Test
    void nobodyPassesTheTopLevelAndPointsNeverWrap() {
        Scene.play(stage -> {
            experience.gain(pupil, Long.MAX_VALUE, stage);
            experience.gain(pupil, Long.MAX_VALUE, stage);
            experience.grantLevel(pupil, stage);
        });

        assertThat(pupil.level()).isEqualTo(4);
        assertThat(experience.points()).isEqualTo(Amounts.MAX);
    }

    @Test
    void pointsToStartWithAreSpentAtTheFirstGainEvenOfNothing() {
        Experience headStart = new Experience(TEN_A_LEVEL_UP_TO_FOUR, 15);

        Scene.play(stage -> headStart.gain(pupil, 0, stage));

        assertThat(pupil.level()).isEqualTo(2);
        assertThat(headStart.points()).isEqualTo(5);
    }

    @Test
    void pointsCannotBeLost() {
        assertThatThrownBy(() -> Scene.play(stage -> experience.gain(pupil, -1, stage)))
                .hasMessage("cannot gain -1");
    }

    @Test
    void aLevelCostsAtLeastOnePointAndTheCostNeverWraps() {
        assertThat(new LevelCurve(-100, 0, 0, 10).costFrom(1)).isEqualTo(1);
        assertThat(new LevelCurve(0, 0, 1_000_000, 1000).costFrom(999)).isEqualTo(998_001_000_000L);
    }

    private static final class Pupil implements Learner {
        private int level = 1;

        @Override
        public Who who() {
            return new Who(false, 0, "pupil", "Pupil");
        }

        @Override
        public int level() {
            return level;
        }

        @Override
        public long hp() {
            return 10L * level;
        }

        @Override
        public void levelUp() {
            level++;
        }
    }
}
