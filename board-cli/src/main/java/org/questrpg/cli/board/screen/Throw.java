package org.questrpg.cli.board.screen;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.core.board.BoardView;
import org.questrpg.terminal.screen.Moment;
import org.questrpg.terminal.screen.Pace;

/**
 * A roll that is being acted out: the die tumbles, then the token walks.
 *
 * @param frame how far into it the acting is
 */
record Throw(BoardEvent.Rolled roll, int frame) {
    private static final int TUMBLE_FRAMES = 6;
    private static final int FRAMES_A_TILE = 2;
    private static final int FRAMES_ON_ARRIVAL = 5;
    private static final int FACES = 6;
    private static final int DIE_COLUMNS = 11;

    /** The pips of each face, row by row. */
    private static final List<String> PIPS =
            List.of("....o....", "o.......o", "o...o...o", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o");

    static Pace pace(BoardEvent.Rolled roll) {
        return new Pace(TUMBLE_FRAMES + FRAMES_A_TILE * roll.die(), FRAMES_ON_ARRIVAL);
    }

    /** The roll that a moment is in the middle of, if any. */
    static Optional<Throw> of(Moment<BoardView> moment) {
        if (!moment.isActing()) {
            return Optional.empty();
        }
        return moment.latest(BoardEvent.Rolled.class)
                .map(roll -> new Throw(
                        roll,
                        roll.equals(moment.events().get(moment.events().size() - 1))
                                ? moment.frame()
                                : pace(roll).windUp()));
    }

    boolean isTumbling() {
        return frame < TUMBLE_FRAMES;
    }

    /** Where the token has got to on a ring of so many tiles. */
    int position(int tiles) {
        int walked = Math.min(roll.die(), Math.max(0, frame - TUMBLE_FRAMES) / FRAMES_A_TILE);
        return (roll.from() + walked) % tiles;
    }

    List<Text> die() {
        // The tumble is no draw from the dice, and does not give the result away.
        int face = isTumbling() ? (roll.from() + frame * (frame + 1) / 2 + frame) % FACES : roll.die() - 1;
        return die(PIPS.get(face).replace('o', '●'), isTumbling() ? Style.MUTED : Style.TITLE);
    }

    /** A die that has not been thrown. */
    static List<Text> unthrown() {
        return die("....?....", Style.TITLE);
    }

    private static List<Text> die(String pips, Style style) {
        List<Text> rows = Splitter.fixedLength(3)
                .splitToStream(pips.replace('.', ' '))
                .map(row -> Text.styled(style, row.charAt(0), "  ", row.charAt(1), "  ", row.charAt(2)))
                .toList();
        return Glyphs.UNICODE.frame(Text.EMPTY, rows, DIE_COLUMNS);
    }
}
