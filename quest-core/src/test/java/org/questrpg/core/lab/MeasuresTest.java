package org.questrpg.core.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.Preconditions;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Action;
import org.questrpg.core.Bot;
import org.questrpg.core.Entry;
import org.questrpg.core.Game;
import org.questrpg.core.Meter;
import org.questrpg.core.Metric;
import org.questrpg.core.Outcome;
import org.questrpg.core.Scorecard;
import org.questrpg.core.Stage;
import org.questrpg.core.State;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** A race of 200 steps in which seats take turns. Odd steps offer a choice, and the seat that a die picks leads and wins. */
class MeasuresTest {
    private static final int STEPS = 200;
    private static final Bot<Step, String> FIRST = turn -> turn.legalActions().get(0);
    private static final Tally TALLY =
            Lab.of(new Race(), "", List.of(FIRST, FIRST)).play(1, 0, 310);
    private static final long FIRST_SEATS_WINS = TALLY.winsBySeat().get(0).count();

    private enum Step implements Action {
        WALK,
        RUN,
        CRAWL;

        @Override
        public String text() {
            return name().toLowerCase(Locale.ROOT) + " on";
        }
    }

    private enum Own implements Metric {
        WINNING_SEAT,
        STEPS_TAKEN,
        SECOND_SEAT_WINS;

        @Override
        public String title() {
            return name();
        }
    }

    private enum Rival implements Metric {
        STEPS_TAKEN;

        @Override
        public String title() {
            return name();
        }
    }

    private record Charm(String id, String name) implements Entry {}

    private static final class Race extends Game<String, Step, String> {
        @Override
        public String id() {
            return "race";
        }

        @Override
        protected State<Step, String> open(String setup, Dice dice) {
            return new Track(dice.index(Purpose.LAYOUT, 2));
        }
    }

    private static final class Track implements State<Step, String> {
        private final int favorite;
        private int step;

        Track(int favorite) {
            this.favorite = favorite;
        }

        @Override
        public int seats() {
            return 2;
        }

        @Override
        public int seat() {
            return step % 2;
        }

        @Override
        public boolean inFight() {
            return false;
        }

        @Override
        public Optional<Outcome> outcome() {
            return step < STEPS
                    ? Optional.empty()
                    : Optional.of(new Outcome(Outcome.Ending.ROUND_LIMIT, List.of(favorite)));
        }

        @Override
        public List<Step> legalActions() {
            return step % 2 == 0 ? List.of(Step.WALK) : List.of(Step.RUN, Step.CRAWL);
        }

        @Override
        public void perform(Step action, Stage stage) {
            Preconditions.checkState(action != Step.CRAWL, "no crawling");
            step++;
        }

        @Override
        public String view() {
            return "";
        }

        @Override
        public Track copy() {
            throw new UnsupportedOperationException();
        }

        /** The favorite leads only around half time. */
        @Override
        public double score(int seat) {
            return (seat == favorite) == (Math.abs(step - STEPS / 2) < 10) ? 1 : 0;
        }

        @Override
        public Meter<Step> meter(Scorecard card) {
            return new Meter<>() {
                @Override
                public void chosen(Step action) {
                    card.split(Own.STEPS_TAKEN, "row " + (step < 50 ? 9 : 10));
                }

                @Override
                public void finish() {
                    card.mean(Own.WINNING_SEAT, favorite);
                    card.share(Own.SECOND_SEAT_WINS, favorite == 1);
                    card.had(favorite, new Charm("luck", "Luck"));
                    card.had(0, new Charm("pole", "Pole"));
                    card.lost("at the line");
                }
            };
        }
    }

    @Test
    void twoMetricsOfOneNameAreRefused() {
        assertThatThrownBy(() -> TALLY.count(Rival.STEPS_TAKEN, MetricCount.Kind.MEAN))
                .hasMessageContaining("two metrics are named STEPS_TAKEN");
    }

    @Test
    void aFaultInTheRulesNamesTheBotTheSeedTheStepAndTheAction() {
        Bot<Step, String> crawler = turn -> Step.CRAWL;
        var lab = Lab.of(new Race(), "", List.of(FIRST, crawler)).withBotNames(List.of("first", "crawler"));

        assertThatThrownBy(() -> lab.play(1, 0, 1))
                .hasMessageContaining(
                        "seed " + Lab.seedOf(1, 0) + ", at step 1, the bot \"crawler\" in seat 2 chose \"crawl on\"")
                .hasRootCauseMessage("no crawling");
    }

    @Test
    void aGamesOwnMeasuresComeFirstInTheirOrder() {
        assertThat(TALLY.measures())
                .extracting(Measurement::id)
                .containsExactly(
                        "winning-seat",
                        "steps-taken",
                        "second-seat-wins",
                        "real-choices",
                        "half-time-leader-wins",
                        "losses",
                        "actions");
    }

    @Test
    void aShareAndAMeanOfTheSameTossesAgreeAndSoDoTheirRanges() {
        Rate wins = TALLY.winsBySeat().get(1);
        Measurement.Row share = rows("second-seat-wins").get(0);
        Measurement.Row mean = rows("winning-seat").get(0);

        assertThat(List.of(share.value(), mean.value())).containsOnly(wins.share());
        assertThat(share.low()).isCloseTo(wins.low(), within(1e-9));
        assertThat(mean.high()).isCloseTo(wins.high(), within(0.002));
    }

    @Test
    void aSplitsRowsShareOneWholeAndAreInTheOrderOfTheirNumbers() {
        assertThat(rows("steps-taken"))
                .extracting(Measurement.Row::label, Measurement.Row::value)
                .containsExactly(tuple("row 9", 0.25), tuple("row 10", 0.75));
    }

    @Test
    void theSampledPromptsFallEvenlyOnAllSteps() {
        assertThat(rows("real-choices").get(0).value()).isEqualTo(0.5);
        assertThat(rows("actions"))
                .extracting(Measurement.Row::label, Measurement.Row::value)
                .containsExactly(tuple("run", 0.5), tuple("walk", 0.5));
    }

    @Test
    void theLeaderIsThatOfHalfTime() {
        assertThat(rows("half-time-leader-wins"))
                .extracting(Measurement.Row::total, Measurement.Row::of)
                .containsExactly(tuple(310L, 310L));
    }

    @Test
    void lossesAreAShareOfAllSeats() {
        assertThat(rows("losses"))
                .extracting(Measurement.Row::label, Measurement.Row::value)
                .containsExactly(tuple("at the line", 0.5));
    }

    @Test
    void seatsWithAThingAreHeldAgainstThoseWithout() {
        assertThat(TALLY.holdings())
                .containsExactly(
                        new Holding("luck", "Luck", new Rate(310, 310), new Rate(0, 310)),
                        new Holding(
                                "pole",
                                "Pole",
                                new Rate(FIRST_SEATS_WINS, 310),
                                new Rate(310 - FIRST_SEATS_WINS, 310)));
    }

    private static List<Measurement.Row> rows(String id) {
        return TALLY.measures().stream()
                .filter(measure -> measure.id().equals(id))
                .findFirst()
                .orElseThrow()
                .rows();
    }
}
