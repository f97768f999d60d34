package org.questrpg.web.room;

import java.nio.charset.StandardCharsets;
import java.util.List;

/** One connection, as a room sees it. No method waits for the network, and any thread may call them. */
public interface Client {
    /** Sends messages, each of them JSON text, in one frame. */
    default void send(List<String> messages) {
        sendEncoded(messages.stream().map(Client::encode).toList());
    }

    /** The same for messages that are encoded already, since many clients get them. */
    void sendEncoded(List<byte[]> messages);

    /** A message in UTF-8. */
    static byte[] encode(String message) {
        return message.getBytes(StandardCharsets.UTF_8);
    }

    /** Says why, and ends the connection. */
    void dismiss(Refused why);
}
