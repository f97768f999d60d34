package org.questrpg.content.json;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.Entry;
import org.questrpg.core.lab.Fights;
import org.questrpg.core.lab.Findings;
import org.questrpg.core.lab.Holding;
import org.questrpg.core.lab.Lengths;
import org.questrpg.core.lab.Measurement;
import org.questrpg.core.lab.Rate;
import org.questrpg.core.lab.Sample;
import org.questrpg.core.lab.Tally;

/** What {@link Messages#tally} gives. Its keys are promised, and docs/balance.md lists them. Seeds are text, as in play. */
record TallyJson(
        long games,
        long actions,
        long cutOff,
        List<Long> winsBySeat,
        List<Share> winRateBySeat,
        List<Share> winRateByPlace,
        Spread gameActions,
        Optional<Spread> gameRounds,
        Spread fightRounds,
        FightFigures fights,
        List<Level> levels,
        List<Hero> heroes,
        List<Monster> monsters,
        Share gamesWithADuel,
        Share outInFirstLap,
        List<Purchase> purchases,
        List<PoorBuy> poorBuys,
        List<OddGame> oddGames,
        List<String> warnings,
        List<Measure> measures,
        List<Held> holdings) {

    record Measure(String id, String title, boolean share, List<Value> rows) {
        static Measure of(Measurement measure) {
            return new Measure(
                    measure.id(), measure.title(), measure.isShare(), Lists.transform(measure.rows(), Value::from));
        }
    }

    record Value(String label, long total, long of, double value, double low, double high) {
        static Value from(Measurement.Row row) {
            return new Value(
                    row.label(), row.total(), row.of(), round(row.value()), round(row.low()), round(row.high()));
        }
    }

    record Held(String id, String name, Share winsWith, Share winsWithout) {
        static Held of(Holding holding) {
            return new Held(
                    holding.id(), holding.name(), Share.from(holding.winsWith()), Share.from(holding.winsWithout()));
        }
    }

    record Share(long count, long of, double rate, double low, double high) {
        static Share from(Rate rate) {
            return new Share(rate.count(), rate.of(), round(rate.share()), round(rate.low()), round(rate.high()));
        }
    }

    record Spread(double mean, int min, int median, int p90, int p99, int p999, int max) {
        static Spread of(Lengths lengths) {
            return new Spread(
                    round(lengths.mean()),
                    lengths.quantile(0),
                    lengths.quantile(0.5),
                    lengths.quantile(0.9),
                    lengths.quantile(0.99),
                    lengths.quantile(0.999),
                    lengths.quantile(1));
        }
    }

    record FightFigures(long count, Share won, Share lost, long escaped, long exhausted, double meanRounds) {
        static FightFigures of(Fights fights) {
            return new FightFigures(
                    fights.count(),
                    Share.from(fights.won()),
                    Share.from(fights.lost()),
                    fights.escaped().count(),
                    fights.exhausted().count(),
                    round(fights.meanRounds()));
        }
    }

    record Level(int level, FightFigures fights) {}

    record Hero(String id, String name, FightFigures fights, long faints) {}

    record Monster(String id, String name, FightFigures fights) {}

    record Purchase(String id, long count) {}

    record PoorBuy(String id, String name, Optional<String> outclassedBy, boolean outOfReach) {}

    record OddGame(String why, long index, String seed, int actions) {
        static List<OddGame> in(Tally tally) {
            List<OddGame> odd = new ArrayList<>();
            tally.shortest().ifPresent(game -> odd.add(of("shortest", game)));
            tally.longest().ifPresent(game -> odd.add(of("longest", game)));
            tally.firstCutOff().forEach(game -> odd.add(of("cut-off", game)));
            return odd;
        }

        private static OddGame of(String why, Sample game) {
            return new OddGame(why, game.index(), Long.toString(game.seed()), game.actions());
        }
    }

    static TallyJson of(Tally tally, Findings findings) {
        return new TallyJson(
                tally.games(),
                tally.actions(),
                tally.cutOff().count(),
                Lists.transform(tally.winsBySeat(), Rate::count),
                Lists.transform(tally.winsBySeat(), Share::from),
                Lists.transform(tally.winsByPlace(), Share::from),
                Spread.of(tally.gameActions()),
                Optional.of(tally.gameRounds())
                        .filter(rounds -> rounds.count() > 0)
                        .map(Spread::of),
                Spread.of(tally.fightRounds()),
                FightFigures.of(tally.fights()),
                tally.fightsByLevel().entrySet().stream()
                        .map(level -> new Level(level.getKey(), FightFigures.of(level.getValue())))
                        .toList(),
                Lists.transform(
                        tally.heroes(),
                        hero -> new Hero(
                                hero.id(),
                                hero.name(),
                                FightFigures.of(hero.fights()),
                                hero.fights().fainted().count())),
                Lists.transform(
                        tally.monsters(),
                        monster -> new Monster(monster.id(), monster.name(), FightFigures.of(monster.fights()))),
                Share.from(tally.gamesWithADuel()),
                Share.from(tally.outInFirstLap()),
                tally.purchases().entrySet().stream()
                        .map(item -> new Purchase(item.getKey(), item.getValue()))
                        .toList(),
                Lists.transform(
                        findings.poorBuys(),
                        ware -> new PoorBuy(
                                ware.item().id(),
                                ware.item().name(),
                                ware.outclassedBy().map(Entry::id),
                                ware.outOfReach())),
                OddGame.in(tally),
                findings.warnings(),
                Lists.transform(tally.measures(), Measure::of),
                Lists.transform(tally.holdings(), Held::of));
    }

    private static double round(double value) {
        return Math.round(value * 1e6) / 1e6;
    }
}
