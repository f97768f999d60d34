package org.questrpg.core.combat;

import java.util.Optional;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/** Removes one status, or else all harmful ones. It leaves those of gear and relics. */
public record Cleanse(
        Optional<String> status,
        Optional<Target> target,
        @Omittable(100) @Range(min = 1, max = 100) int chance,
        @Key("if") Optional<Condition> onlyIf,
        Optional<Condition> unless)
        implements Effect {

    @Override
    public Target defaultTarget() {
        return Target.FOE;
    }

    @Override
    public void check(String path, EffectChecks checks) {
        status.ifPresent(id -> checks.id(path + ".status", Status.class, "status", id));
    }

    @Override
    public void apply(EffectRun run, Role bearer) {
        for (Status removed : bearer.statuses.removable(this::removes)) {
            bearer.statuses = bearer.statuses.without(removed);
            run.stage().announce(() -> new EffectEvent.StatusRemoved(bearer.who(), removed.id(), removed.name()));
        }
    }

    @Override
    public void preview(Preview preview, Role bearer) {
        preview.remove(bearer, this::removes);
    }

    private boolean removes(Status borne) {
        return status.isPresent() ? borne.id().equals(status.get()) : borne.harmful();
    }

    @Override
    public String describe(Mechanics mechanics) {
        String what = status.map(id -> mechanics.status(id).name()).orElse("harmful statuses");
        return aim() == Target.SELF ? "sheds " + what : "removes " + what + " from " + aim().words();
    }
}
