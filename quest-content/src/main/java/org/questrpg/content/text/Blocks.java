package org.questrpg.content.text;

import java.util.ArrayList;
import java.util.List;

/** Arranges blocks of lines. */
public final class Blocks {
    private Blocks() {}

    /** The width of the widest line. */
    public static int width(List<Text> block) {
        int widest = 0;
        for (Text line : block) {
            widest = Math.max(widest, line.width());
        }
        return widest;
    }

    /** Two blocks side by side, with their tops level. */
    public static List<Text> beside(List<Text> left, int gap, List<Text> right) {
        int columns = width(left) + gap;
        List<Text> lines = new ArrayList<>();
        for (int row = 0; row < Math.max(left.size(), right.size()); row++) {
            lines.add(Text.of(line(left, row).left(columns), line(right, row)).stripTrailing());
        }
        return lines;
    }

    /** One block over another, with an empty line between them. */
    public static List<Text> above(List<Text> upper, List<Text> lower) {
        List<Text> lines = new ArrayList<>(upper);
        lines.add(Text.EMPTY);
        lines.addAll(lower);
        return lines;
    }

    /** A block moved to the right. */
    public static List<Text> indent(int columns, List<Text> block) {
        return beside(List.of(), columns, block);
    }

    /** A block with each of its lines wrapped. */
    public static List<Text> wrap(List<Text> block, int columns) {
        List<Text> lines = new ArrayList<>();
        for (Text line : block) {
            lines.addAll(line.wrap(columns));
        }
        return lines;
    }

    /** A label, then text that wraps under its own start. */
    public static List<Text> labelled(Text label, Text body, int columns) {
        return beside(List.of(label), 1, body.wrap(columns - label.width() - 1));
    }

    private static Text line(List<Text> block, int row) {
        return row < block.size() ? block.get(row) : Text.EMPTY;
    }
}
