/** Names and spelling, shared with this project's frontends. Not part of the promised API. */
@NullMarked
package org.questrpg.core.internal.text;

import org.jspecify.annotations.NullMarked;
