package org.questrpg.modes.tycoon;

import org.questrpg.core.Action;
import org.questrpg.core.Match;

/**
 * A decision in Tycoon, by the seat that is to act. Take one from {@link Match#legalActions}, or make one from its text
 * with {@link Match#parse}.
 */
public sealed interface TycoonAction extends Action permits Decision {}
