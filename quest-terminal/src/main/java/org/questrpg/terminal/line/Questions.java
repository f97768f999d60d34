package org.questrpg.terminal.line;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.play.Lineup;
import org.questrpg.content.play.SetupForm;
import org.questrpg.content.play.TextSession;
import org.questrpg.content.scene.Field;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;

/** Walks a newcomer through what the flags leave open: who plays, and each number that has named values. */
final class Questions {
    private static final String USUAL_BOT = "greedy";

    private Questions() {}

    static <S, A extends Action, V> Lineup<S> ask(SetupForm<S, A, V> flagged, List<String> bots, LineDialog dialog) {
        SetupForm<S, A, V> form = flagged;
        for (Field field : flagged.fields()) {
            Optional<String> usual = flagged.has(field) ? Optional.empty() : introduce(field, bots, dialog);
            if (usual.isPresent()) {
                SetupForm<S, A, V> before = form;
                form = dialog.ask(field.label(), usual.get(), answer -> {
                    SetupForm<S, A, V> answered = before.with(field.key(), answer);
                    answered.lineup();
                    return answered;
                });
            }
        }
        return form.lineup();
    }

    /** Explains a field, and gives the answer to offer; none if it is not asked for. */
    private static Optional<String> introduce(Field field, List<String> bots, LineDialog dialog) {
        if (field instanceof Field.Party party) {
            dialog.say(Blocks.above(List.of(), cards(party.cards())));
            dialog.say(List.of(Text.of(party.help(), " Choose by number or id."), Text.EMPTY));
            return Optional.of(String.join(" ", party.usual()));
        } else if (field instanceof Field.Seats seats) {
            Text names = Text.series(bots.stream()
                    .map(bot -> Text.styled(Style.COMMAND, SetupForm.BOT + bot))
                    .toList());
            Text how = Text.of(
                    seats.help(),
                    " Name them, with commas between them. People share this keyboard. From weakest to strongest, the bots are ",
                    names,
                    ".");
            dialog.say(List.of(Text.EMPTY, how, Text.EMPTY));
            String bot = SetupForm.BOT + (bots.contains(USUAL_BOT) ? USUAL_BOT : Iterables.getLast(bots));
            return Optional.of("Player" + (", " + bot).repeat(Math.max(0, seats.min() - 1)));
        } else if (field instanceof Field.Count count && !count.presets().isEmpty()) {
            Text presets = Text.series(count.presets().stream()
                    .map(preset -> Text.of(Text.styled(Style.COMMAND, preset.value()), " is ", preset.name()))
                    .toList());
            dialog.say(List.of(Text.EMPTY, Text.of(count.help(), " ", presets, ".")));
            return Optional.of(Integer.toString(count.suggested()));
        }
        return Optional.empty();
    }

    private static List<Text> cards(List<Sheet> cards) {
        List<String> headings = new ArrayList<>(List.of(">#", "Name", "Id", ""));
        cards.get(0).figures().forEach(figure -> headings.add(">" + figure.brief()));
        Table table = new Table(headings.toArray(String[]::new));
        for (int row = 0; row < cards.size(); row++) {
            Sheet card = cards.get(row);
            List<Object> cells = new ArrayList<>(List.of(
                    row + 1, card.name(), Text.styled(Style.COMMAND, card.who().id()), card.note()));
            card.figures().stream()
                    .limit(headings.size() - cells.size())
                    .map(Figure::amount)
                    .toList()
                    .forEach(cells::add);
            table.row(cells.toArray());
        }
        return table.lines(TextSession.WIDTH);
    }
}
