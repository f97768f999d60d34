package org.questrpg.web.room;

/** One connection, as a room sees it. No method waits for the network, and any thread may call them. */
public interface Client {
    /** Sends a JSON array of messages. */
    void send(String frame);

    /** Says why, and ends the connection. */
    void dismiss(Refused why);
}
