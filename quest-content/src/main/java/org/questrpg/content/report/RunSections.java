package org.questrpg.content.report;

import static org.questrpg.content.report.Section.decimal;
import static org.questrpg.content.report.Section.interval;
import static org.questrpg.content.report.Section.percent;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.questrpg.content.text.Figures;
import org.questrpg.core.Review;
import org.questrpg.core.lab.Fighter;
import org.questrpg.core.lab.Fights;
import org.questrpg.core.lab.Lengths;
import org.questrpg.core.lab.Rate;
import org.questrpg.core.lab.Sample;
import org.questrpg.core.lab.Tally;

/** The parts of the report on one run. The warnings come last, where a terminal leaves them in sight. */
record RunSections(Run run) {
    static final int MONSTERS_SHOWN = 5;
    private static final List<String> PLACES = List.of("first", "second", "third", "fourth");

    List<Section> all() {
        List<Section> sections = new ArrayList<>(run.isContest() ? List.of(seats(), places()) : List.of(heroes()));
        sections.addAll(List.of(levels(), lengths()));
        sections.addAll(new MeasureSections(run.tally()).all());
        sections.addAll(List.of(monsters(""), poorBuys(""), oddGames(), warnings("")));
        return sections;
    }

    private Section seats() {
        List<String> names = IntStream.range(0, run.tally().winsBySeat().size())
                .mapToObj(run::seatName)
                .toList();
        return wins("Wins by seat", "Seat and bot", names, run.tally().winsBySeat());
    }

    private Section places() {
        Tally tally = run.tally();
        List<String> places = IntStream.range(0, tally.winsByPlace().size())
                .mapToObj(place -> place < PLACES.size() ? PLACES.get(place) : "number " + (place + 1))
                .toList();
        Section section = wins("Wins by turn order", "Plays", places, tally.winsByPlace());
        List<String> remarks = new ArrayList<>();
        if (tally.gamesWithADuel().count() > 0) {
            remarks.add(percent(tally.gamesWithADuel().share()) + " of games have a duel");
        }
        if (tally.outInFirstLap().count() > 0) {
            remarks.add(percent(tally.outInFirstLap().share()) + " of players are out in their first lap");
        }
        return remarks.isEmpty() ? section : section.say(String.join(", and ", remarks) + ".");
    }

    private static Section wins(String title, String heading, List<String> names, List<Rate> wins) {
        Section section = new Section(title, heading, ">Wins", ">Share", ">Range");
        section.chart = Chart.ofShares("");
        for (int i = 0; i < wins.size(); i++) {
            Rate rate = wins.get(i);
            section.row(names.get(i), Figures.of(rate.count()), percent(rate.share()), interval(rate));
            section.chart.add(names.get(i), rate);
        }
        return section;
    }

    private Section heroes() {
        Tally tally = run.tally();
        Section section = run.hasFights()
                ? new Section("Heroes", "Hero", ">Fights won", ">Range", ">Faints in", ">Range")
                : new Section("Wins");
        for (Fighter hero : tally.heroes()) {
            Rate won = hero.fights().won();
            Rate faints = hero.fights().fainted();
            section.row(hero.name(), percent(won.share()), interval(won), percent(faints.share()), interval(faints));
        }
        Rate wins = tally.winsBySeat().get(0);
        return section.say(Figures.of(wins.count()) + " of " + Figures.count(tally.games(), "game")
                + " reached the goal: " + percent(wins.share()) + " (" + interval(wins) + ").");
    }

    private Section levels() {
        String other = run.isContest() ? ">Escaped" : ">Exhausting";
        Section section = new Section(
                "Fights by monster level", ">Level", ">Fights", ">Won", ">Range", ">Lost", other, ">Rounds");
        Chart chart = Chart.ofShares("Share of fights won, by level");
        run.tally().fightsByLevel().forEach((level, fights) -> {
            addLevel(section, level.toString(), fights);
            chart.add(level.toString(), fights.won());
        });
        section.chart = chart;
        return section.rows.size() > 1 ? addLevel(section, "all", run.tally().fights()) : section;
    }

