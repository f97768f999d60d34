package org.questrpg.core.lab;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.questrpg.core.Action;
import org.questrpg.core.Match;
import org.questrpg.core.Outcome;
import org.questrpg.core.Scorecard;

/**
 * Measures what is too slow to ask at every prompt: the choices on offer, the kind of action taken, and who leads. What
 * it samples depends only on a game's index, so a run's tally is the same however the run is shared out.
 */
final class Sampler {
    private static final int FIRST_GAMES = 1000;
    private static final int LATER_GAMES_APART = 64;
    /** A prime, so that it does not fall in step with the turns. */
    private static final int PROMPTS_APART = 31;
    /** The leader is noted each time that the game has grown by one part in so many. */
    private static final int GROWTH = 10;

    private static final int NOBODY = -1;

    private final Match<?, ?> match;
    private final Scorecard card;
    private final List<Lead> leads = new ArrayList<>();
    private long nextPrompt = Long.MAX_VALUE;
    private long nextLead = Long.MAX_VALUE;

    private record Lead(int step, int seat) {}

    Sampler(Match<?, ?> match, long index, Scorecard card) {
        this.match = match;
        this.card = card;
        if (index < FIRST_GAMES || index % LATER_GAMES_APART == 0) {
            nextPrompt = index % PROMPTS_APART;
            nextLead = match.seats() > 1 ? 1 : nextLead;
        }
    }

    void chosen(Action action) {
        int step = match.step();
        if (step == nextPrompt) {
            nextPrompt += PROMPTS_APART;
            card.share(CommonMetric.REAL_CHOICES, match.legalActions().size() > 1);
            card.split(CommonMetric.ACTIONS, action.text().split(" ", 2)[0]);
        }
        if (step == nextLead) {
            nextLead += 1 + step / GROWTH;
            leads.add(new Lead(step, leader()));
        }
    }

    private int leader() {
        int leader = NOBODY;
        double best = Double.NEGATIVE_INFINITY;
        for (int seat = 0; seat < match.seats(); seat++) {
            double score = match.score(seat);
            if (score >= best) {
                leader = score > best ? seat : NOBODY;
                best = score;
            }
        }
        return leader;
    }

    void finish(Outcome outcome) {
        if (!leads.isEmpty()) {
            Lead halfTime =
                    Collections.min(leads, Comparator.comparingInt(lead -> Math.abs(lead.step() - match.step() / 2)));
            if (halfTime.seat() != NOBODY) {
                card.share(CommonMetric.HALF_TIME_LEADER_WINS, outcome.winners().contains(halfTime.seat()));
            }
        }
    }
}
