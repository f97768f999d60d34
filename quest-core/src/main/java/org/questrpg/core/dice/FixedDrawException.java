package org.questrpg.core.dice;

/** The value that {@link ScriptedDice#fix} gave for a draw does not fit it. The match cannot be played on. */
public final class FixedDrawException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private final Purpose purpose;

    FixedDrawException(Purpose purpose, String message) {
        super(message);
        this.purpose = purpose;
    }

    /** What was being drawn. The value is still the first of that purpose's {@link ScriptedDice#unused()} ones. */
    public Purpose purpose() {
        return purpose;
    }
}
