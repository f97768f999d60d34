package org.questrpg.web.room;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.LongSupplier;

/**
 * What all the rooms of one server share.
 *
 * @param workers gives each busy room a thread, so that none waits for another's disk or bot
 * @param timer only ever hands work to a room
 */
record RoomServices(
        Modes modes,
        RoomFiles files,
        ServerLimits limits,
        LongSupplier seeds,
        ExecutorService workers,
        ScheduledExecutorService timer) {}
