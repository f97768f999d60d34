/** The Quest as frontends see it. Start from {@link org.questrpg.content.quest.QuestModule}. */
@NullMarked
package org.questrpg.content.quest;

import org.jspecify.annotations.NullMarked;
