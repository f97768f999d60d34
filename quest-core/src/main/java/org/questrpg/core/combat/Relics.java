package org.questrpg.core.combat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.questrpg.core.Stage;
import org.questrpg.core.Who;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.text.Names;

/**
 * The relics that somebody keeps for the whole game, and those on offer to them now. A fighter bears them through {@link
 * Role#setLastingStatuses}.
 *
 * @param owned in the order in which they were taken
 * @param offered those to take one of, or none if there is no offer
 */
public record Relics(List<Status> owned, List<Status> offered) {
    /** No relics and no offer. */
    public static final Relics NONE = new Relics(List.of(), List.of());

    /** Copies the lists. */
    public Relics {
        owned = List.copyOf(owned);
        offered = List.copyOf(offered);
    }

    /** Relics by id, for a snapshot. */
    public record Stored(List<String> owned, List<String> offered) {}

    /** Relics as a player sees them. */
    public record View(List<StatusView> owned, List<StatusView> offered) {}

    /** With an offer drawn from those of a catalog's relics that are not owned: this many, or all that are left. */
    public Relics offer(List<Status> all, int count, Dice dice) {
        List<Status> unowned = new ArrayList<>(all);
        owned.forEach(relic -> unowned.removeIf(other -> other.id().equals(relic.id())));
        return new Relics(owned, dice.sample(Purpose.PRIZE, unowned, count));
    }

    /** Takes the offer's relic with this index, which ends the offer. */
    public Relics take(int index, Who taker, Mechanics mechanics, Stage stage) {
        Status relic = offered.get(index);
        stage.headline(() -> new EffectEvent.RelicTaken(taker, relic.id(), relic.name(), mechanics.describe(relic)));
        List<Status> more = new ArrayList<>(owned);
        more.add(relic);
        return new Relics(more, List.of());
    }

    /** Pictures them. */
    public View view(Mechanics mechanics) {
        Function<Status, StatusView> view = relic -> StatusView.of(relic, mechanics);
        return new View(
                owned.stream().map(view).toList(), offered.stream().map(view).toList());
    }

    /** Their ids. */
    public Stored store() {
        return new Stored(
                owned.stream().map(Status::id).toList(),
                offered.stream().map(Status::id).toList());
    }

    /**
     * Finds stored relics among a catalog's.
     *
     * @throws IllegalArgumentException if one is unknown, or is there twice
     */
    public static Relics restore(Stored stored, List<Status> all) {
        Map<String, Status> left = new HashMap<>();
        all.forEach(relic -> left.put(relic.id(), relic));
        Function<String, Status> take = id -> Optional.ofNullable(left.remove(id))
                .orElseThrow(
                        () -> new IllegalArgumentException(Names.quote(id) + " is not a relic, or is there twice"));
        return new Relics(
                stored.owned().stream().map(take).toList(),
                stored.offered().stream().map(take).toList());
    }
}
