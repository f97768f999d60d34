package org.questrpg.web.room;

import java.util.Optional;
import org.questrpg.core.Omittable;

/**
 * One seat of a room. It is open while it has neither a holder nor a bot, and with both the bot is a stand-in.
 *
 * @param holder the member whose seat it is
 * @param bot the name of the bot that plays it
 * @param reopened whether anyone may take the seat over from its holder, in a game that has started
 */
record Seat(
        String name,
        Optional<String> holder,
        Optional<String> bot,
        @Omittable boolean reopened) {
    Seat(String name, Optional<String> holder, Optional<String> bot) {
        this(name, holder, bot, false);
    }

    enum Kind {
        PERSON,
        OPEN,
        BOT
    }

    Kind kind() {
        if (holder.isPresent()) {
            return Kind.PERSON;
        }
        return bot.isPresent() ? Kind.BOT : Kind.OPEN;
    }

    boolean isHeldBy(Optional<String> member) {
        return holder.isPresent() && holder.equals(member);
    }

    Seat withStandIn(Optional<String> standIn) {
        return new Seat(name, holder, standIn, reopened);
    }

    /** The seat in a member's hands, and closed to others. */
    Seat heldBy(String member) {
        return new Seat(name, Optional.of(member), bot);
    }

    Seat reopen() {
        return new Seat(name, holder, bot, true);
    }
}
