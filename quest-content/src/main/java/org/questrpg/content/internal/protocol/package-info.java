/** The messages that {@code --json} prints and the server sends. Start from {@code Messages}. */
@NullMarked
package org.questrpg.content.internal.protocol;

import org.jspecify.annotations.NullMarked;
