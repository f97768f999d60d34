/** Tools for writing the rules of a game. Start from {@link org.questrpg.core.authoring.Command}, which reads what people type, and {@link org.questrpg.core.authoring.Checks}, which checks content. */
@NullMarked
package org.questrpg.core.authoring;

import org.jspecify.annotations.NullMarked;
