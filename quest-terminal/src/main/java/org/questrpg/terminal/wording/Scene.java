package org.questrpg.terminal.wording;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;

/**
 * The moment before a person acts.
 *
 * @param previous the view when a person was last asked, so that what they have seen need not be drawn again
 * @param view the view now
 * @param legal the actions that are open
 * @param messages the last few things that happened, oldest first
 */
public record Scene<V>(Optional<V> previous, V view, List<? extends Action> legal, List<Text> messages) {}
