package org.questrpg.web.room;

/** Why the server refuses something. A refusal by the rules has the engine's own reason instead. */
public enum Code {
    BAD_REQUEST,
    BAD_SAVE,
    TOO_LARGE,
    TOO_FAST,
    SERVER_FULL,
    ROOM_FULL,
    WRONG_HOST,
    WRONG_ORIGIN,
    NOT_FOUND,
    NO_SUCH_ROOM,
    NOT_HOST,
    NOT_YOUR_SEAT,
    NOT_YOUR_TURN,
    STALE_STEP,
    WRONG_PHASE,
    SEAT_TAKEN,
    SEATS_OPEN,
    PLAYER_PRESENT,
    BOT_IS_PLAYING,
    DICE_SECRET,
    ROOM_BROKEN,
    SERVER_ERROR
}
