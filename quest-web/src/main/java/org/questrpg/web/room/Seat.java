package org.questrpg.web.room;

import java.util.Optional;

/**
 * One seat of a room. It is open while it has neither a holder nor a bot, and with both the bot is a stand-in.
 *
 * @param holder the member whose seat it is
 * @param bot the name of the bot that plays it
 */
record Seat(String name, Optional<String> holder, Optional<String> bot) {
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
        return new Seat(name, holder, standIn);
    }
}
