package org.questrpg.web.room;

import java.util.Optional;

/** Who a host wants in a seat. */
record SeatChoice(Kind kind, Optional<String> name, Optional<String> bot) {
    enum Kind {
        LOCAL,
        REMOTE,
        BOT
    }
}
