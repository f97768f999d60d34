package org.questrpg.content.play;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Choice.Group;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Result;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;

/** A scene as lines, for a player who reads on from the last one. */
final class SceneText {
    /** With more actions than this to a verb, its form is shown in their place. */
    private static final int MOST_SPELLED_OUT = 2;

    private static final int CHART_ROWS = 12;

    private static final ImmutableSet<Group> MENU = Sets.immutableEnumSet(Group.MAIN, Group.OTHER, Group.LEAVE);
    private static final ImmutableSet<Group> STEPS =
            Sets.immutableEnumSet(Group.UP, Group.DOWN, Group.LEFT, Group.RIGHT);

    private SceneText() {}

    static List<Text> of(Scene scene, Optional<Scene> before, Guide guide, List<Text> messages) {
        if (scene.result().isPresent()) {
            return result(scene, scene.result().get());
        }
        boolean arrived =
                before.filter(last -> last.heading().equals(scene.heading())).isEmpty();
        List<Text> lines = new ArrayList<>();
        if (scene.fight().isPresent() && scene.heading().kind() == Scene.Kind.FIGHT) {
            lines.addAll(FightText.of(scene, scene.fight().get()));
        } else if (scene.heading().kind() == Scene.Kind.SHOP) {
            lines.addAll(arrived ? ShopText.of(scene, "") : List.of());
        } else if (arrived
                || !before.flatMap(Scene::grid).equals(scene.grid())
                || scene.grid().isEmpty()) {
            lines.addAll(GridText.nearby(scene, messages, before.isEmpty()));
        }
        scene.notes().stream()
                .filter(note ->
                        before.filter(last -> last.notes().contains(note)).isEmpty() || arrived)
                .forEach(lines::add);
        if (scene.heading().kind() != Scene.Kind.FIGHT) {
            lines.addAll(options(scene));
        }
        lines.addAll(commands(scene, guide));
        return lines;
    }

    /** The choices that have something to say for themselves. */
    private static List<Text> options(Scene scene) {
        List<Choice> options =
                scene.choices().stream().filter(SceneText::isExplained).toList();
        int indent = options.stream()
                        .mapToInt(choice -> choice.action().length())
                        .max()
                        .orElse(0)
                + 3;
        List<Text> lines = new ArrayList<>();
        for (Choice choice : options) {
            Text remark = Plain.some(
                    ". ", Plain.some(", ", choice.detail(), Plain.figures(choice.figures())), choice.about());
            Text body = Plain.some(
                    ": ",
                    Text.of(
                            Text.styled(Style.TITLE, choice.label()),
                            choice.price()
                                    .map(price -> " (" + Figures.of(price) + ")")
                                    .orElse("")),
                    choice.closed()
                            .map(refusal -> Text.styled(Style.MUTED, refusal.message()))
                            .orElse(remark));
            lines.addAll(Blocks.labelled(
                    Text.of("  ", Plain.command(choice.action())).left(indent), body, TextSession.WIDTH));
        }
        return lines;
    }

    private static boolean isExplained(Choice choice) {
        return choice.errand().isEmpty()
                && MENU.contains(choice.group())
                && !(choice.detail().isEmpty() && choice.figures().isEmpty());
    }

    /** The commands that are open now, on as few lines as hold each one whole. */
    private static List<Text> commands(Scene scene, Guide guide) {
        Text label = Text.styled(Style.TITLE, "Commands:");
        List<Text> lines = new ArrayList<>();
        Text line = Text.EMPTY;
        for (String form : forms(scene, guide)) {
            Text longer = Plain.some(" | ", line, Plain.command(form));
            if (!line.isEmpty() && label.width() + 1 + longer.width() > TextSession.WIDTH) {
                lines.add(line);
                longer = Plain.command(form);
            }
            line = longer;
        }
        lines.add(line);
        return Blocks.beside(List.of(label), 1, lines);
    }

    private static List<String> forms(Scene scene, Guide guide) {
        Map<String, Set<String>> byVerb = new LinkedHashMap<>();
        scene.allChoices()
                .filter(choice -> choice.isOpen() && choice.group() != Group.EXIT && !STEPS.contains(choice.group()))
                .forEach(choice -> byVerb.computeIfAbsent(
                                Words.of(choice.action()).first(), verb -> new LinkedHashSet<>())
                        .add(choice.action()));
        List<String> forms = new ArrayList<>();
        scene.choices().stream()
                .filter(step -> step.isOpen() && STEPS.contains(step.group()))
                .forEach(
                        step -> forms.add(step.action() + (step.detail().isEmpty() ? "" : " (" + step.detail() + ")")));
        byVerb.forEach((verb, actions) -> forms.addAll(
                actions.size() <= MOST_SPELLED_OUT
                        ? actions
                        : form(verb, guide).map(Set::of).orElse(actions)));
        if (scene.heading().kind() == Scene.Kind.FIGHT) {
            forms.addAll(List.of("auto", "odds", "hint"));
        }
        scene.shop().ifPresent(shop -> forms.add(scene.heading().kind() == Scene.Kind.SHOP ? "shop" : "market"));
        forms.addAll(List.of("info", "help"));
        return forms;
    }

    private static Optional<String> form(String verb, Guide guide) {
        return guide.commands().stream()
                .map(Guide.Usage::form)
                .filter(form -> Words.of(form).first().equals(verb))
                .findFirst();
    }

    private static List<Text> result(Scene scene, Result result) {
        List<Text> lines = new ArrayList<>();
        lines.add(Plain.some(
                " ", Text.styled((result.won() ? Style.GOOD : Style.BAD).bolder(), result.title()), result.cause()));
        List<String> headings = new ArrayList<>(List.of(">", ""));
        result.ranking().stream()
                .limit(1)
                .forEach(rank -> rank.figures().forEach(figure -> headings.add(">" + figure.name())));
        headings.add("");
        Table table = new Table(headings.toArray(String[]::new));
        for (Result.Rank rank : result.ranking()) {
            List<Object> cells = new ArrayList<>(List.of(rank.place(), SheetText.name(scene, rank.who())));
            rank.figures().forEach(figure -> cells.add(figure.amount()));
            cells.add(rank.note());
            table.row(cells.toArray());
        }
        if (result.ranking().stream().anyMatch(rank -> !rank.figures().isEmpty())) {
            lines.addAll(table.lines(TextSession.WIDTH));
        }
        result.chart().ifPresent(chart -> lines.addAll(chart.lines(TextSession.WIDTH, CHART_ROWS)));
        if (!result.totals().isEmpty()) {
            lines.add(Text.of(Plain.figures(result.totals()), "."));
        }
        lines.addAll(scene.notes());
        return lines;
    }
}
