/** Strict reading of JSON, and one mapping between JSON and records. Start from {@link Binder}. */
@NullMarked
package org.questrpg.content.internal.json;

import org.jspecify.annotations.NullMarked;
