package org.questrpg.web.room;

import java.time.Duration;

/**
 * What a server will hold and put up with. Tests lower the figures that they want to reach.
 *
 * @param openRooms the most rooms in memory
 * @param storedRooms the most rooms on disk
 * @param socketsPerRoom the most connections to one room, besides a few for each member
 * @param socketsPerAddress the most connections from one address
 * @param sockets the most connections in all
 * @param messagesPerSecond what one connection may send, on average over three seconds
 * @param roomsPerMinute how many rooms one address may make
 * @param hostGrace how long a host who has left keeps the role, so that a reload does not lose it
 * @param idleTime how long a room with nobody in it stays in memory
 * @param pingInterval how often each connection is pinged
 */
public record ServerLimits(
        int openRooms,
        int storedRooms,
        int socketsPerRoom,
        int socketsPerAddress,
        int sockets,
        int messagesPerSecond,
        int roomsPerMinute,
        Duration hostGrace,
        Duration idleTime,
        Duration pingInterval) {
    /** The limits of the {@code serve} command. */
    public static final ServerLimits STANDARD = new ServerLimits(
            1000, 20_000, 32, 100, 4000, 40, 20, Duration.ofSeconds(10), Duration.ofMinutes(2), Duration.ofSeconds(10));

    /** The most bytes in a message, or in a request for a room. */
    public static final int MESSAGE_BYTES = 4 << 10;

    /** The most bytes in an uploaded save. */
    public static final int UPLOAD_BYTES = 2 << 20;

    /** How long a room stays on disk once it is no longer used. */
    public static final Duration RETENTION = Duration.ofDays(30);
}
