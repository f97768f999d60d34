package org.questrpg.core.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.questrpg.core.Review;

/**
 * What a lab makes of a game's content.
 *
 * @param warnings sentences about what spoils the game; their wording may change between releases
 * @param poorBuys what is on sale and was never bought, or is outclassed and so never worth buying; a report leaves
 *     out those that are out of reach
 */
public record Findings(List<String> warnings, List<Review.Ware> poorBuys) {
    private static final double MOST_FIGHTS_LOST = 0.5;
    private static final double LEAST_FIGHTS_LOST = 0.01;
    private static final double MOST_FIGHTS_EXHAUSTING = 0.05;
    private static final double MOST_OUT_IN_FIRST_LAP = 0.05;

    /** Copies the lists. */
    public Findings {
        warnings = List.copyOf(warnings);
        poorBuys = List.copyOf(poorBuys);
    }

    /** A rate is warned of only when its whole interval is past the mark, so a few unlucky games raise no alarm. */
    static Findings of(Review review, Tally tally, int actionLimit) {
        List<String> warnings = new ArrayList<>(review.warnings());
        if (tally.cutOff().count() > 0) {
            warnings.add(tally.cutOff().count() + " of " + tally.games() + " games had not ended after " + actionLimit
                    + " actions, and were cut off");
        }
        tally.fightsByLevel().forEach((level, fights) -> {
            if (fights.lost().low() > MOST_FIGHTS_LOST) {
                warnings.add("level " + level + ": " + percent(fights.lost()) + " of fights are lost");
            }
        });
        if (tally.fightRounds().quantile(0.5) == 1 && tally.fights().lost().high() < LEAST_FIGHTS_LOST) {
            warnings.add("fights are too easy: most are over in their first round, and "
                    + percent(tally.fights().lost()) + " are lost");
        }
        Rate exhausted = tally.fights().exhausted();
        if (exhausted.low() > MOST_FIGHTS_EXHAUSTING) {
            warnings.add(percent(exhausted) + " of fights drag on until the fighters are exhausted");
        }
        if (tally.outInFirstLap().low() > MOST_OUT_IN_FIRST_LAP) {
            warnings.add(percent(tally.outInFirstLap()) + " of players are out before they have been round once");
        }
        return new Findings(warnings, poorBuys(review, tally.purchases()));
    }

    private static List<Review.Ware> poorBuys(Review review, Map<String, Long> purchases) {
        return review.wares().stream()
                .filter(ware -> ware.outclassedBy().isPresent()
                        || !purchases.containsKey(ware.item().id()))
                .toList();
    }

    private static String percent(Rate rate) {
        return Math.round(100 * rate.share()) + "%";
    }
}
