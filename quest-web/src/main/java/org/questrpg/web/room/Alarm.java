package org.questrpg.web.room;

import java.io.IOException;
import java.time.Duration;

/** Lets a room act later, on its own thread. */
interface Alarm {
    /** Runs a task after a pause, unless the room has been put away by then. */
    void after(Duration pause, Task task);

    /** Work on a room's thread. A failure breaks the room. */
    interface Task {
        void run() throws IOException;
    }
}
