/** The {@code quest} command: The Quest's flags, wording and panels. */
@NullMarked
package org.questrpg.cli.quest;

import org.jspecify.annotations.NullMarked;
