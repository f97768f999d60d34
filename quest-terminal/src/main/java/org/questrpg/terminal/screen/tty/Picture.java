package org.questrpg.terminal.screen.tty;

/** Something that can be drawn at any size from 80 by 24 up. */
@FunctionalInterface
public interface Picture {
    /** Draws it on a blank canvas. */
    void draw(Canvas canvas);
}
