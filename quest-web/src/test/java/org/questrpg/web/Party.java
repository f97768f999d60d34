package org.questrpg.web;

/** Two remote players of one board game. */
record Party(Tab ann, Tab bo) {
    Tab toAct() {
        return ann.value("prompt.seat").equals("0") ? ann : bo;
    }

    Tab waiting() {
        return toAct() == ann ? bo : ann;
    }

    /** Plays an action for whoever is to act, and waits until both have seen it. */
    void play(String action) {
        Tab other = waiting();
        int step = ann.step();
        toAct().act(action);
        other.until("prompt.step", step + 1);
    }

    /** Plays the first legal action until it is this player's move. */
    void playUntilTurnOf(Tab player) {
        while (toAct() != player) {
            play(ann.value("prompt.legal.0"));
        }
    }

    /** Ends the game by a vote. */
    void agreeToEnd() {
        play("propose-end");
        play("agree");
    }
}
