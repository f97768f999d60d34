/** The JSON form of records, and the messages that {@code --json} prints and the server sends. Start from {@link org.questrpg.content.json.Json}. */
@NullMarked
package org.questrpg.content.json;

import org.jspecify.annotations.NullMarked;
