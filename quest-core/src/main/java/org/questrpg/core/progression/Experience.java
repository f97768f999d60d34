package org.questrpg.core.progression;

import com.google.common.base.Preconditions;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Amounts;

/** One learner's experience. A level spends what it costs, and the rest carries over. */
public final class Experience {
    private final LevelCurve curve;
    private long points;

    /** Starts with some points, which are not spent until more are gained. */
    public Experience(LevelCurve curve, long points) {
        this.curve = curve;
        this.points = points;
    }

    /** A copy, for forking a match. */
    public Experience(Experience other) {
        this(other.curve, other.points);
    }

    /** The points that have not been spent. */
    public long points() {
        return points;
    }

    /** What the learner's next level costs. */
    public long needed(Learner learner) {
        return curve.costFrom(learner.level());
    }

    /** Adds points, and spends them on as many levels as they pay for. */
    public void gain(Learner learner, long amount, Stage stage) {
        Preconditions.checkArgument(amount >= 0, "cannot gain %s", amount);
        points = Amounts.add(points, Math.min(amount, Amounts.MAX));
        while (learner.level() < curve.topLevel() && points >= needed(learner)) {
            points -= needed(learner);
            grantLevel(learner, stage);
        }
    }

    /** Gives a level that costs no experience. */
    public void grantLevel(Learner learner, Stage stage) {
        if (learner.level() < curve.topLevel()) {
            learner.levelUp();
            stage.announce(() -> new ProgressEvent.LeveledUp(learner.who(), learner.level(), learner.hp()));
        }
    }
}
