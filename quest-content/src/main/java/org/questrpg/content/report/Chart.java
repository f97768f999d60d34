package org.questrpg.content.report;

import com.google.common.html.HtmlEscapers;
import com.google.common.math.IntMath;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Text;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.lab.Lengths;
import org.questrpg.core.lab.Rate;

/** Shares as columns with their confidence intervals, drawn as SVG so that the page needs no script. */
final class Chart {
    private static final int WIDTH = 720;
    private static final int HEIGHT = 230;
    private static final int LEFT = 52;
    private static final int TOP = 10;
    private static final int FLOOR = 200;
    private static final int GRID_LINES = 4;
    private static final int WIDEST_COLUMN = 64;
    private static final int LETTER_WIDTH = 7;
    private static final int MOST_BINS = 40;
    private static final List<Double> SCALES = List.of(0.004, 0.02, 0.04, 0.08, 0.2, 0.4, 0.6, 0.8, 1.0);

    final String caption;
    final List<String> series;
    private final List<Group> groups = new ArrayList<>();

    private record Group(String label, List<Rate> rates) {}

    private Chart(String caption, List<String> series) {
        this.caption = caption;
        this.series = series;
    }

    /** An empty chart. Its series need names only if there are several. */
    static Chart ofShares(String caption, String... series) {
        return new Chart(caption, List.of(series));
    }

    /** A histogram. */
    static Chart ofLengths(String caption, Lengths lengths) {
        int least = lengths.quantile(0);
        int span = lengths.quantile(1) - least + 1;
        // Lengths are kept to three digits, and bins that did not line up with those would show false peaks.
        int grain = IntMath.pow(
                10, Math.max(0, Integer.toString(lengths.quantile(1)).length() - 3));
        int width = grain * (1 + (span - 1) / (grain * MOST_BINS));
        int origin = least / width * width;
        long[] bins = new long[(lengths.quantile(1) - origin) / width + 1];
        lengths.counts().forEach((length, count) -> bins[(length - origin) / width] += count);

        Chart chart = ofShares(caption);
        for (int bin = 0; bin < bins.length; bin++) {
            chart.add(Figures.of(origin + (long) bin * width), new Rate(bins[bin], lengths.count()));
        }
        return chart;
    }

    void add(String label, Rate... rates) {
        groups.add(new Group(label, List.of(rates)));
    }

    boolean isEmpty() {
        return groups.isEmpty();
    }

    String svg(String title) {
        double highest = groups.stream()
                .flatMap(group -> group.rates().stream())
                .mapToDouble(Rate::high)
                .max()
                .orElse(1);
        double scale = SCALES.stream().filter(top -> top >= highest).findFirst().orElse(1.0);
        StringBuilder svg = new StringBuilder(
                tag("<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\">", WIDTH, HEIGHT, escape(title)));
        for (int line = 0; line <= GRID_LINES; line++) {
            double share = scale * line / GRID_LINES;
            double y = y(share, scale);
            svg.append(tag("<path class=\"grid\" d=\"M%d %.1fH%d\"/>", LEFT, y, WIDTH));
            String label = Figures.chance(Math.round(share * Dice.CERTAIN));
            svg.append(tag("<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>", LEFT - 6, y + 4, label));
        }
        double slot = (double) (WIDTH - LEFT) / groups.size();
        int longest =
                groups.stream().mapToInt(group -> group.label().length()).max().orElse(1);
        int labelEvery =
                groups.size() <= RunSections.MONSTERS_SHOWN ? 1 : (int) Math.ceil((longest + 1) * LETTER_WIDTH / slot);
        for (int i = 0; i < groups.size(); i++) {
            double middle = LEFT + slot * (i + 0.5);
            drawColumns(svg, groups.get(i), middle, slot, scale);
            if (i % labelEvery == 0) {
                String label = Text.of(groups.get(i).label())
                        .cut((int) (slot * labelEvery / LETTER_WIDTH))
                        .plain();
                svg.append(tag(
                        "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%s</text>",
                        middle, FLOOR + 18, escape(label)));
            }
        }
        return svg.append("</svg>").toString();
    }

    private static void drawColumns(StringBuilder svg, Group group, double middle, double slot, double scale) {
        int count = group.rates().size();
        double width = Math.min(WIDEST_COLUMN, 0.8 * slot / count);
        for (int i = 0; i < count; i++) {
            Rate rate = group.rates().get(i);
            double x = middle + width * (i - count / 2.0);
            double y = y(rate.share(), scale);
            svg.append(tag(
                    "<rect class=\"series%d\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"><title>%s: %s</title></rect>",
                    i, x, y, width, FLOOR - y, escape(group.label()), Section.percent(rate.share())));
            svg.append(tag(
                    "<path class=\"range\" d=\"M%.1f %.1fV%.1f\"/>",
                    x + width / 2, y(rate.low(), scale), y(rate.high(), scale)));
        }
    }

    private static double y(double share, double scale) {
        return FLOOR - (FLOOR - TOP) * share / scale;
    }

    private static String escape(String text) {
        return HtmlEscapers.htmlEscaper().escape(text);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is in a module that this one does not read.
    private static String tag(String format, Object... values) {
        return String.format(Locale.ROOT, format, values) + "\n";
    }
}
