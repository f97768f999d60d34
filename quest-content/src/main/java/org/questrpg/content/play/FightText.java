package org.questrpg.content.play;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Odds;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.Who;
import org.questrpg.core.bot.Forecast;

/** A fight as lines: both sides, the choices, and the odds. */
final class FightText {
    private static final int BAR = 10;

    private FightText() {}

    static List<Text> of(Scene scene, Scene.Fight fight) {
        List<Text> lines = new ArrayList<>();
        lines.add(Glyphs.ASCII.rule(Text.of("Round ", fight.roundText()), TextSession.WIDTH));
        Table table = new Table("", "", "", "", "");
        List<Text> remarks = new ArrayList<>();
        for (Who who : Iterables.concat(fight.near(), fight.far())) {
            Sheet sheet = scene.sheet(who).orElseThrow();
            boolean acts = scene.heading().who().equals(Optional.of(who));
            table.row(
                    acts ? ">" : who.monster() ? who.index() + 1 : "",
                    SheetText.name(sheet),
                    sheet.level() == 0 ? "" : "Lv " + sheet.level(),
                    health(sheet),
                    outlook(scene, sheet));
            if (!sheet.statuses().isEmpty()) {
                remarks.add(Text.of("   ", SheetText.name(sheet), ": ", SheetText.statuses(sheet)));
            }
        }
        lines.addAll(table.lines(TextSession.WIDTH));
        lines.addAll(remarks);
        lines.addAll(choices(scene));
        return lines;
    }

    static Text health(Sheet sheet) {
        return SheetText.gauge(sheet, Sheet.Gauge.Kind.HP)
                .map(hp -> Text.of(
                        "[",
                        Glyphs.ASCII.healthBar(hp.value(), hp.full(), BAR),
                        "] ",
                        Figures.outOf(hp.value(), hp.full())))
                .orElse(Text.EMPTY);
    }

    /** What an opponent will do next, or else the mana that a fighter has left. */
    private static Text outlook(Scene scene, Sheet sheet) {
        return sheet.intent()
                .filter(intent -> !sheet.out())
                .map(intent -> intent(scene, intent))
                .or(() -> SheetText.gauge(sheet, Sheet.Gauge.Kind.MANA)
                        .map(mana -> Text.styled(Style.MANA, Figures.of(mana.value()), " mana")))
                .orElse(Text.EMPTY);
    }

    static Text intent(Scene scene, Sheet.Intent intent) {
        return Plain.some(
                " ",
                Text.styled(Style.WARNING, intent.name()),
                intent.odds().map(Odds::text).orElse(Text.EMPTY),
                intent.target()
                        .map(who -> Text.of("to ", SheetText.shortName(scene, who)))
                        .orElse(Text.EMPTY));
    }

    /** One row for each thing that can be done, with its odds against each target. */
    private static List<Text> choices(Scene scene) {
        Map<String, List<Choice>> byLabel = scene.choices().stream()
                .filter(choice -> choice.isOpen() && choice.errand().isEmpty() && choice.group() != Choice.Group.EXIT)
                .collect(Collectors.groupingBy(Choice::label, LinkedHashMap::new, Collectors.toList()));
        int indent = byLabel.values().stream()
                        .mapToInt(aimed -> aimed.get(0).action().length())
                        .max()
                        .orElse(0)
                + 3;
        List<Text> lines = new ArrayList<>();
        for (List<Choice> aimed : byLabel.values()) {
            Choice first = aimed.get(0);
            List<Text> prospects = aimed.stream()
                    .map(choice -> Plain.some(
                            " ",
                            aimed.size() > 1
                                    ? choice.target()
                                            .map(who -> who.index() + 1 + ":")
                                            .orElse("")
                                    : "",
                            choice.odds().map(Odds::text).orElse(Text.EMPTY),
                            Text.styled(Style.GOOD, choice.tag())))
                    .toList();
            Text body = Plain.some(
                    "; ",
                    Plain.some(", ", prospects.toArray()),
                    Plain.figures(first.figures()),
                    Text.styled(Style.MUTED, first.detail()));
            lines.addAll(Blocks.labelled(
                    Text.of("  ", Plain.command(first.action())).left(indent), body, TextSession.WIDTH));
        }
        return lines;
    }

    /** The chance and the damage of a choice that has odds, in a few words. */
    static Text prospect(Scene scene, Choice choice) {
        Odds odds = choice.odds().orElseThrow();
        String chance = Figures.chance(odds.chance());
        return choice.target()
                .map(target -> Text.of(chance, " to hit ", SheetText.name(scene, target), " for ", damage(odds)))
                .orElse(Text.of(chance, " to work"));
    }

    /** The exact figures of each choice and each threat, then the estimate of how the fight will end. */
    static List<Text> odds(Scene scene, Forecast forecast) {
        Table table = new Table("Action", "Target", ">Chance", ">Damage");
        for (Choice choice : scene.choices()) {
            choice.odds().ifPresent(odds -> row(table, Plain.command(choice.action()), scene, choice.target(), odds));
        }
        for (Sheet sheet : scene.sheets()) {
            sheet.intent()
                    .ifPresent(intent -> intent.odds().ifPresent(odds -> {
                        Text move = Text.of(
                                SheetText.name(sheet), intent.name().isEmpty() ? " attacks" : ": " + intent.name());
                        row(table, move, scene, intent.target(), odds);
                    }));
        }
        List<Text> lines = new ArrayList<>(table.lines(TextSession.WIDTH));
        if (lines.size() == 1) {
            lines.clear(); // Headings alone say nothing.
        }
        lines.add(Text.of(
                "Estimate for this fight, played on by a bot: ",
                Text.styled(Style.GOOD, "win ", forecast.win(), "%"),
                forecast.escape() == 0 ? "" : ", escape " + forecast.escape() + "%",
                ", ",
                Text.styled(Style.BAD, "lose ", forecast.lose(), "%"),
                "."));
        return lines;
    }

    private static void row(Table table, Text move, Scene scene, Optional<Who> target, Odds odds) {
        table.row(
                move,
                target.map(who -> SheetText.name(scene, who)).orElse(Text.EMPTY),
                Figures.chance(odds.chance()),
                target.isPresent() ? damage(odds) : "");
    }

    private static String damage(Odds odds) {
        return Figures.range(odds.minDamage(), odds.maxDamage());
    }
}
