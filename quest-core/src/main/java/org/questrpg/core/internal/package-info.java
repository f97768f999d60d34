/** The machinery behind a match, and its validation. Not part of the promised API. */
@NullMarked
package org.questrpg.core.internal;

import org.jspecify.annotations.NullMarked;
