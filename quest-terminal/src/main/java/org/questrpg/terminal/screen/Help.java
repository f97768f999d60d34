package org.questrpg.terminal.screen;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.screen.draw.SceneDrawing;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.KeyBar;

/** The keys, the rules and the legend. */
final class Help {
    private Help() {}

    static List<Text> beforePlay(List<Text> rules) {
        return Blocks.above(rules, keys(List.of()));
    }

    /** The game comes first, so that it is all on the first screen. The key bar names the keys that matter now. */
    static List<Text> inPlay(Guide guide, Scene scene) {
        List<Guide.Usage> own = scene.choices().stream()
                .filter(choice -> !choice.key().isEmpty() && choice.errand().isPresent())
                .map(choice ->
                        new Guide.Usage(choice.key(), choice.about().isEmpty() ? choice.label() : choice.about()))
                .toList();
        return Blocks.above(
                Blocks.above(Lists.transform(guide.rules(), Text::of), SceneDrawing.legend(scene)), keys(own));
    }

    private static List<Text> keys(List<Guide.Usage> own) {
        List<Guide.Usage> everywhere = List.of(
                new Guide.Usage("Arrows, WASD", "Move or choose; ←→ pick the target or the shelf"),
                new Guide.Usage("Enter, 1 2 3", "Take the marked row, or that one; skip the bots' turns"),
                new Guide.Usage("Tab", "The next hero, or the next place on the map"),
                new Guide.Usage("i", "Everybody's figures, statuses and bags"),
                new Guide.Usage("m", "The shop or its prices; in a fight, the map"),
                new Guide.Usage("h", "A hint; h again follows it"),
                new Guide.Usage("o, f", "In a fight: all the odds; let a bot finish it"),
                new Guide.Usage("PgUp or l", "Scroll back through the messages"),
                new Guide.Usage(":", "Type a command; :help lists them"),
                new Guide.Usage("+ -", "Faster or slower animation"),
                new Guide.Usage("Esc, q", "Go back; the menu, to save or to quit"));
        return table(ImmutableList.copyOf(Iterables.concat(everywhere, own)));
    }

    static List<Text> table(List<Guide.Usage> keys) {
        return keys.stream()
                .flatMap(usage ->
                        Blocks.labelled(KeyBar.key(usage.form()).left(13), Text.of(usage.meaning()), Window.COLUMNS - 4)
                                .stream())
                .toList();
    }
}
