/** What the frontends share, and what is not promised to anyone else. Start from {@link GameKind}. */
@NullMarked
package org.questrpg.content.internal;

import org.jspecify.annotations.NullMarked;
