package org.questrpg.content;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Result;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.Outcome;
import org.questrpg.core.Who;

/** What a game is shown as until it has words of its own: its legal actions, and its events as their records hold them. */
final class BarePresentation<A extends Action, V> extends Presentation<A, V> {
    BarePresentation(Match<A, V> match) {
        super(match);
    }

    @Override
    protected List<Line> tellOwn(Event event) {
        List<Line> shared = tellShared(event);
        if (!shared.isEmpty()) {
            return shared;
        }
        Map<String, Object> fields = event instanceof Record record ? Json.fields(record) : Map.of();
        List<Text> parts = fields.entrySet().stream()
                .map(field -> Text.of(
                        field.getKey(),
                        " ",
                        field.getValue() instanceof Who who ? name(who) : Json.write(field.getValue())))
                .toList();
        return List.of(
                Line.of(event.getClass().getSimpleName(), parts.isEmpty() ? "" : ": ", Text.join(", ", parts), "."));
    }

    @Override
    protected Scene scene(V view) {
        Optional<Outcome> outcome = match().outcome();
        if (outcome.isPresent()) {
            boolean won = !outcome.get().winners().isEmpty();
            return Scene.of(Scene.Kind.OVER, Optional.empty(), "The game is over")
                    .result(new Result(won ? "The game is won!" : "The game is lost.", "", won, List.of(), List.of()))
                    .build();
        }
        Scene.Builder scene =
                Scene.of(Scene.Kind.DECIDE, Optional.empty(), "Player " + (match().seat() + 1) + " to choose");
        match().legalActions().forEach(action -> scene.choice(Choice.of(action, action.text(), "")));
        return scene.build();
    }
}
