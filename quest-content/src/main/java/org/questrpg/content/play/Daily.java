package org.questrpg.content.play;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Optional;
import org.questrpg.content.GameModule;
import org.questrpg.core.Action;
import org.questrpg.core.Match;

/**
 * Today's run: the one game that everybody gets on a date. Its seed is the date's digits, such as 20260131, so a save
 * needs nothing more to tell that it is one. See {@link GameModule#daily}.
 */
public final class Daily {
    private Daily() {}

    /** The seed of the date that it is now in UTC. */
    public static long seedOfToday() {
        return seedOf(LocalDate.now(ZoneOffset.UTC));
    }

    /** The seed of a date. */
    public static long seedOf(LocalDate date) {
        return Long.parseLong(date.format(DateTimeFormatter.BASIC_ISO_DATE));
    }

    /** The date whose run a match is, if it is one: it has that date's seed, a daily setup and the built-in catalog. */
    public static <S, A extends Action, V> Optional<LocalDate> dateOf(
            Match<A, V> match, GameModule<?, S, A, V> module) {
        S setup = module.setup(match);
        if (!module.daily(setup).equals(Optional.of(setup))
                || match.seed().isEmpty()
                || !module.isBuiltIn(match.game())) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    LocalDate.parse(Long.toString(match.seed().getAsLong()), DateTimeFormatter.BASIC_ISO_DATE));
        } catch (DateTimeException anOrdinarySeed) {
            return Optional.empty();
        }
    }
}
