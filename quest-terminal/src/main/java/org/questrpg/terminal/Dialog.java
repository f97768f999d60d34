package org.questrpg.terminal;

import java.util.List;
import java.util.function.Function;
import org.questrpg.content.text.Text;

/** Asks a person questions before a game. If they leave, a method throws, and the caller lets that pass. */
public interface Dialog {
    /** Shows some lines. */
    void say(List<Text> lines);

    /**
     * Asks until the reader accepts an answer.
     *
     * @param usual what an empty answer stands for
     * @param reader throws {@link IllegalArgumentException}, with the reason, to have the question asked again
     */
    <T> T ask(String question, String usual, Function<String, T> reader);
}
