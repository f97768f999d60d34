package org.questrpg.content.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.questrpg.content.GameModule;
import org.questrpg.core.Action;
import org.questrpg.core.Errand;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;

/** A match with its presentation, and all that has been told of it. */
public final class Presented<A extends Action, V> {
    public final Match<A, V> match;
    public final Presentation<A, V> words;
    private final List<Line> told = new ArrayList<>();

    public Presented(GameModule<?, ?, A, V> module, Match<A, V> match) {
        this.match = match;
        words = module.present(match);
        match.onEvent(event -> told.addAll(words.tell(event)));
    }

    public Presented<A, V> play(String... commands) {
        Stream.of(commands).forEach(match::apply);
        return this;
    }

    /** Runs an errand to its end, and gives what is said then. */
    public List<String> run(Errand errand) {
        Session<A, V> session = new Session<>(match, Map.of());
        session.startErrand(errand);
        while (session.isAutomatic()) {
            match.apply(session.automaticAction().orElseThrow());
        }
        return plain(words.afterErrand(errand));
    }

    public Scene scene() {
        return words.scene();
    }

    public Choice choice(String action) {
        List<Choice> found = scene().allChoices()
                .filter(choice -> choice.action().equals(action))
                .toList();
        assertThat(found).as(action).isNotEmpty();
        return found.get(0);
    }

    public List<String> log() {
        return plain(told);
    }

    /** The cues of the first line that holds these words. */
    public List<Cue> cues(String words) {
        assertThat(log()).anyMatch(line -> line.contains(words));
        return told.stream()
                .filter(line -> line.text().plain().contains(words))
                .findFirst()
                .orElseThrow()
                .cues();
    }

    public static List<String> plain(List<Line> lines) {
        return lines.stream().map(line -> line.text().plain()).toList();
    }
}
