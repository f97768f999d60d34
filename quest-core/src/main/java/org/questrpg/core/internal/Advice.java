package org.questrpg.core.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.questrpg.core.Action;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.text.Spelling;

/** Adds to a refusal what would work in its place. */
public final class Advice {
    static final Refusal GAME_OVER = new Refusal(Reason.GAME_OVER, "The game is over.");

    private Advice() {}

    /** The exception for a refused action, naming the legal actions that come closest to it. */
    public static IllegalActionException refuse(Refusal refusal, String attempt, List<? extends Action> legal) {
        List<String> options = legal.stream().map(Action::text).toList();
        if (options.isEmpty()) {
            return new IllegalActionException(refusal.reason(), refusal.message());
        }
        return new IllegalActionException(
                refusal.reason(), refusal.message() + " Try: " + Spelling.list(closest(attempt, options)) + ".");
    }

    /** The options that begin with the most words of the attempt, or else one for each verb. */
    private static List<String> closest(String attempt, List<String> options) {
        for (int end = attempt.lastIndexOf(' '); end > 0; end = attempt.lastIndexOf(' ', end - 1)) {
            String start = attempt.substring(0, end + 1);
            List<String> alike =
                    options.stream().filter(option -> option.startsWith(start)).toList();
            if (!alike.isEmpty()) {
                return alike;
            }
        }
        Map<String, String> firstOfVerb = new LinkedHashMap<>();
        options.forEach(option -> firstOfVerb.putIfAbsent(Command.of(option).verb(), option));
        return List.copyOf(firstOfVerb.values());
    }
}
