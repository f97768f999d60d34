package org.questrpg.web.room;

import java.util.List;

/** One connection, as a room sees it. No method waits for the network, and any thread may call them. */
public interface Client {
    /** Sends messages, each of them JSON text, in one frame. */
    void send(List<String> messages);

    /** Says why, and ends the connection. */
    void dismiss(Refused why);
}
