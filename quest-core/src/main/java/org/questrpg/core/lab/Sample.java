package org.questrpg.core.lab;

/**
 * One game of a run.
 *
 * @param index its place in the run, from 0
 * @param seed the seed that plays it again
 * @param actions how many actions it took
 */
public record Sample(long index, long seed, int actions) {}
