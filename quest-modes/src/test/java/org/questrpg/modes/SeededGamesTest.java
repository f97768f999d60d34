package org.questrpg.modes;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.content.GameModule;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.Messages;
import org.questrpg.content.play.SetupForm;
import org.questrpg.core.Action;
import org.questrpg.core.Match;
import org.questrpg.core.dice.Dice;
import org.questrpg.modes.expedition.ExpeditionModule;
import org.questrpg.modes.tycoon.TycoonModule;

/**
 * Scripts rely on what a seed gives, so these figures are never renewed. A digest covers each event, and at each step the
 * legal actions and the reason for which every action that was legal before is now refused.
 */
class SeededGamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bram,ilse,cedric | greedy | 1 | 96 088f27951fb21f67 b3d209930d4295d8
            bram,ilse,cedric | greedy | 2 | 214 cacec08625e8431c 6ec65252d09c165a
            random | greedy | 3 | 143 8f0dbec6cb51b75a 8613b6bd8373e9d7
            random | greedy | 4 | 309 5a72e0b4ba413693 d2de1b2bef02abab
            random | greedy | 5 | 100 b15e04d47a728eb7 c21988507aa85671
            random | random | 6 | 25 898558986ed0521f d7949b14c2ba36b8
            random | random | 7 | 43 edc098daaa66ff2d 2c03b6cd00c6f0dd
            """)
    void expedition(String heroes, String bot, long seed, String result) {
        assertThat(play(ExpeditionModule.INSTANCE, "heroes", heroes, bot, seed)).isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ann,Bo | greedy | 1 | 234 44ba456b09450b1a cc1ef3447e8eb656
            Ann,Bo,Cy | greedy | 2 | 296 9762acb55d14feef 2be5aa37828b9aaf
            Ann,Bo,Cy,Di | greedy | 3 | 386 f01cd37580ffa39c 4c02014c2a482d68
            Ann,Bo | random | 4 | 156 bf08c005caabbf3b 33651d6c4e1e595e
            Ann,Bo,Cy,Di | random | 5 | 395 f460d0ef10092d27 af3a499112cda5d0
            """)
    void tycoon(String players, String bot, long seed, String result) {
        assertThat(play(TycoonModule.INSTANCE, "players", players, bot, seed)).isEqualTo(result);
    }

    /** The number of actions, the last hash and the digest. */
    static <S, A extends Action, V> String play(
            GameModule<?, S, A, V> module, String field, String cast, String bot, long seed) {
        var game = module.game();
        Match<A, V> match = game.start(
                new SetupForm<>(module, game).with(field, cast).lineup().setup(), Dice.seeded(seed));
        Hasher digest = Hashing.sha256().newHasher();
        match.onEvent(event -> digest.putString(Json.write(Messages.event(event)), StandardCharsets.UTF_8));
        Set<A> seen = new LinkedHashSet<>();
        while (match.outcome().isEmpty()) {
            for (A action : match.legalActions()) {
                seen.add(action);
                digest.putString(action.text(), StandardCharsets.UTF_8);
            }
            seen.forEach(action -> digest.putString(
                    match.check(action).map(refusal -> refusal.reason().name()).orElse("+"), StandardCharsets.UTF_8));
            match.apply(game.bot(bot).choose(match.turn()));
        }
        return match.step() + " " + match.hash() + " "
                + digest.hash().toString().substring(0, 16);
    }
}
