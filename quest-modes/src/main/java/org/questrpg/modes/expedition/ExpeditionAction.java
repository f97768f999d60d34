package org.questrpg.modes.expedition;

import org.questrpg.core.Action;

/** A choice in Expedition. Get one from a match's legal actions, or have the match parse its text. */
public sealed interface ExpeditionAction extends Action permits Decision {}
