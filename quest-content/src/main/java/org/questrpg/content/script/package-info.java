/**
 * Scripts, which set a game up, fix its dice, play it and say what they expect. Start from {@link
 * org.questrpg.content.script.Script}.
 */
@NullMarked
package org.questrpg.content.script;

import org.jspecify.annotations.NullMarked;
