package org.questrpg.terminal.screen;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.screen.draw.SceneDrawing;
import org.questrpg.terminal.screen.widget.KeyBar;

/** The keys, the rules and the legend. */
final class Help {
    /** Two to a line, so that a game's help fits one screen. */
    private static final List<Text> KEYS = List.of(
            pair("Arrows", "Move, choose or aim; or WASD", "h", "A hint; h again follows it"),
            pair("Enter", "Take the row; skip the bots", "o, f", "A fight's odds; a bot fights"),
            pair("1 2 3", "Take that row", "l, PgUp", "Earlier messages"),
            pair("Tab", "The next hero or place", ":", "Type a command, such as help"),
            pair("i", "Figures, statuses and bags", "+ -", "Faster or slower animation"),
            pair("m", "The shop; in a fight, the map", "Esc, q", "Back; the menu, save or quit"));

    private Help() {}

    static Text pair(String key, String meaning, String otherKey, String otherMeaning) {
        return Text.of(
                KeyBar.key(key).left(8),
                Text.of(meaning).left(31),
                KeyBar.key(otherKey).left(9),
                otherMeaning);
    }

    static List<Text> beforePlay(List<Text> rules) {
        return Blocks.above(rules, KEYS);
    }

    static List<Text> inPlay(Guide guide, Scene scene) {
        List<Text> keys = new ArrayList<>(KEYS);
        for (Choice choice : scene.choices()) {
            if (!choice.key().isEmpty() && choice.errand().isPresent()) {
                keys.add(Text.of(
                        KeyBar.key(choice.key()).left(8), choice.about().isEmpty() ? choice.label() : choice.about()));
            }
        }
        return Blocks.above(Blocks.above(Lists.transform(guide.rules(), Text::of), SceneDrawing.legend(scene)), keys);
    }
}
