package org.questrpg.terminal.screen.setup;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.play.Lineup;
import org.questrpg.content.play.SetupForm;
import org.questrpg.content.scene.Field;
import org.questrpg.core.InvalidDataException;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Window;

/** Asks for whatever the flags have left open in a game's form. */
public final class SetupScreen {
    private SetupScreen() {}

    /** One of the layouts. */
    interface Page {
        /** Draws it, with why the last try could not start if that is so. */
        void draw(Canvas canvas, String problem);

        /** Whether it is taking text, so that no key goes back. */
        default boolean isTyping() {
            return false;
        }

        /** Obeys a key, and says whether it asks to start. */
        boolean press(Key key);

        /** The heroes or the players, by their field's key. */
        Map<String, List<String>> cast();
    }

    /** The lineup that the player makes, or empty if they go back. */
    public static <S> Optional<Lineup<S>> run(Window window, SetupForm<S, ?, ?> form, List<String> bots) {
        List<Field> open =
                form.fields().stream().filter(field -> !form.has(field)).toList();
        if (open.isEmpty()) {
            return Optional.of(form.lineup());
        }
        List<Dial> dials =
                open.stream().flatMap(field -> Dial.of(field).stream()).toList();
        Page page = first(open, Field.Party.class)
                .<Page>map(party -> new PartyPage(party, dials))
                .orElseGet(() -> new SeatsPage(first(open, Field.Seats.class), bots, dials));
        String problem = "";
        while (true) {
            String shown = problem;
            Key key = window.await(canvas -> page.draw(canvas, shown));
            problem = "";
            if (!page.isTyping() && (key.is(Key.Kind.ESCAPE) || key.is('q'))) {
                return Optional.empty();
            } else if (page.press(key)) {
                try {
                    return Optional.of(filled(form, page, dials).lineup());
                } catch (InvalidDataException e) {
                    problem = "Not yet: " + e.problems().get(0).message() + ".";
                } catch (IllegalArgumentException unknownBot) {
                    problem = "Not yet: a person's name cannot begin with \"" + SetupForm.BOT + "\".";
                }
            }
        }
    }

    private static <F> Optional<F> first(List<Field> fields, Class<F> type) {
        return fields.stream().filter(type::isInstance).map(type::cast).findFirst();
    }

    private static <S> SetupForm<S, ?, ?> filled(SetupForm<S, ?, ?> form, Page page, List<Dial> dials) {
        SetupForm<S, ?, ?> filled = form;
        for (Map.Entry<String, List<String>> cast : page.cast().entrySet()) {
            filled = filled.with(cast.getKey(), cast.getValue());
        }
        for (Dial dial : dials) {
            filled = filled.with(dial.field().key(), dial.value());
        }
        return filled;
    }
}
