package org.questrpg.terminal.simulate;

/** The games to play: {@code games} of the run with this seed, from the one with index {@code first}. */
record Batch(long seed, long first, long games) {}
