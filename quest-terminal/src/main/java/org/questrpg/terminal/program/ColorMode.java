package org.questrpg.terminal.program;

/** The values of {@code --color}. */
public enum ColorMode {
    AUTO,
    ALWAYS,
    NEVER;

    boolean isOn(Shell shell) {
        return this == ALWAYS
                || (this == AUTO
                        && shell.isCapable()
                        && shell.variable("NO_COLOR").isEmpty());
    }
}
