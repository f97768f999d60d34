package org.questrpg.terminal.simulate;

import org.questrpg.content.text.Figures;
import org.questrpg.terminal.program.Program;

/** One line on a terminal that is drawn over while games are played. Anywhere else it draws nothing. */
final class ProgressBar {
    private static final int COLUMNS = 30;
    private static final String ERASE_LINE = "\r\033[K";

    private final Program<?, ?, ?> program;
    private final long games;
    private boolean shown;

    ProgressBar(Program<?, ?, ?> program, long games) {
        this.program = program;
        this.games = games;
    }

    void show(long played, long nanos) {
        if (program.shell().isCapable()) {
            int filled = (int) (COLUMNS * played / games);
            String bar = "[" + "#".repeat(filled) + "-".repeat(COLUMNS - filled) + "] ";
            long seconds = played == 0 ? 0 : (long) Math.ceil(nanos / 1e9 * (games - played) / played);
            draw(bar + Figures.outOf(played, games) + (seconds == 0 ? "" : ", " + Figures.of(seconds) + " s to go"));
            shown = true;
        }
    }

    void clear() {
        if (shown) {
            draw("");
        }
    }

    private void draw(String line) {
        program.err().raw(ERASE_LINE + line);
        program.err().flush();
    }
}
