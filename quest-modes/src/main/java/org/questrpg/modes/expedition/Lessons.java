package org.questrpg.modes.expedition;

import com.google.common.collect.Streams;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.StatusView;

/** Explains a status in the first fight in which it is seen, if the catalog has words for it. */
final class Lessons {
    private final Mechanics mechanics;
    /** By a status's id, in the order in which they were seen: how many fights had been won by then. */
    private final Map<String, Integer> firstSeen = new LinkedHashMap<>();

    Lessons(Mechanics mechanics) {
        this.mechanics = mechanics;
    }

    /** The lesson on the status that came last, since a small screen has room for one. */
    Optional<Text> of(BattleView battle, int fightsWon) {
        List<String> inSight = Stream.concat(battle.attackers().stream(), battle.defenders().stream())
                .flatMap(fighter -> fighter.statuses().stream())
                .filter(status -> !status.lasting()
                        && mechanics.status(status.id()).text().isPresent())
                .map(StatusView::id)
                .toList();
        inSight.forEach(id -> firstSeen.putIfAbsent(id, fightsWon));
        return Streams.findLast(firstSeen.keySet().stream()
                        .filter(id -> inSight.contains(id) && Objects.equals(firstSeen.get(id), fightsWon)))
                .map(mechanics::status)
                .map(status -> Text.of(
                        Text.styled(Style.WARNING.bolder(), status.name(), ": "),
                        status.text().orElseThrow()));
    }
}