    private Section addLevel(Section section, String level, Fights fights) {
        return section.row(
                level,
                Figures.of(fights.count()),
                percent(fights.won().share()),
                interval(fights.won()),
                percent(fights.lost().share()),
                percent((run.isContest() ? fights.escaped() : fights.exhausted()).share()),
                decimal(fights.meanRounds()));
    }

    private Section lengths() {
        Tally tally = run.tally();
        Section section = new Section("Lengths", "Of", ">Mean", ">Least", ">Median", ">90%", ">99.9%", ">Most");
        boolean hasRounds = tally.gameRounds().count() > 0;
        if (hasRounds) {
            addLengths(section, "a game, in rounds", tally.gameRounds());
        }
        addLengths(section, "a game, in actions", tally.gameActions());
        if (run.hasFights()) {
            addLengths(section, "a fight, in rounds", tally.fightRounds());
        }
        section.chart = hasRounds
                ? Chart.ofLengths("Share of games, by length in rounds", tally.gameRounds())
                : Chart.ofLengths("Share of games, by length in actions", tally.gameActions());
        return section;
    }

    private static void addLengths(Section section, String what, Lengths lengths) {
        section.row(
                what,
                decimal(lengths.mean()),
                Figures.of(lengths.quantile(0)),
                Figures.of(lengths.quantile(0.5)),
                Figures.of(lengths.quantile(0.9)),
                Figures.of(lengths.quantile(0.999)),
                Figures.of(lengths.quantile(1)));
    }

    Section monsters(String where) {
        Section section = new Section("Deadliest monsters" + where, "Monster", ">Fights", ">Lost to it", ">Range");
        section.chart = Chart.ofShares("Share of fights with the monster that are lost");
        for (Fighter monster : Iterables.limit(run.tally().monsters(), MONSTERS_SHOWN)) {
            Rate lost = monster.fights().lost();
            section.row(monster.name(), Figures.of(lost.of()), percent(lost.share()), interval(lost));
            section.chart.add(monster.name(), lost);
        }
        return section;
    }

    Section poorBuys(String where) {
        Section section = new Section("Poor buys" + where);
        List<String> unwanted = new ArrayList<>();
        for (Review.Ware ware : Iterables.filter(run.findings().poorBuys(), poor -> !poor.outOfReach())) {
            ware.outclassedBy()
                    .ifPresentOrElse(
                            better -> section.say(ware.item().name() + " is never worth buying: " + better.name()
                                    + " does as much, for no more money and at no higher level."),
                            () -> unwanted.add(ware.item().name()));
        }
        if (!unwanted.isEmpty()) {
            section.say("These bots never bought: " + String.join(", ", unwanted) + ".");
        }
        return section.sentences.isEmpty() ? section.say("None.") : section;
    }

    private Section oddGames() {
        Section section = new Section("Odd games", "Why", ">Game", ">Actions", ">Seed");
        Sample first =
                run.tally().shortest().orElseGet(() -> run.tally().firstCutOff().get(0));
        run.tally().shortest().ifPresent(game -> addGame(section, "shortest", game));
        run.tally().longest().ifPresent(game -> addGame(section, "longest", game));
        run.tally().firstCutOff().forEach(game -> addGame(section, "cut-off", game));
        return section.say("To watch one: " + run.trial().commandFor(first.seed()))
                .say("The run took " + decimal(run.took().toMillis() / 1e3) + " s, at "
                        + Figures.of(run.actionsPerSecond()) + " actions a second.");
    }

    private static void addGame(Section section, String why, Sample game) {
        section.row(why, Long.toString(game.index()), Figures.of(game.actions()), Long.toString(game.seed()));
    }

    Section warnings(String where) {
        return Section.warnings("Warnings" + where, run.findings().warnings());
    }
}
